package tictactoe.game;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Cell;

/**
 * How a game came to be where it is.
 *
 * @param token is shared by all the states of one game in this run; a first move makes a new one
 * @param loadedMoves the moves that it had, if it was loaded or resumed
 * @param helped whether a person has moved for the computer's side
 */
public record Origin(Object token, Optional<List<Cell>> loadedMoves, boolean helped) {
  static Origin begunHere() {
    return new Origin(new Object(), Optional.empty(), false);
  }
}
