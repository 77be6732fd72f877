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

  /** As in "gave away the draw", with no word of which move was better. */
  static String whatItWas(Step step) {
    if (step.isMistake()) {
      return "gave away the " + stake(step.before());
    }
    if (step.missed().isPresent()) {
      return "missed a " + Words.of(step.missed().get());
    }
    if (step.wasLost()) {
      String hasty = step.isHastyDefence() ? ", but not the longest defence" : "";
      return "was no mistake, as every move loses" + hasty;
    }
    if (step.mistake().isEmpty()) {
      return "was not judged in time";
    }
    return step.isSlowWin() ? "was no mistake, but a slow way to win" : "was a good move";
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
