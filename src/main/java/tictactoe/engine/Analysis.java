package tictactoe.engine;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.OptionalInt;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

/**
 * A position's value and that of every move in it.
 *
 * @param options the moves, from best to worst
 * @param line one way for best play to go, as far as it is proven
 * @param guesses a few moves that look good, if none is proven to be best
 */
public record Analysis(Value value, List<Option> options, List<Move> line, List<Cell> guesses) {
  /**
   * A move, with a value whose plies count the move itself.
   *
   * @param traps how many of the opponent's replies lose, if it draws and that is proven
   */
  public record Option(Cell cell, Value value, Reason reason, OptionalInt traps) {}

  public Analysis {
    options = List.copyOf(options);
    line = List.copyOf(line);
    guesses = List.copyOf(guesses);
  }

  /** The cells that are proven to be best. */
  public List<Cell> best() {
    return options.stream()
        .filter(option -> value.isExact() && option.value().equals(value))
        .map(Option::cell)
        .toList();
  }

  /** The best cells, unless they lose too. */
  public List<Cell> recommended(Mark mover) {
    return value.isWinFor(mover.other()) ? List.of() : best();
  }

  /** The moves from best to worst, and among draws those with more traps first. */
  public List<Option> ranked(Mark mover) {
    return options.stream()
        .sorted(
            comparing(Option::value, Value.bestFirstFor(mover))
                .thenComparingInt(option -> -option.traps().orElse(-1)))
        .toList();
  }
}
