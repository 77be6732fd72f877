package tictactoe.report;

import tictactoe.engine.Review;
import tictactoe.engine.Value;
import tictactoe.game.GameState;
import tictactoe.notation.Words;

/** A puzzle as it is set: the task and the board, but not the move. */
public record PuzzleReport(GameState state, Value value) implements Report {
  /** What to tell a player whose move has given the win away. */
  public static Report givenAway(Review.Step step) {
    String why = Screen.sentence(ReasonText.clause(step.reason()));
    return new Message(
        "Playing %s gives the win away: %s\nType 'undo' to take it back."
            .formatted(step.move().cell(), why));
  }

  @Override
  public String text(Style style, int width) {
    return "Puzzle (%s): you are %s. Win in %s.\n%s"
        .formatted(
            state.settings().geometry(),
            value.outcome(),
            Words.count(Phrases.winnersMoves(value), "move"),
            BoardReport.of(state).text(style, width));
  }

  @Override
  public Json json() {
    return Json.of(state.board()).with(value);
  }
}
