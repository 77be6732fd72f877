package tictactoe.shell.terminal;

import java.io.IOError;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Cancelled;
import tictactoe.command.support.Greeter;
import tictactoe.game.Game;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;
import tictactoe.report.Streams;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Verdict;
import tictactoe.saving.GameKeeper;
import tictactoe.shell.source.CommandLog;
import tictactoe.shell.source.Source;
import tictactoe.shell.syntax.Token;

/** A person at the keyboard. Lazy, so that a run without one never opens the terminal. */
@Lazy
@Component
public final class Repl implements Source {
  private static final String GREETING =
      """
      Tic-tac-toe. Type 'play' for a guided game, against a friend or the computer. \
      The computer's levels are easy, medium and hard: try 'play --level easy'. \
      Try 'puzzle' too. Tab completes, 'help' lists the commands, and Ctrl-D leaves.
      """;

  private final LineEditor editor;
  private final Game game;
  private final GameKeeper keeper;
  private final Greeter greeter;
  private final Progress progress;
  private final CommandLog log;
  private final Output output;

  /** The rest of a paste of several lines. Ctrl-C drops it, from the signal's thread. */
  private final Deque<String> pasted = new ConcurrentLinkedDeque<>();

  private boolean greeted;

  Repl(
      LineEditor editor,
      Game game,
      GameKeeper keeper,
      Greeter greeter,
      Progress progress,
      CommandLog log,
      Output output) {
    this.keeper = keeper;
    this.greeter = greeter;
    this.editor = editor;
    this.game = game;
    this.progress = progress;
    this.log = log;
    this.output = output;
    editor.onInterrupt(
        () -> {
          pasted.clear();
          progress.interrupt();
        });
  }

  @Override
  public Optional<String> nextCommand() {
    if (!greeted) {
      greeted = true;
      output.wrapAt(editor::width);
      output.say(GREETING);
      keeper.start();
      greeter.greet();
      editor.earlierCommands().forEach(log::add);
    }
    while (true) {
      try {
        return read(editor.commands(), prompt());
      } catch (UserInterruptException lineCleared) {
        // Ctrl-C drops what was typed, and the prompt comes again.
      }
    }
  }

  @Override
  public Optional<String> answer(String prompt) {
    String ahead = pasted.peek();
    if (ahead != null) {
      output.say(prompt + Excerpt.printable(ahead) + "\n");
    }
    try {
      return read(editor.answers(), output.fitted(prompt, Streams.Name.ERR));
    } catch (UserInterruptException e) {
      throw new Cancelled();
    } finally {
      progress.restartClock();
    }
  }

  @Override
  public boolean isTyped() {
    return true;
  }

  @Override
  public boolean isPrompt() {
    return true;
  }

  private Optional<String> read(LineReader reader, String prompt) {
    keeper.keep();
    output.eraseStatus();
    try {
      String next;
      while ((next = pasted.poll()) == null) {
        reader
            .readLine(prompt)
            .lines()
            .map(Token::trim)
            .filter(line -> !line.isEmpty())
            .forEach(pasted::add);
        editor.measure();
      }
      return Optional.of(next);
    } catch (EndOfFileException e) {
      return Optional.empty();
    } catch (IOError | IllegalStateException terminalIsGone) {
      // Its window has been closed, or a signal has made JLine's own shutdown hook close it.
      return Optional.empty();
    }
  }

  private String prompt() {
    Verdict verdict = game.state().board().verdict();
    String state =
        verdict
            .turn()
            .map(mark -> output.style(Streams.Name.ERR).paint(Ink.of(mark), mark.toString()))
            .orElse(verdict.isReachable() ? "game over" : "unreachable");
    return "tictactoe (" + state + ")> ";
  }
}
