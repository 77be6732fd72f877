package tictactoe.files.boards;

import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/** The signs of the shell's own board notation. */
record UsualSigns() implements Signs {
  @Override
  public Scan scan(String text) {
    return Scan.of(text);
  }

  @Override
  public boolean blankIsEmpty() {
    return true;
  }

  @Override
  public Board board(String text, Geometry geometry) {
    return BoardNotation.parse(text, geometry);
  }
}
