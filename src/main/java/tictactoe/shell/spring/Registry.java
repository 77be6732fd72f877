package tictactoe.shell.spring;

import jakarta.validation.Validator;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import org.springframework.context.ApplicationContext;
import org.springframework.core.convert.support.ConfigurableConversionService;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.core.command.adapter.MethodInvokerCommandAdapter;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.completion.CompletionProvider;
import org.springframework.stereotype.Component;
import tictactoe.shell.syntax.Catalog;

/**
 * Spring Shell's registry, filled with the {@link Command} methods of each {@link CommandGroup}.
 * Its own factory does the same, but starts a bean validator to make up a missing name or group.
 */
@Component
final class Registry extends CommandRegistry {
  private final ApplicationContext context;
  private final ConfigurableConversionService conversions;
  private final Validator validator;
  private final Catalog catalog;

  Registry(
      ApplicationContext context,
      ConfigurableConversionService conversions,
      Validator validator,
      Catalog catalog) {
    this.context = context;
    this.conversions = conversions;
    this.validator = validator;
    this.catalog = catalog;
  }

  /** Only now, as some of the commands need this registry themselves. */
  @Override
  public void afterSingletonsInstantiated() {
    for (Object group : context.getBeansWithAnnotation(CommandGroup.class).values()) {
      for (Method method : group.getClass().getDeclaredMethods()) {
        Command declared = method.getAnnotation(Command.class);
        if (declared != null) {
          register(declared, method, group);
        }
      }
    }
  }

  private void register(Command declared, Method method, Object group) {
    for (Class<?> type : method.getParameterTypes()) {
      if (!conversions.canConvert(String.class, type)) {
        throw new IllegalStateException(method + " needs a line in Conversions for " + type);
      }
    }
    String hyphenated = method.getName().replaceAll("(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
    String name = String.join(" ", declared.name());
    String purpose = group.getClass().getAnnotation(CommandGroup.class).name();
    MethodInvokerCommandAdapter command =
        new MethodInvokerCommandAdapter(
            name.isEmpty() ? hyphenated : name,
            declared.description(),
            declared.group().isEmpty() ? purpose : declared.group(),
            declared.help(),
            declared.hidden(),
            method,
            group,
            conversions,
            validator);
    command.setAliases(List.of(declared.alias()));
    if (!declared.completionProvider().isEmpty()) {
      command.setCompletionProvider(
          context.getBean(declared.completionProvider(), CompletionProvider.class));
    }
    registerCommand(command);
    catalog.add(command, method);
  }
}
