package tictactoe.command.support;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.PuzzleReport;
import tictactoe.report.Report;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** What a person at the keyboard is told when a game is decided. Files and pipes get none of it. */
@Component
public record Commentary(Solvers solvers, Scorekeeper scorekeeper, Input input, Output output) {
  /** Short, as the player waits for the prompt meanwhile. */
  private static final Duration TIME = Duration.ofSeconds(1);

  void afterTurn(Turn turn) {
    Optional<Report> slip =
        input.isAtPrompt() && turn.state().isPuzzle() && !turn.plays().isEmpty()
            ? slipIn(turn)
            : Optional.empty();
    slip.ifPresentOrElse(output::say, () -> afterMove(turn.state()));
  }

  private void afterMove(GameState state) {
    if (!input.isTyped() || state.moves().isEmpty()) {
      return;
    }
    boolean over = state.board().verdict().isFinishedGame();
    if (over && state.isPuzzle()) {
      output.say(new Message(endOfPuzzle(state)));
    } else if (over) {
      scorekeeper.showAfter(state);
      String next = "Type 'again' for the next game (%s), or 'review' to look back.\n";
      output.say(input.isAtPrompt() ? next.formatted(nextStarter(state.settings())) : "");
    } else if (!state.isPuzzle() && Position.of(state.board()).isDeadDraw()) {
      output.say(
          new Message("A dead draw: neither side can win now. It counts when the board is full."));
    }
  }

  /** The usual refusal offers 'again', which would not retry the puzzle but leave it. */
  public void beforeMove(GameState state) {
    if (input.isAtPrompt() && state.isPuzzle() && state.board().verdict().isFinishedGame()) {
      throw new Refusal("The puzzle is over; type 'undo' to go back, or 'puzzle' for another.");
    }
  }

  public void afterUndo(GameState undone, GameState state) {
    if (input.isAtPrompt() && undone.isPuzzle() && undone.moves().isEmpty()) {
      output.say(
          new Message(state.isPuzzle() ? "Back to the puzzle before." : "Back to your game."));
    } else if (input.isAtPrompt()
        && undone.origin().loadedMoves().isPresent()
        && !undone.origin().id().equals(state.origin().id())) {
      output.say("That took back the whole 'resume' or 'load'; 'redo' brings it again.\n");
    }
  }

  private String endOfPuzzle(GameState state) {
    Position start = Position.of(state.start());
    if (Outcome.of(state.board().verdict().result()) != Outcome.winFor(start.turn())) {
      return "Type 'undo' to go back, or 'puzzle' for another.";
    }
    int played = state.moves().size();
    int fewest =
        solvers.fresh().solve(start, Goal.DISTANCE, budget()).value().plies().orElse(played);
    return played > fewest
        ? "You won, but there is a quicker way. Type 'undo' to find it, or 'puzzle' for another."
        : "Solved! Type 'puzzle' for the next one.";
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
    return solvers.fresh().review(before, cells, budget()).steps().stream()
        .filter(step -> step.before() == win && step.after() != win)
        .findFirst()
        .map(PuzzleReport::afterSlip);
  }

  /**
   * Ctrl-C cannot stop this search. It runs after the move has been played, so the usual reply,
   * "Cancelled; the game is as it was", would be false.
   */
  private static Budget budget() {
    return Budget.ofTime(TIME, SearchMonitor.NONE);
  }

  private static String nextStarter(Settings settings) {
    Mark next = settings.geometry().first().other();
    return settings
        .computer()
        .map(seat -> seat == next ? "the computer starts" : "you start")
        .orElse(next + " starts");
  }
}
