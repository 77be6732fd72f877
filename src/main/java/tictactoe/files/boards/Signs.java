package tictactoe.files.boards;

import tictactoe.notation.Scan;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** How a file spells X, O and the empty cell. */
public sealed interface Signs permits UsualSigns, OwnSigns {
  Signs USUAL = new UsualSigns();

  /** Reads {@code 1,-1,0} or {@code x,o,space}. */
  static Signs parse(String text) {
    return OwnSigns.parse(text);
  }

  Scan scan(String text);

  /** Whether a field with nothing in it is an empty cell. */
  boolean blankIsEmpty();

  /**
   * Reads a whole board.
   *
   * @throws BadText if the text is none
   */
  Board board(String text, Geometry geometry);
}
