package tictactoe.notation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** Boards as text: written one way, and read in the many ways that people type and paste them. */
public final class BoardNotation {
  private static final String HOW = "write x, o, or '.' for an empty cell";

  /** With other separators about, there is no telling which of them ends a row. */
  private static final Pattern SLASHED_ROWS = Pattern.compile("\\s*+[^\\s,;|/]*+/[^\\s,;|]*+\\s*+");

  private static final Pattern QUOTED = Pattern.compile("([\"'])([^\"']*+)\\1");

  private BoardNotation() {}

  /** As in {@code xoxo.ox.x}. */
  public static String format(Board board) {
    StringBuilder text = new StringBuilder();
    for (int number = 1; number <= board.geometry().cellCount(); number++) {
      text.append(board.markAt(new Cell(number)).map(Mark::symbol).orElse("."));
    }
    return text.toString();
  }

  public static Board parse(String typed, Geometry geometry) {
    String text = typed.contains(" ") ? withDotsInQuotedRows(typed, geometry) : typed;
    Scan scan = Scan.of(text);
    if (!scan.strays().isEmpty()) {
      throw refusalOf(scan.strays(), text);
    }
    Scan fitting = scan.isExactly(geometry.cellCount()) ? scan : Scan.of(text, true);
    if (!fitting.isExactly(geometry.cellCount())) {
      String found = Words.count(scan.cells().length(), "cell");
      throw new BadText(
          "Found %s, but a %s board needs %s; %s, or run 'new --size' for another size."
              .formatted(found, geometry.size(), geometry.cellCount(), HOW));
    }
    requireWholeRows(text, geometry);
    return toBoard(fitting.cells(), geometry);
  }

  /** What one cell holds: a mark, or nothing. */
  public static Optional<Mark> parseContent(String text) {
    Scan scan = Scan.of(text);
    if (!scan.isExactly(1)) {
      throw BadText.isNot(text, "a mark", HOW);
    }
    return Words.mark(scan.cells());
  }

  private static BadText refusalOf(String strays, String board) {
    if (strays.chars().anyMatch(Character::isDigit)) {
      return new BadText("Digits in a board are ambiguous (0 can mean O or empty); " + HOW + ".");
    }
    String stray = Character.toString(strays.codePointAt(0));
    return BadText.isNot(stray, "a cell in the board " + Excerpt.of(board), HOW);
  }

  /** Spaces are empty cells where each row has quotes and just the right length. */
  private static String withDotsInQuotedRows(String text, Geometry geometry) {
    List<String> rows = QUOTED.matcher(text).results().map(row -> row.group(2)).toList();
    boolean fits =
        rows.size() == geometry.rows()
            && rows.stream().allMatch(row -> row.length() == geometry.columns());
    return fits
        ? QUOTED
            .matcher(text)
            .replaceAll(row -> Matcher.quoteReplacement(row.group().replace(' ', '.')))
        : text;
  }

  /** Rows of the wrong length would be reflowed into a board that nobody meant. */
  private static void requireWholeRows(String text, Geometry geometry) {
    if (!text.contains("/") || !SLASHED_ROWS.matcher(text).matches()) {
      return;
    }
    List<Integer> lengths =
        Stream.of(text.split("/")).map(row -> Scan.of(row).cells().length()).toList();
    boolean betweenCells = lengths.stream().allMatch(length -> length <= 1);
    if (!betweenCells && lengths.stream().anyMatch(length -> length % geometry.columns() != 0)) {
      throw new BadText(
          "The slashes in %s do not fit a %s board; give each row %s cells."
              .formatted(Excerpt.of(text), geometry.size(), geometry.columns()));
    }
  }

  private static Board toBoard(String cells, Geometry geometry) {
    long xs = 0;
    long os = 0;
    for (int i = 0; i < cells.length(); i++) {
      xs |= cells.charAt(i) == 'x' ? 1L << i : 0;
      os |= cells.charAt(i) == 'o' ? 1L << i : 0;
    }
    return new Board(geometry, xs, os);
  }
}
