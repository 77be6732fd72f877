package tictactoe.report;

import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;

/** A puzzle as it is set: the task and the board, but not the move. */
public record PuzzleReport(GameState state, Value value) implements Report {
  /** What to tell a player after whose move the win is gone, or is no longer proven. */
  public static Report afterSlip(Review.Step step) {
    Cell cell = step.move().cell();
    String why = Screen.sentence(ReasonText.clause(step.reason()));
    String slip =
        step.after() == Outcome.UNKNOWN
            ? "No win is proven after " + cell + ". "
            : "Playing " + cell + " gives the win away: " + why + "\n";
    return new Message(slip + "Type 'undo' to take it back.");
  }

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
