package tictactoe.report;

import tictactoe.engine.Hint;
import tictactoe.engine.Outcome;
import tictactoe.rules.Position;

/** One move, and why. */
public record HintReport(Position position, Hint hint) implements Report {

  @Override
  public String text(Style style, int width) {
    String cell = new CellNames(position.geometry(), style).of(hint.cell());
    String advice = "Try " + cell + ": " + ReasonText.clause(hint.reason()) + caveat();
    return SolutionReport.headline(position, hint.value())
        + "\n"
        + Screen.wrap(Screen.sentence(advice), width);
  }

  @Override
  public Json json() {
    return Json.of(position.board())
        .with("cell", hint.cell())
        .with("reason", ReasonText.of(hint.reason()) + caveat())
        .with(hint.value());
  }

  private String caveat() {
    return hint.value().outcome() == Outcome.UNKNOWN ? " (a guess, not proven best)" : "";
  }
}
