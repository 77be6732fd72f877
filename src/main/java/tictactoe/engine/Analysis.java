package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;

/**
 * A position's value and that of every move in it.
 *
 * @param options the moves, from best to worst
 * @param line one way for best play to go, as far as it is proven
 */
public record Analysis(Value value, List<Option> options, List<Move> line) {
  /** A move, with a value whose plies count the move itself. */
  public record Option(Cell cell, Value value, Reason reason) {}

  public Analysis {
    options = List.copyOf(options);
    line = List.copyOf(line);
  }

  /** The cells that are proven to be best. */
  public List<Cell> best() {
    return options.stream()
        .filter(option -> value.isExact() && option.value().equals(value))
        .map(Option::cell)
        .toList();
  }
}
