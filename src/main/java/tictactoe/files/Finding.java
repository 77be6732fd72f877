package tictactoe.files;

import tictactoe.rules.Board;

/** What one row of a file of boards turned out to be. */
sealed interface Finding {
  /** Only blank fields. */
  record Blank() implements Finding {}

  record Found(Board board) implements Finding {}

  /** Meant as a board, but mistyped or ambiguous. */
  record Faulty(String problem) implements Finding {}

  /** Nothing like a board: before the first one, a title or a header. */
  record Other() implements Finding {}
}
