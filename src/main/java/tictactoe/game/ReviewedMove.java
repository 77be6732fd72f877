package tictactoe.game;

import java.util.List;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * A person's move, and what {@code review} made of it.
 *
 * @param number as {@code review} gives it
 * @param board the one that it was played on
 */
public record ReviewedMove(int number, Board board, Review.Step step) {
  /** A try in place of this move, with what the review proved, as that had longer to search. */
  public Review.Step inform(Review.Step quick) {
    Review.Step attempt =
        quick.move().equals(step.move()) && step.after() != Outcome.UNKNOWN ? step : quick;
    Value bestValue = moreProven(step.bestValue(), quick.bestValue());
    List<Cell> best = step.best().isEmpty() ? quick.best() : step.best();
    Value value = best.contains(attempt.move().cell()) ? bestValue : attempt.value();
    if (step.wasLost()) {
      value = moreProven(value, Value.of(step.before()));
    }
    return new Review.Step(
        attempt.move(), bestValue, value, best, attempt.missed(), attempt.reason());
  }

  private static Value moreProven(Value one, Value other) {
    return other.isExact() || one.outcome() == Outcome.UNKNOWN ? other : one;
  }
}
