package tictactoe.report;

import java.util.List;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review.Step;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;

/** What a move of a review was, in a player's words. */
final class StepText {
  private static final int MAX_NAMED_CELLS = 5;

  private StepText() {}

  /** What is wrong with it, and what was best. It is empty if {@code review} does not mark it. */
  static String criticism(Step step) {
    String why = Screen.sentence(ReasonText.clause(step.reason()));
    if (!step.isMistake()) {
      return step.missed().map(miss -> "Missed " + Words.of(miss) + ": " + why).orElse("");
    }
    String cause = Character.toUpperCase(why.charAt(0)) + why.substring(1);
    String remedy =
        step.best().isEmpty() ? "" : "; best was " + some(step.best(), CellNames.NUMBERS);
    return "Mistake: turns a %s into a %s%s.\n%s"
        .formatted(
            stake(step.before()), step.after() == Outcome.DRAW ? "draw" : "loss", remedy, cause);
  }

  /** As in "gave away the draw. Find a better move.", with no word of which move that is. */
  static String task(Step step) {
    if (step.isMistake()) {
      return "gave away the " + stake(step.before()) + ". Find a better move.";
    }
    if (step.missed().isPresent()) {
      return "missed a " + Words.of(step.missed().get()) + ". Find a better move.";
    }
    if (step.mistake().isEmpty()) {
      return "was not judged in time. See if another move does better.";
    }
    if (step.wasLost()) {
      return "was no mistake, as every move loses. Hold out as long as you can.";
    }
    return step.isSlowWin()
        ? "was no mistake, but a slow way to win. Find a quicker one."
        : "was a good move. Play it again, or try another.";
  }

  /** What the side to move has to lose, on a board of this value. */
  static String stake(Outcome value) {
    return value == Outcome.DRAW ? "draw" : "win";
  }

  /** Of cells that are equally good. */
  static String some(List<Cell> cells, CellNames names) {
    return cells.size() > MAX_NAMED_CELLS
        ? names.of(cells.get(0)) + ", among others"
        : names.or(cells);
  }
}
