package tictactoe.command;

import java.time.Duration;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.engine.Budget;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.Game;
import tictactoe.notation.Words;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Refusal;

/** Turns a finding into a check. Its sibling {@code expect refused} is among the shell's own. */
@CommandGroup(name = Purpose.CHECK)
class ExpectCommand {
  private final Game game;
  private final SearchMonitor monitor;
  private final Tally tally;
  private final Output output;

  ExpectCommand(Game game, SearchMonitor monitor, Tally tally, Output output) {
    this.game = game;
    this.monitor = monitor;
    this.tally = tally;
    this.output = output;
  }

  @Command(
      name = "expect",
      description = "Fail unless something holds of the game",
      help =
          """
            winner     x, o, both, draw or none
            turn       x, o, or none if the board is finished or unreachable
            board      a board
            reachable  yes or no
            value      x, o or draw: the result with best play
            best       exactly these cells

          A run with expectations ends with "N passed, N failed". See also
          'help expect refused'.

          Examples:
            expect value draw
            expect best 2 4 6 8""",
      completionProvider = Completions.SUBJECT_THEN_VALUE)
  void expect(
      @Option(
              longName = "time",
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = ParameterHelp.TIME)
          Duration time,
      @Argument(index = 0, description = "WHAT: one of the words below") String what,
      @Argument(index = 1, description = "VALUE: what it must be") Verbatim value) {
    tally.check(
        () -> {
          Board board = game.state().board();
          Expectation subject = Words.parse(what, Expectation.class, "something to expect");
          String wanted = subject.wanted(value.text(), board.geometry());
          String found = subject.found(board, Budget.ofTime(time, monitor));
          if (!found.equals(wanted)) {
            throw new Refusal(
                "Expected %s %s, but found %s.".formatted(Words.of(subject), wanted, found));
          }
          output.print(new Message("ok: " + Words.of(subject) + " " + wanted));
        });
  }
}
