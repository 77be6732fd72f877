package tictactoe.command.support;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.GameState;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;
import tictactoe.game.ReviewedMove;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.report.Feedback;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** What a person at the keyboard is told besides the board. Files and pipes get none of it. */
@Component
public record Commentary(Solvers solvers, Scorekeeper scorekeeper, Input input, Output output) {
  /** Short, as the player waits for the prompt meanwhile. */
  private static final Duration TIME = Duration.ofSeconds(1);

  void afterTurn(Turn turn) {
    GameState state = turn.state();
    if (!input.isTyped() || state.moves().isEmpty()) {
      return;
    }
    boolean isFirstTurn = state.moves().size() == turn.plays().size();
    Optional<ReviewedMove> retried =
        state.practice().map(Practice::move).filter(any -> isFirstTurn);
    boolean slipped =
        retried.isPresent()
            ? answerTry(turn, retried.get())
            : state.isPuzzle() && answerPuzzleMove(turn);
    if (!slipped) {
      afterMove(state);
    }
  }

  public void afterReview(GameState state, Review review) {
    if (input.isAtPrompt() && !new ReviewedGame(state, review).mistakes().isEmpty()) {
      String whose = state.settings().computer().isPresent() ? "your" : "the";
      output.say(
          "Type 'retry' to go back to " + whose + " first mistake, and find a better move.\n");
    }
  }

  /** Judges the first move after {@code retry}. Returns whether it fails to hold. */
  private boolean answerTry(Turn turn, ReviewedMove retried) {
    // The value is known from the retry, which had longer to prove it.
    Optional<Review.Step> attempt = judge(turn).findFirst();
    attempt.ifPresent(step -> output.say(Feedback.on(step, retried.step().before()) + "\n"));
    boolean slipped = attempt.filter(step -> step.after() != retried.step().before()).isPresent();
    output.say(slipped ? "Type 'retry' for another go; 'hint' can then help.\n" : "");
    return slipped;
  }

  /**
   * Tells of the first move after which the win is gone, or is no longer proven, if there is one.
   */
  private boolean answerPuzzleMove(Turn turn) {
    Outcome win = Outcome.winFor(Position.of(turn.state().start()).turn());
    Optional<Review.Step> slip =
        judge(turn).filter(step -> step.before() == win && step.after() != win).findFirst();
    slip.ifPresent(step -> output.say(Feedback.on(step, win) + "\nType 'undo' to take it back.\n"));
    return slip.isPresent();
  }

  /** What each move that the person has just made did to the value. */
  private Stream<Review.Step> judge(Turn turn) {
    List<Cell> cells =
        turn.plays().stream()
            .filter(play -> !play.byComputer())
            .map(play -> play.move().cell())
            .toList();
    if (cells.isEmpty()) {
      return Stream.empty();
    }
    Board before = turn.plays().get(0).state().board().without(cells.get(0));
    return solvers.fresh().review(before, cells, budget()).steps().stream();
  }

  private void afterMove(GameState state) {
    boolean over = state.board().verdict().isFinishedGame();
    if (over && state.isPuzzle()) {
      output.say(new Message(endOfPuzzle(state)));
    } else if (over) {
      scorekeeper.showAfter(state);
      String next = "Type 'again' for the next game (%s), or 'review' to look back.\n";
      output.say(input.isAtPrompt() ? next.formatted(nextStarter(state.settings())) : "");
    } else if (!state.isPuzzle() && Position.of(state.board()).isDeadDraw()) {
      String counts = state.practice().isEmpty() ? " It counts when the board is full." : "";
      output.say("A dead draw: neither side can win now." + counts + "\n");
    }
  }

  /** The usual refusal offers 'again', which would not retry the puzzle but leave it. */
  public void beforeMove(GameState state) {
    if (input.isAtPrompt() && state.isPuzzle() && state.board().verdict().isFinishedGame()) {
      throw new Refusal("The puzzle is over; type 'undo' to go back, or 'puzzle' for another.");
    }
  }

  public void afterUndo(GameState undone, GameState state) {
    if (input.isTyped() && undone.practice().isPresent() && undone.moves().isEmpty()) {
      output.say("Back to where you were before 'retry'.\n");
    } else if (input.isAtPrompt() && undone.isPuzzle() && undone.moves().isEmpty()) {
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
