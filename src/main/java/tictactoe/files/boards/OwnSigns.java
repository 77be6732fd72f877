package tictactoe.files.boards;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/**
 * The three signs that {@code --marks} gives, in any letter case. Nothing else is a cell.
 *
 * @param signs those of X, O and the empty cell, in that order
 */
record OwnSigns(List<String> signs) implements Signs {
  private static final String CELLS = "xo.";
  private static final String SPACE = " ";
  private static final String BETWEEN_CELLS = ",;|/\"'`()[]{}";

  static OwnSigns parse(String text) {
    List<String> signs =
        Stream.of(text.toLowerCase(Locale.ROOT).split(",", -1))
            .map(String::strip)
            .map(sign -> sign.isEmpty() || sign.equals("space") ? SPACE : sign)
            .toList();
    if (signs.size() != CELLS.length()
        || Set.copyOf(signs).size() < signs.size()
        || signs.subList(0, 2).contains(SPACE)) {
      throw BadText.isNot(
          text, "three different signs", "give those of X, O and empty, as in 1,-1,0 or x,o,space");
    }
    return new OwnSigns(signs);
  }

  @Override
  public Scan scan(String text) {
    if (!blankIsEmpty() || !text.contains(",")) {
      return scanPacked(text.toLowerCase(Locale.ROOT));
    }
    // In a list, the space after a comma is no cell.
    StringBuilder cells = new StringBuilder();
    StringBuilder strays = new StringBuilder();
    for (String item : text.split(",", -1)) {
      Scan scan = scan(item.replace(SPACE, ""));
      cells.append(scan.isExactly(0) ? "." : scan.cells());
      strays.append(scan.strays());
    }
    return new Scan(cells.toString(), strays.toString());
  }

  @Override
  public boolean blankIsEmpty() {
    return signs.contains(SPACE);
  }

  @Override
  public Board board(String text, Geometry geometry) {
    Scan scan = scan(text);
    if (!scan.isExactly(geometry.cellCount())) {
      throw BadText.isNot(
          text,
          "a " + geometry.size() + " board",
          "it needs %s of the signs that --marks gives, and no others"
              .formatted(geometry.cellCount()));
    }
    return BoardNotation.parse(scan.cells(), geometry);
  }

  private Scan scanPacked(String text) {
    StringBuilder cells = new StringBuilder();
    StringBuilder strays = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int sign = longestSignAt(text, at);
      char c = text.charAt(at);
      if (sign >= 0) {
        cells.append(CELLS.charAt(sign));
      } else if (!Character.isWhitespace(c) && BETWEEN_CELLS.indexOf(c) < 0) {
        strays.append(c);
      }
      at += sign >= 0 ? signs.get(sign).length() : 1;
    }
    return new Scan(cells.toString(), strays.toString());
  }

  private int longestSignAt(String text, int at) {
    int longest = -1;
    for (int i = 0; i < signs.size(); i++) {
      if (text.startsWith(signs.get(i), at)
          && (longest < 0 || signs.get(i).length() > signs.get(longest).length())) {
        longest = i;
      }
    }
    return longest;
  }
}
