package tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import tictactoe.report.Streams;
import tictactoe.shell.Shell;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The whole application in this JVM, on streams in memory. */
public final class Program {
  /** What a run left behind. */
  public record Run(int status, String out, String err) {
    public List<JsonNode> json() {
      return out.lines().map(JsonMapper.shared()::readTree).toList();
    }
  }

  private Program() {}

  public static void start(
      Streams streams, Consumer<ApplicationContext> use, String... properties) {
    runner(streams, properties).run(use::accept);
  }

  public static ApplicationContextRunner runner(Streams streams, String... properties) {
    return new ApplicationContextRunner()
        .withUserConfiguration(TicTacToe.class)
        .withPropertyValues("NO_COLOR=", "TERM=xterm")
        .withPropertyValues(properties)
        .withBean("testStreams", Streams.class, () -> streams, bean -> bean.setPrimary(true));
  }

  public static Streams piped(InputStream in, OutputStream out, OutputStream err) {
    return new Streams(in, out, err, name -> false);
  }

  public static Run call(String... arguments) {
    return feed("", arguments);
  }

  public static Run feed(String input, String... arguments) {
    return feed(new ByteArrayInputStream(input.getBytes(UTF_8)), arguments);
  }

  public static Run feed(InputStream input, String... arguments) {
    return capture(input, List.of(arguments));
  }

  /** With the state folder that a {@link Prompt} in that place has. */
  public static Run feed(Path stateHome, String input, String... arguments) {
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    return capture(in, List.of(arguments), "XDG_STATE_HOME=" + stateHome);
  }

  private static Run capture(InputStream input, List<String> arguments, String... properties) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = run(piped(input, out, err), arguments, properties);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  public static int run(Streams streams, List<String> arguments, String... properties) {
    int[] status = new int[1];
    start(streams, context -> status[0] = context.getBean(Shell.class).run(arguments), properties);
    return status[0];
  }

  /** The JSON replies to some commands, all on one game. */
  public static List<JsonNode> ask(String... commands) {
    return feed(String.join("\n", commands), "--json", "--keep-going").json();
  }
}
