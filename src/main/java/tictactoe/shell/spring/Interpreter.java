package tictactoe.shell.spring;

import java.io.PrintWriter;
import java.io.Writer;
import org.springframework.shell.core.InputReader;
import org.springframework.shell.core.command.CommandContext;
import org.springframework.shell.core.command.CommandExecutionException;
import org.springframework.shell.core.command.CommandExecutor;
import org.springframework.shell.core.command.CommandParser;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.core.command.ParsedInput;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Tally;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.shell.syntax.Catalog;

/** Runs one line as a Spring Shell command, wherever the line came from. */
@Component
public record Interpreter(
    CommandParser parser, CommandRegistry registry, Catalog catalog, Tally tally) {
  // Commands talk through Output and Input, so Spring Shell's own channels stay unused.
  private static final PrintWriter NO_WRITER = new PrintWriter(Writer.nullWriter());
  private static final InputReader NO_READER = new InputReader() {};

  /**
   * Runs a line that holds a command.
   *
   * @throws Refusal if the line or its command is refused
   */
  public void execute(String line) {
    // Around the parsing too, as an expectation that cannot be read has not passed.
    if (catalog.isExpectation(line)) {
      tally.check(() -> parseAndRun(line));
    } else {
      parseAndRun(line);
    }
  }

  private void parseAndRun(String line) {
    ParsedInput input = parser.parse(line);

    try {
      new CommandExecutor(registry)
          .execute(new CommandContext(input, registry, NO_WRITER, NO_READER));
    } catch (CommandExecutionException wrapped) {
      for (Throwable cause = wrapped; cause != null; cause = cause.getCause()) {
        if (cause instanceof Refusal || cause instanceof Output.Closed) {
          throw (RuntimeException) cause;
        }
      }
      throw wrapped;
    }
  }
}
