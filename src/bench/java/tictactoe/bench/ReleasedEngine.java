package tictactoe.bench;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Loads the released engine beside today's. They share the rules, so positions suit both. */
final class ReleasedEngine extends URLClassLoader {
  private static final String ADAPTER = LinkedEngine.class.getName();

  private ReleasedEngine(URL... classes) {
    super(classes, Engine.class.getClassLoader());
  }

  static Engine in(Path classes) throws MalformedURLException, ReflectiveOperationException {
    URL benchmarks = Engine.class.getProtectionDomain().getCodeSource().getLocation();
    return new ReleasedEngine(classes.toUri().toURL(), benchmarks)
        .loadClass(ADAPTER)
        .asSubclass(Engine.class)
        .getConstructor()
        .newInstance();
  }

  @Override
  public Class<?> loadClass(String name) throws ClassNotFoundException {
    if (!name.startsWith("tictactoe.engine.") && !name.equals(ADAPTER)) {
      return super.loadClass(name);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }
}
