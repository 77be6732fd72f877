package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.ASKS_QUESTIONS;
import static tictactoe.command.support.Traits.Trait.EXPECTATION;
import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.CommandParser;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Cancelled;
import tictactoe.command.support.Completions;
import tictactoe.command.support.Expectation;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.grading.ClaimedLine;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Refusal;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Signature;
import tictactoe.shell.syntax.Token;

/** Turns a finding, or a refusal, into a check. */
@CommandGroup(name = Purpose.SHELL)
record ExpectCommands(
    Game game,
    Solvers solvers,
    Interpreter interpreter,
    CommandParser parser,
    Catalog catalog,
    Output output) {
  private static final String REFUSED = "expect refused";

  @Command(
      description = "Fail unless something holds of the game",
      help =
          """
            winner     x, o, both, draw (or cat, or tie) or none
            turn       x, o, or none if the board is finished or unreachable
            board      a board
            reachable  yes or no
            value      x, o or draw: the result with best play
            plies      how many marks best play puts down, up to the winning one
            best       exactly these cells

          A run with expectations ends with "N passed, N failed". See also
          'help expect refused'.

          Examples:
            expect value draw
            expect best 2 4 6 8""",
      completionProvider = Completions.SUBJECT_THEN_VALUE)
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY, EXPECTATION})
  void expect(
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(index = 0, description = "one of the words below") String what,
      @Argument(index = 1, description = "what it must be") RestOfLine value) {
    Board board = game.state().board();
    Expectation expectation = Words.parse(what, Expectation.class, "something to expect");
    String wanted = expectation.wanted(value.text().strip(), board.geometry());
    String found =
        expectation.found(board, goal -> solvers.fresh().solve(board, goal, solvers.budget(time)));
    if (!found.equals(wanted)) {
      String message =
          "Expected %s %s, but found %s.".formatted(Words.of(expectation), wanted, found);
      // What is not proven is not false either, so it is nothing for 'expect refused'.
      throw found.equals(Expectation.UNPROVEN) ? new BadText(message) : new Refusal(message);
    }
    if (expectation == Expectation.WINNER) {
      ClaimedLine.allIn(value.text()).forEach(line -> requireWin(line, board));
    }
    output.print(new Message("ok: " + Words.of(expectation) + " " + wanted));
  }

  @Command(
      name = REFUSED,
      description = "Fail unless a command is refused",
      help =
          """
          The game is left alone either way. The command may not ask questions, touch
          files or leave the shell. A slip in its name, options or number of arguments
          is no refusal, and fails.

          Example:
            expect refused move 10""")
  @Traits({RUNS_IN_PLAY, EXPECTATION})
  void expectRefused(@Argument(index = 0, description = "the command to try") RestOfLine command) {
    String line = command.text();
    if (!isSafeToTry(Token.texts(line))) {
      throw new Refusal(
          "'%s' cannot try %s; it takes no command that asks questions, touches files, leaves, or is '%s'."
              .formatted(REFUSED, Excerpt.of(line), REFUSED));
    }
    // A line that cannot be read fails here, as it would be refused whatever the game.
    parser.parse(line);
    Refusal refusal = refusalOf(line);
    if (refusal instanceof BadText && catalog.isExpectation(line)) {
      throw refusal;
    }
    output.print(new Message("ok: refused: " + refusal.getMessage()));
  }

  private static void requireWin(ClaimedLine claimed, Board board) {
    if (!claimed.winsOn(board)) {
      List<String> lines =
          board.verdict().lines().stream().map(line -> line.mark() + " " + line).toList();
      throw new Refusal(
          "Expected the line %s, but found %s."
              .formatted(Excerpt.of(claimed.text()), lines.isEmpty() ? "none" : Words.and(lines)));
    }
  }

  /** A line that names no command is a move or a slip, and neither does harm. */
  private boolean isSafeToTry(List<String> words) {
    Signature command = catalog.find(words).orElse(null);
    return command == null
        || (command.has(SAFE_TO_TRY)
            && !(command.has(ASKS_QUESTIONS) && words.size() == command.wordsInName(words)));
  }

  private Refusal refusalOf(String line) {
    try {
      game.tryOut(() -> output.silently(() -> interpreter.execute(line)));

    } catch (Cancelled cancelled) {
      throw cancelled;
    } catch (Refusal refusal) {
      return refusal;
    }
    throw new Refusal("Expected " + Excerpt.of(line) + " to be refused, but it was accepted.");
  }
}
