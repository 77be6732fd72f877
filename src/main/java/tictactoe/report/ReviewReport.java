package tictactoe.report;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.Review.Step;
import tictactoe.engine.Value;
import tictactoe.notation.Words;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Board;

/** The moves of a game, with each mistake marked and put right. */
public record ReviewReport(Board board, Review review) implements Report {
  @Override
  public String text(Style style) {
    List<Step> steps = review.steps();
    if (steps.isEmpty()) {
      return "No moves have been played since the start or the last edit.";
    }
    Columns columns = new Columns();
    columns.add("Move", "Played", "With best play", "");
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      columns.add(
          Integer.toString(i + 1),
          step.move().mark() + " " + step.move().cell(),
          Phrases.of(Value.of(step.after())),
          step.mistake().orElse(false) ? style.paint(Ink.BAD, criticism(step)) : "");
    }
    return String.join("\n", columns.lines()) + "\n" + summary();
  }

  @Override
  public Json json() {
    return Json.of(board).with("moves", review.steps().stream().map(ReviewReport::json).toList());
  }

  private static Json json(Step step) {
    return new Json()
        .with("mark", step.move().mark())
        .with("cell", step.move().cell())
        .with("before", step.before())
        .with("after", step.after())
        .with("mistake", step.mistake())
        .with("best", Optional.of(step.best()).filter(best -> !best.isEmpty()));
  }

  private static String criticism(Step step) {
    String loss = "mistake: gives away the " + (step.before() == Outcome.DRAW ? "draw" : "win");
    return step.best().isEmpty() ? loss : loss + "; best was " + Words.or(step.best());
  }

  private String summary() {
    long mistakes = review.steps().stream().filter(step -> step.mistake().orElse(false)).count();
    long unproven = review.steps().stream().filter(step -> step.mistake().isEmpty()).count();
    String found = mistakes == 0 ? "No mistakes" : Words.count(mistakes, "mistake");
    return unproven == 0
        ? found + "."
        : found
            + " found, and "
            + Words.count(unproven, "move")
            + " not judged ("
            + Phrases.MORE_TIME
            + ").";
  }
}
