package tictactoe.report;

import tictactoe.engine.Hint;
import tictactoe.engine.Outcome;
import tictactoe.rules.Position;

/** One move, and why. */
public record HintReport(Position position, Hint hint) implements Report {
  @Override
  public String text(Style style) {
    return SolutionReport.headline(position, hint.value())
        + "\nTry "
        + hint.cell()
        + ": it "
        + reason()
        + ".";
  }

  @Override
  public Json json() {
    return Json.of(position.board())
        .with("cell", hint.cell())
        .with("reason", reason())
        .with(hint.value());
  }

  private String reason() {
    boolean guess = hint.value().outcome() == Outcome.UNKNOWN;
    return Phrases.of(hint.reason()) + (guess ? " (a guess, not proven best)" : "");
  }
}
