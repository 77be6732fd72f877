package tictactoe.shell.spring;

import jakarta.validation.Validator;
import jakarta.validation.executable.ExecutableValidator;
import java.lang.reflect.Proxy;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Spring Shell insists on a bean validator, and the real one takes longer to start than the rest of
 * the program. No command has constraint annotations, as conversion checks every value.
 */
@Configuration(proxyBeanMethods = false)
class NoValidation {
  @Bean
  Validator validator() {
    return (Validator)
        Proxy.newProxyInstance(
            NoValidation.class.getClassLoader(),
            new Class<?>[] {Validator.class, ExecutableValidator.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "forExecutables" -> proxy;
                  case "validateParameters" -> Set.of();
                  default -> method.invoke(this, arguments);
                });
  }
}
