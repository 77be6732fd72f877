package tictactoe.game;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Cell;

/**
 * How a game came to be where it is.
 *
 * @param loadedMoves the moves that it had, if it was loaded or resumed
 * @param helped whether a person has moved for the computer's side
 */
public record Origin(GameId id, Optional<List<Cell>> loadedMoves, boolean helped) {
  static Origin begunHere() {
    return new Origin(GameId.next(), Optional.empty(), false);
  }
}
