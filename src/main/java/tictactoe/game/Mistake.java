package tictactoe.game;

import java.util.Optional;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.rules.Board;
import tictactoe.rules.Move;

/**
 * A person's move that is proven to have given away a win or a draw.
 *
 * @param board the one that it was played on
 * @param value what that board was worth
 */
public record Mistake(Board board, Move move, Outcome value) {
  /** The first that the review of this game has found. The computer's are passed over. */
  public static Optional<Mistake> firstIn(GameState game, Review review) {
    Board board = game.start();
    for (Review.Step step : review.steps()) {
      Move move = step.move();
      if (game.settings().isPerson(move.mark()) && step.mistake().orElse(false)) {
        return Optional.of(new Mistake(board, move, step.before()));
      }
      board = board.with(move.mark(), move.cell());
    }
    return Optional.empty();
  }
}
