package tictactoe.report;

import tictactoe.engine.Review.Step;
import tictactoe.game.GameState;

/** A move as it is set again: what was played and what that was, but not the better move. */
public record RetryReport(Step step, GameState state) implements Report {
  @Override
  public String text(Style style, int width) {
    String who = state.settings().computer().isPresent() ? "You" : step.move().mark().toString();
    String cell = new CellNames(state.settings().geometry(), style).of(step.move().cell());
    return "%s played %s here, which %s\n".formatted(who, cell, StepText.task(step))
        + BoardReport.of(state).text(style, width);
  }

  @Override
  public Json json() {
    return Json.of(state.board());
  }
}
