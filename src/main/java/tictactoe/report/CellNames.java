package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Line;
import tictactoe.rules.Move;

/** Tells cells by their numbers and, where the board is drawn with letters, by those too. */
record CellNames(Geometry geometry, Style style) {
  static final CellNames NUMBERS = new CellNames(Geometry.CLASSIC, Style.PLAIN);

  /** As in "28 (d4)", or "28". */
  String of(Cell cell) {
    return cell + aside(() -> lettered(cell));
  }

  /** As in "X 5". */
  String of(Move move) {
    return move.mark() + " " + of(move.cell());
  }

  /** As in "X 5, O 9". */
  String of(List<Move> moves) {
    return moves.stream().map(this::of).collect(joining(", "));
  }

  /** As in "1-2-3-4 (a1 to d1)", or "1-2-3-4". */
  String of(Line line) {
    List<Cell> cells = line.cells();
    return line
        + aside(() -> lettered(cells.get(0)) + " to " + lettered(cells.get(cells.size() - 1)));
  }

  String and(List<Cell> cells) {
    return Words.and(cells.stream().map(this::of).toList());
  }

  String or(List<Cell> cells) {
    return Words.or(cells.stream().map(this::of).toList());
  }

  private String lettered(Cell cell) {
    return CellNotation.lettered(cell, geometry);
  }

  private String aside(Supplier<String> letters) {
    return style.showsLettersOn(geometry) ? " (" + letters.get() + ")" : "";
  }
}
