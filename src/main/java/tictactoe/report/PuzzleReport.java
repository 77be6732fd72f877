package tictactoe.report;

import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.notation.Words;

/** A puzzle as it is set: the task and the board, but not the move. */
public record PuzzleReport(GameState state, Value value) implements Report {
  @Override
  public String text(Style style, int width) {
    String moves = Words.count(Phrases.winnersMoves(value), "move");
    String task =
        "Puzzle (%s): you are %s. Win in %s.\n"
            .formatted(state.settings().geometry(), value.outcome(), moves);
    return task + BoardReport.of(state).text(style, width);
  }

  @Override
  public Json json() {
    return Json.of(state.board()).with(value);
  }
}
