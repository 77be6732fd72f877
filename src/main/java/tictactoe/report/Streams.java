package tictactoe.report;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Predicate;

/** The three standard streams, and a way to ask which of them are terminals. */
public record Streams(
    InputStream in, OutputStream out, OutputStream err, Predicate<Name> terminals) {
  /** Names a standard stream. */
  public enum Name {
    IN,
    OUT,
    ERR
  }

  public boolean isTerminal(Name name) {
    return terminals.test(name);
  }
}
