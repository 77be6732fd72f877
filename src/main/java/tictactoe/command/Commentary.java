package tictactoe.command;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Outcome;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.PuzzleReport;
import tictactoe.report.Report;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Verdict;

/** What a person at the prompt is told when a game is decided. Files and pipes get none of it. */
@Component
final class Commentary {
  /** A player is waiting for the prompt. */
  private static final Duration TIME = Duration.ofSeconds(1);

  private final Solvers solvers;
  private final Input input;
  private final Output output;

  Commentary(Solvers solvers, Input input, Output output) {
    this.solvers = solvers;
    this.input = input;
    this.output = output;
  }

  void afterTurn(Turn turn) {
    Optional<Report> slip =
        input.isAtPrompt() && turn.state().isPuzzle() ? slipIn(turn) : Optional.empty();
    slip.ifPresentOrElse(output::say, () -> afterMove(turn.state()));
  }

  void afterMove(GameState state) {
    if (!input.isAtPrompt() || state.moves().isEmpty()) {
      return;
    }
    if (state.isPuzzle()) {
      afterPuzzleMove(state);
    } else if (state.board().verdict().isFinishedGame()) {
      output.say(new ScoreReport(state));
      output.say(
          new Message(
              "Type 'again' for the next game ("
                  + nextStarter(state.settings())
                  + "), or 'review' to look back."));
    } else if (Position.of(state.board()).isDeadDraw()) {
      output.say(
          new Message("A dead draw: neither side can win now. It counts when the board is full."));
    }
  }

  private void afterPuzzleMove(GameState state) {
    Verdict verdict = state.board().verdict();
    if (verdict.isFinishedGame()) {
      boolean won =
          Outcome.of(verdict.result()) == Outcome.winFor(Position.of(state.start()).turn());
      output.say(
          new Message(
              won
                  ? "Solved! Type 'puzzle' for the next one."
                  : "Type 'undo' to go back, or 'puzzle' for another."));
    }
  }

  /**
   * The first of the player's moves after which the puzzle's win is gone, or is no longer proven.
   */
  private Optional<Report> slipIn(Turn turn) {
    Outcome win = Outcome.winFor(Position.of(turn.state().start()).turn());
    List<Cell> cells =
        turn.plays().stream()
            .filter(play -> !play.byComputer())
            .map(play -> play.move().cell())
            .toList();
    Board before = turn.plays().get(0).state().board().without(turn.plays().get(0).move().cell());
    // Not to be cancelled, as the move has been played.
    return solvers
        .fresh()
        .review(before, cells, Budget.ofTime(TIME, SearchMonitor.NONE))
        .steps()
        .stream()
        .filter(step -> step.before() == win && step.after() != win)
        .findFirst()
        .map(
            step ->
                step.after() == Outcome.UNKNOWN
                    ? new Message(
                        "No win is proven after "
                            + step.move().cell()
                            + ". Type 'undo' to try again.")
                    : PuzzleReport.givenAway(step));
  }

  private static String nextStarter(Settings settings) {
    Mark next = settings.geometry().first().other();
    return settings
        .computer()
        .map(seat -> seat == next ? "the computer starts" : "you start")
        .orElse(next + " starts");
  }
}
