package tictactoe.command.support;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.Review.Step;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.GameState;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;
import tictactoe.game.ReviewedMove;
import tictactoe.game.Turn;
import tictactoe.report.Output;
import tictactoe.report.TryReport;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/**
 * Answers a person's tries after {@code retry} and in a puzzle, and offers the step to take next.
 */
@Component
public record Coach(Solvers solvers, LastReview lastReview, Input input, Output output) {
  /** Short, as the player waits for the prompt meanwhile. */
  private static final Duration TIME = Duration.ofSeconds(1);

  public void afterReview(ReviewedGame reviewed) {
    if (input.isAtPrompt()) {
      Offers.ofMistakes(reviewed).ifPresent(this::say);
      Offers.ofLongerDefence(reviewed.hastyDefences()).ifPresent(this::say);
    }
  }

  /** Answers the turn if it is a try or a slip. Returns whether it is to be made again. */
  boolean objectsTo(Turn turn) {
    GameState state = turn.state();
    if (turn.plays().isEmpty() || turn.plays().get(0).byComputer()) {
      return false;
    }
    boolean isFirstTurn = state.moves().size() == turn.plays().size();
    if (state.practice().isPresent() && isFirstTurn) {
      return answerTry(turn, state.practice().get());
    }
    return state.isPuzzle() && answerPuzzleMove(turn);
  }

  /** The real game's next mistake or else its later hasty defences, if their numbers lead there. */
  public Optional<String> offerOfNext(Practice practice) {
    Optional<GameState> real = Optional.of(practice.played().state());
    List<Integer> hasty =
        practice.laterHastyDefences().stream()
            .filter(number -> lastReview.gameWith(number).equals(real))
            .toList();
    return Offers.ofNextMistake(practice).or(() -> Offers.ofLongerDefence(hasty));
  }

  String endOfPuzzle(GameState state) {
    Position start = Position.of(state.start());
    if (Outcome.of(state.board().verdict().result()) != Outcome.winFor(start.turn())) {
      return "Type 'undo' to go back, or 'puzzle' for another.";
    }
    int played = state.moves().size();
    int fewest =
        solvers.fresh().solve(start, Goal.DISTANCE, budget()).value().plies().orElse(played);
    if (played <= fewest) {
      return "Solved! Type 'puzzle' for the next one.";
    }
    ReviewedGame reviewed = new ReviewedGame(state, review(state.start(), state.moves()));
    // In practice too, the number that is offered must lead to this game's move.
    lastReview.set(reviewed);
    // If time runs out before a slow move is found, the quicker way is still there from the start.
    int slower =
        reviewed.ownMoves().stream()
            .filter(move -> move.step().isMistake() || move.step().isSlowWin())
            .mapToInt(ReviewedMove::number)
            .findFirst()
            .orElse(state.numberOf(0));
    return "You won, but there is a quicker way. Type 'retry %s' to find it, or 'puzzle' for another."
        .formatted(slower);
  }

  private boolean answerTry(Turn turn, Practice practice) {
    List<Step> steps = judge(turn, 2);
    Step attempt = practice.move().inform(steps.get(0));
    TryReport answer =
        new TryReport(
            practice.move().step(), attempt, steps.stream().skip(1).findFirst(), turn.state());
    output.say(answer);
    boolean fails = !answer.succeeds().orElse(true);
    if (fails) {
      say("Type 'retry' for another go; 'hint' can then help.");
    } else if (answer.succeeds().isEmpty()) {
      String next = practice.next().isPresent() ? ", or 'retry next' for the next mistake" : "";
      say("Type 'retry' for another go" + next + ".");
    } else if (turn.state().isPuzzle()) {
      offerOfNext(practice).ifPresent(this::say);
    } else if (!turn.state().board().verdict().isFinishedGame()) {
      say(
          offerOfNext(practice)
              .orElse("No later mistake was found in the real game. Play on, or start another."));
    }
    return fails;
  }

  /**
   * Tells of the first move after which the win is gone, or is no longer proven, if there is one.
   */
  private boolean answerPuzzleMove(Turn turn) {
    Outcome win = Outcome.winFor(Position.of(turn.state().start()).turn());
    List<Step> steps = judge(turn, turn.plays().size());
    Optional<TryReport> slip =
        IntStream.range(0, steps.size())
            .filter(i -> turn.state().settings().isPerson(steps.get(i).move().mark()))
            .filter(i -> steps.get(i).before() == win && steps.get(i).after() != win)
            .filter(i -> !steps.get(i).isBest().orElse(false))
            .mapToObj(
                i ->
                    new TryReport(
                        steps.get(i),
                        steps.get(i),
                        steps.stream().skip(i + 1L).findFirst(),
                        turn.state()))
            .findFirst();
    slip.ifPresent(output::say);
    slip.ifPresent(any -> say("Type 'undo' to take it back."));
    return slip.isPresent();
  }

  /** What the first moves of a turn did to the value. */
  private List<Step> judge(Turn turn, int moves) {
    List<Cell> cells = turn.plays().stream().limit(moves).map(play -> play.move().cell()).toList();
    return review(turn.plays().get(0).state().board().without(cells.get(0)), cells).steps();
  }

  private Review review(Board start, List<Cell> moves) {
    return solvers.fresh().review(start, moves, budget());
  }

  /**
   * Ctrl-C cannot stop this search. It runs after the move has been played, so the usual reply,
   * "Cancelled; the game is as it was", would be false.
   */
  private static Budget budget() {
    return Budget.ofTime(TIME, SearchMonitor.NONE);
  }

  private void say(String line) {
    output.say(line + "\n");
  }
}
