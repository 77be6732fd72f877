package tictactoe.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import tictactoe.notation.CellNotation;
import tictactoe.report.Style.Ink;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/** Draws a board. In colour, the last move and the winning lines stand out. */
record Grid(Board board, Optional<Cell> lastMove, Style style, int screenWidth) {
  /** Keeps a row's number from reading as a cell's. */
  private static final String GAP = "  ";

  /** With its number in each free cell. */
  String numbered() {
    int width = Integer.toString(board.geometry().cellCount()).length();
    return boxes(width + 2, List.of(cell -> alignRight(numberOrMark(cell), width + 1) + " "));
  }

  String compact() {
    return rows(
        1, "-".repeat(2 * board.geometry().columns() - 1), List.of(cell -> mark(cell).orElse(".")));
  }

  /**
   * Draws each cell as a box.
   *
   * @param lines what a box holds on each of its lines, filled out to the width
   */
  String boxes(int width, List<Function<Cell, String>> lines) {
    return rows(
        width,
        String.join("+", Collections.nCopies(board.geometry().columns(), "-".repeat(width))),
        lines);
  }

  /** Draws each cell on one line, with no rules between the rows. */
  String unruled(int width, Function<Cell, String> content) {
    return rows(width, "", List.of(content));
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
    return style == Style.COLOUR
        && board.verdict().lines().stream().anyMatch(line -> cell.isIn(line.mask()));
  }

  private String rows(int cellWidth, String rule, List<Function<Cell, String>> lines) {
    Geometry geometry = board.geometry();
    int margin = marginFor(cellWidth);
    List<String> text = new ArrayList<>();
    if (margin > 0) {
      text.add(" ".repeat(margin) + letters(cellWidth));
    }
    for (int row = 1; row <= geometry.rows(); row++) {
      if (row > 1 && !rule.isEmpty()) {
        text.add(" ".repeat(margin) + rule);
      }
      String label = margin > 0 ? style.paint(Ink.FAINT, Integer.toString(row)) + GAP : "";
      for (Function<Cell, String> content : lines) {
        StringJoiner line = new StringJoiner("|", alignRight(label, margin), "");
        for (int column = 1; column <= geometry.columns(); column++) {
          line.add(content.apply(geometry.cellAt(row, column)));
        }
        text.add(line.toString().stripTrailing());
        label = "";
      }
    }
    return String.join("\n", text);
  }

  /** The room for the rows' numbers, or 0 if there are to be neither numbers nor letters. */
  private int marginFor(int cellWidth) {
    Geometry geometry = board.geometry();
    int margin = Integer.toString(geometry.rows()).length() + GAP.length();
    boolean fits = margin + geometry.columns() * (cellWidth + 1) - 1 <= screenWidth;
    return style.showsLettersOn(geometry) && fits ? margin : 0;
  }

  private String letters(int cellWidth) {
    String letters =
        IntStream.rangeClosed(1, board.geometry().columns())
            .mapToObj(CellNotation::letterOf)
            .collect(joining(" ".repeat(cellWidth)));
    return " ".repeat(cellWidth / 2) + style.paint(Ink.FAINT, letters);
  }
}
