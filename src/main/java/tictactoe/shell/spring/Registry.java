package tictactoe.shell.spring;

import java.lang.reflect.Method;
import org.springframework.context.ApplicationContext;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.support.CommandFactoryBean;
import org.springframework.stereotype.Component;

/**
 * Spring Shell's registry, filled with the {@link Command} methods of each {@link CommandGroup}.
 * The stock auto-configuration does the same, but starts a bean validator as it does.
 */
@Component
final class Registry extends CommandRegistry {
  private final ApplicationContext context;

  Registry(ApplicationContext context) {
    this.context = context;
  }

  /** Only now, as some of the commands need this registry themselves. */
  @Override
  public void afterSingletonsInstantiated() {
    for (Object group : context.getBeansWithAnnotation(CommandGroup.class).values()) {
      for (Method method : group.getClass().getDeclaredMethods()) {
        if (method.isAnnotationPresent(Command.class)) {
          CommandFactoryBean factory = new CommandFactoryBean(method);
          factory.setApplicationContext(context);
          registerCommand(factory.getObject());
        }
      }
    }
  }
}
