package tictactoe.report;

import tictactoe.game.GameState;
import tictactoe.game.Mistake;

/** A mistake as it is set again: the bad move and what it cost, but not the good one. */
public record RetryReport(Mistake mistake, GameState state) implements Report {
  @Override
  public String text(Style style, int width) {
    String who = state.settings().computer().isPresent() ? "You" : mistake.move().mark().toString();
    String cell = new CellNames(state.settings().geometry(), style).of(mistake.move().cell());
    String task =
        "%s played %s here, which gave away the %s. Find a better move.\n"
            .formatted(who, cell, Phrases.stake(mistake.value()));
    return task + BoardReport.of(state).text(style, width);
  }

  @Override
  public Json json() {
    return Json.of(state.board());
  }
}
