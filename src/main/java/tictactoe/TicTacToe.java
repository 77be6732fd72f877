package tictactoe;

import java.util.List;
import java.util.Map;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.shell.core.autoconfigure.CommandRegistryAutoConfiguration;
import org.springframework.shell.core.autoconfigure.SpringShellAutoConfiguration;
import tictactoe.engine.ComputerPlayer;
import tictactoe.engine.SearchMonitor;
import tictactoe.report.Streams;
import tictactoe.shell.Shell;
import tictactoe.shell.SystemStreams;

/** Starts Spring and hands the arguments to the {@link Shell}. */
@SpringBootApplication(proxyBeanMethods = false, exclude = SpringShellAutoConfiguration.class)
@Import(CommandRegistryAutoConfiguration.class)
public class TicTacToe {
  public static void main(String[] arguments) {
    SpringApplication application = new SpringApplication(TicTacToe.class);
    application.setBannerMode(Banner.Mode.OFF);
    application.setDefaultProperties(Map.of("logging.level.root", "off"));
    int status;
    // The arguments are the shell's, so Spring does not see them.
    try (ConfigurableApplicationContext context = application.run()) {
      status = context.getBean(Shell.class).run(List.of(arguments));
    }
    System.exit(status);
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
