package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.EXPECTATION;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Completions;
import tictactoe.command.support.Expectation;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Refusal;

/** Turns a finding into a check. */
@CommandGroup(name = Purpose.CHECK)
record ExpectCommand(Game game, Solvers solvers, Output output) {

  @Command(
      name = "expect",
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
  @Traits({SAFE_TO_TRY, EXPECTATION})
  void expect(
      @Option(defaultValue = ParameterHelp.DEFAULT_TIME, description = ParameterHelp.TIME)
          Duration time,
      @Argument(index = 0, description = "one of the words below") String what,
      @Argument(index = 1, description = "what it must be") RestOfLine value) {
    Board board = game.state().board();
    Expectation expectation = Words.parse(what, Expectation.class, "something to expect");
    String wanted = expectation.wanted(value.text().strip(), board.geometry());
    String found =
        expectation.found(board, goal -> solvers.fresh().solve(board, goal, solvers.budget(time)));
    if (!found.equals(wanted)) {
      throw new Refusal(
          "Expected %s %s, but found %s.".formatted(Words.of(expectation), wanted, found));
    }
    output.print(new Message("ok: " + Words.of(expectation) + " " + wanted));
  }
}
