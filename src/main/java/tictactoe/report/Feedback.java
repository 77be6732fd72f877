package tictactoe.report;

import tictactoe.engine.Outcome;
import tictactoe.engine.Review;

/** What a player is told of a move in a puzzle or after {@code retry}. */
public final class Feedback {
  private Feedback() {}

  /**
   * Whether the move holds what the position was worth, or else why not.
   *
   * @param value a draw, or a win for the side that moved
   */
  public static String on(Review.Step step, Outcome value) {
    String stake = StepText.stake(value);
    if (step.after() == value) {
      return "Well done: %s holds the %s.".formatted(step.move().cell(), stake);
    }
    if (step.after() == Outcome.UNKNOWN) {
      return "No %s is proven after %s; 'review' searches longer."
          .formatted(stake, step.move().cell());
    }
    // "Holds" is the word for a good try, so a win that is thrown away does not "hold the draw".
    String why = ReasonText.clause(step.reason()).replace("holds the draw", "leaves a draw");
    return "Playing %s gives the %s away: %s"
        .formatted(step.move().cell(), stake, Screen.sentence(why));
  }
}
