package tictactoe.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** Draws a board. In colour, the last move and the winning lines stand out. */
record Grid(Board board, Optional<Cell> lastMove, Style style) {

  /** With its number in each free cell. */
  String numbered() {
    int width = Integer.toString(board.geometry().cellCount()).length();
    return boxes(width + 2, List.of(cell -> alignRight(numberOrMark(cell), width + 1) + " "));
  }

  String compact() {
    return rows(
        "-".repeat(2 * board.geometry().columns() - 1), List.of(cell -> mark(cell).orElse(".")));
  }

  /**
   * Draws each cell as a box.
   *
   * @param lines what a box holds on each of its lines, filled out to the width
   */
  String boxes(int width, List<Function<Cell, String>> lines) {
    return rows(
        String.join("+", Collections.nCopies(board.geometry().columns(), "-".repeat(width))),
        lines);
  }

  /** Draws each cell on one line, with no rules between the rows. */
  String unruled(Function<Cell, String> content) {
    return rows("", List.of(content));
  }

  String numberOrMark(Cell cell) {
    return mark(cell).orElseGet(() -> style.paint(Ink.FAINT, cell.toString()));
  }

  private static String alignRight(String text, int width) {
    return " ".repeat(width - Style.width(text)) + text;
  }

  private Optional<String> mark(Cell cell) {
    return board
        .markAt(cell)
        .map(mark -> style.paint(Ink.of(mark), mark.symbol()))
        .map(text -> isInWinningLine(cell) ? style.paint(Ink.WINNING, text) : text)
        .map(text -> lastMove.equals(Optional.of(cell)) ? style.paint(Ink.LAST_MOVE, text) : text);
  }

  private boolean isInWinningLine(Cell cell) {
    return style != Style.PLAIN
        && board.verdict().lines().stream().anyMatch(line -> cell.isIn(line.mask()));
  }

  private String rows(String rule, List<Function<Cell, String>> lines) {
    Geometry geometry = board.geometry();
    List<String> text = new ArrayList<>();
    for (int row = 1; row <= geometry.rows(); row++) {
      if (row > 1 && !rule.isEmpty()) {
        text.add(rule);
      }
      for (Function<Cell, String> content : lines) {
        StringJoiner line = new StringJoiner("|");
        for (int column = 1; column <= geometry.columns(); column++) {
          line.add(content.apply(geometry.cellAt(row, column)));
        }
        text.add(line.toString().stripTrailing());
      }
    }
    return String.join("\n", text);
  }
}
