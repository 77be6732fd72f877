package tictactoe.game;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.config.Scope;
import org.springframework.stereotype.Component;

/** The scope of one stay at the prompt, or of one command file named on the command line. */
@Component
public final class SessionScope implements Scope, BeanFactoryPostProcessor {
  static final String NAME = "session";

  private final Map<String, Object> beans = new HashMap<>();

  /** Drops this session's beans. The next use of each makes a new one. */
  public void endSession() {

    beans.clear();
  }

  @Override
  public void postProcessBeanFactory(ConfigurableListableBeanFactory beanFactory) {
    beanFactory.registerScope(NAME, this);
  }

  @Override
  public Object get(String name, ObjectFactory<?> factory) {
    // Not computeIfAbsent: making one bean may ask this scope for another.
    Object bean = beans.get(name);
    if (bean == null) {
      bean = factory.getObject();
      beans.put(name, bean);
    }
    return bean;
  }

  @Override
  public @Nullable Object remove(String name) {

    return beans.remove(name);
  }

  @Override
  public void registerDestructionCallback(String name, Runnable callback) {
    throw new UnsupportedOperationException("A bean of a session has nothing to close");
  }
}
