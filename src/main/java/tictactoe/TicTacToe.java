package tictactoe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.LogManager;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.core.env.AbstractEnvironment;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.SearchMonitor;
import tictactoe.report.Streams;
import tictactoe.saving.GameKeeper;
import tictactoe.shell.Shell;
import tictactoe.shell.SystemStreams;

/** Starts as little of Spring as will do, and hands the arguments to the {@link Shell}. */
@SpringBootConfiguration(proxyBeanMethods = false)
@ComponentScan
public class TicTacToe {
  public static void main(String[] arguments) {
    // Spring's and JLine's log lines mean nothing to a player, and would spoil a pipe.
    LogManager.getLogManager().reset();
    SpringApplication application = new SpringApplication(TicTacToe.class);
    application.setEnvironment(ownVariables());
    application.setBannerMode(Banner.Mode.OFF);
    application.setLogStartupInfo(false);
    application.setRegisterShutdownHook(false);
    // These would set up logging, and read application.properties from the working folder.
    application.setListeners(List.of());
    int status;
    // The arguments are the shell's, so Spring does not see them.
    try (ConfigurableApplicationContext context = application.run()) {
      // A closed terminal ends the run too.
      Runtime.getRuntime().addShutdownHook(new Thread(context.getBean(GameKeeper.class)::keep));
      status = context.getBean(Shell.class).run(List.of(arguments));
    }
    System.exit(status);
  }

  /** Spring would take any SPRING_ variable that is meant for another program. */
  private static ConfigurableEnvironment ownVariables() {
    Map<String, Object> variables = new HashMap<>();
    for (String name : List.of("HOME", "NO_COLOR", "TERM", "XDG_STATE_HOME")) {
      variables.compute(name, (key, none) -> System.getenv(key));
    }
    ConfigurableEnvironment environment = new AbstractEnvironment() {};
    environment.getPropertySources().addLast(new MapPropertySource("variables", variables));
    return environment;
  }

  @Bean
  Streams streams() {
    return SystemStreams.open();
  }

  @Bean
  ComputerPlayer computerPlayer(SearchMonitor monitor) {
    return new ComputerPlayer(monitor);
  }
}
