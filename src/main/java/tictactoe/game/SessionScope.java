package tictactoe.game;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.config.Scope;
import org.springframework.stereotype.Component;

/**
 * The scope of one stay at the prompt, one pipe, one command or list of {@code -c}, or one command
 * file named on the command line. A session belongs to no thread, as the shutdown hook must find
 * the game that the prompt was playing.
 */
@Component
public final class SessionScope implements Scope, BeanFactoryPostProcessor {
  static final String NAME = "session";

  private final Map<String, Object> beans = new HashMap<>();
  private final Map<String, Runnable> destructors = new HashMap<>();

  /** Drops this session's beans. The next use of each makes a new one. */
  public synchronized void endSession() {
    destructors.values().forEach(Runnable::run);
    destructors.clear();
    beans.clear();
  }

  @Override
  public void postProcessBeanFactory(ConfigurableListableBeanFactory beanFactory) {
    beanFactory.registerScope(NAME, this);
  }

  @Override
  public synchronized Object get(String name, ObjectFactory<?> factory) {
    // Not computeIfAbsent: making one bean may ask this scope for another.
    Object bean = beans.get(name);
    if (bean == null) {
      bean = factory.getObject();
      beans.put(name, bean);
    }
    return bean;
  }

  @Override
  public synchronized @Nullable Object remove(String name) {
    destructors.remove(name);
    return beans.remove(name);
  }

  @Override
  public synchronized void registerDestructionCallback(String name, Runnable callback) {
    destructors.put(name, callback);
  }
}
