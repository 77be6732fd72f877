package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Cell;

/**
 * What was proven about a position.
 *
 * @param cell a move that achieves the value, unless that is unknown
 * @param best every best cell, or none if they are not all proven
 */
public record Solution(Value value, Optional<Cell> cell, List<Cell> best) {
  public Solution {
    best = List.copyOf(best);
  }
}
