package tictactoe.report;

import tictactoe.engine.Review.Step;
import tictactoe.game.GameState;
import tictactoe.game.Task;

/** A move as it is set again: what was played and what that was, but not the better move. */
public record RetryReport(Step step, GameState state) implements Report {
  @Override
  public String text(Style style, int width) {
    String who = state.settings().computer().isPresent() ? "You" : step.move().mark().toString();
    String cell = new CellNames(state.settings().geometry(), style).of(step.move().cell());
    return "%s played %s here, which %s. %s\n"
            .formatted(who, cell, StepText.whatItWas(step), request())
        + BoardReport.of(state).text(style, width);
  }

  @Override
  public Json json() {
    return Json.of(state.board());
  }

  private String request() {
    Task task = Task.at(step, state.isPuzzle());
    return switch (task) {
      case LONGEST_DEFENCE -> "Hold out as long as you can.";
      case QUICKEST_WIN -> step.isSlowWin() ? "Find a quicker one." : "Find the quickest win.";
      case SOUND_MOVE ->
          task.isMetBy(step)
              .map(good -> good ? "Play it again, or try another." : "Find a better move.")
              .orElse("See if another move does better.");
    };
  }
}
