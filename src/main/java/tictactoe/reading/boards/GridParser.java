package tictactoe.reading.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;

/**
 * Reads cells whose place on the board is known, as it is in JSON and in grids. There an empty cell
 * may also be blank, or hold its own number if every empty cell does.
 */
record GridParser(Geometry geometry, Signs signs) {
  private static final Pattern BAR = Pattern.compile("[|,;\\t\u2502\u2503\u2551]");
  private static final String OWN_NUMBER = "#";

  /** So many cells, the first of which has this number. */
  Optional<String> cells(List<String> texts, int first, int count) {
    StringBuilder cells = new StringBuilder();
    for (int i = 0; i < count && texts.size() == count; i++) {
      boolean ownNumber =
          signs.own().isEmpty() && texts.get(i).strip().equals(Integer.toString(first + i));
      cells.append(ownNumber ? OWN_NUMBER : signs.cell(texts.get(i)).orElse(""));
    }
    return Optional.of(cells.toString()).filter(read -> read.length() == count);
  }

  /** As {@link #cells}, from one text: packed, between bars, or between spaces. */
  Optional<String> row(String text, int first, int count) {
    Scan scan = signs.scan(text);
    return scan.isExactly(count)
        ? Optional.of(scan.cells())
        : ways(text, count).flatMap(texts -> cells(texts, first, count).stream()).findFirst();
  }

  Optional<Board> ofRows(List<String> rows) {
    if (rows.size() != geometry.rows()) {
      return Optional.empty();
    }
    int columns = geometry.columns();
    // Among rows such as 'x o x', the row 'x o' has lost a cell, and its space is none.
    boolean packed = rows.stream().allMatch(row -> row.length() == columns);
    StringBuilder cells = new StringBuilder();
    for (String text : rows) {
      if (packed || text.length() != columns || !text.contains(" ") || BAR.matcher(text).find()) {
        cells.append(row(text, cells.length() + 1, columns).orElse(""));
      }
    }
    return board(cells.toString());
  }

  Optional<Board> board(String cells) {
    return cells.length() != geometry.cellCount()
            || (cells.contains(OWN_NUMBER) && cells.contains("."))
        ? Optional.empty()
        : Optional.of(BoardNotation.parse(cells.replace(OWN_NUMBER, "."), geometry));
  }

  /** Whether a line has the shape of a row, whatever its signs, or is mostly cells. */
  boolean looksLikeRow(String line) {
    Scan scan = signs.scan(line);
    int longest = BAR.matcher(line).find() ? 5 : 2;
    return (scan.cells().length() > 1 && scan.cells().length() >= 2 * scan.strays().length())
        || ways(line, geometry.columns())
            .filter(texts -> texts.size() == geometry.columns())
            .anyMatch(texts -> texts.stream().allMatch(text -> text.strip().length() <= longest));
  }

  private static Stream<List<String>> ways(String text, int count) {
    if (BAR.matcher(text).find()) {
      List<String> pieces = List.of(BAR.split(text.replaceAll("^\\(|\\)$", ""), -1));
      boolean framed =
          pieces.size() == count + 2 && (pieces.get(0) + pieces.get(count + 1)).isBlank();
      return Stream.of(framed ? pieces.subList(1, count + 1) : pieces);
    }
    List<String> letters = text.codePoints().mapToObj(Character::toString).toList();
    boolean onlySigns =
        letters.stream().allMatch(letter -> letter.isBlank() || !Scan.of(letter).isExactly(0));
    return Stream.of(onlySigns ? letters : List.of(), List.of(text.strip().split("\\s+", -1)));
  }
}
