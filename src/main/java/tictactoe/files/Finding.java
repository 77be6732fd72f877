package tictactoe.files;

import tictactoe.rules.Board;

/** What one row of a file of boards turned out to be. */
sealed interface Finding {
  /** Only blank fields. */
  record Blank() implements Finding {}

  /**
   * A board, and where it stood.
   *
   * @param column its first column, counting from 1
   * @param spread whether it has a field for each cell
   * @param width the number of fields in the row
   */
  record Found(Board board, int column, boolean spread, int width) implements Finding {
    /** A slip in the first or last cell can make a label next to the board pass for a cell. */
    boolean isShiftedFrom(Found other) {
      return spread && other.spread && width == other.width && column != other.column;
    }
  }

  /** Meant as a board, but mistyped or ambiguous. */
  record Faulty(String problem) implements Finding {}

  /** Nothing like a board: before the first one, a title or a header. */
  record Other() implements Finding {}
}
