package tictactoe.files.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;

/**
 * Reads cells and rows whose place on the board is known, as it is in JSON and in grids. There an
 * empty cell may also be blank or hold its own number. Results are in the board notation.
 */
record CellRows(Reading reading) {
  private static final Pattern BAR = Pattern.compile("[|,;\\t\u2502\u2503\u2551]");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  Optional<String> cell(String text, int number) {
    String bare = text.strip();
    Scan scan = reading.signs().scan(bare);
    if (scan.isExactly(1)) {
      return Optional.of(scan.cells());
    }
    boolean blank = scan.isExactly(0) && reading.signs().blankIsEmpty();
    boolean ownNumber = reading.hasUsualSigns() && bare.equals(Integer.toString(number));
    return blank || ownNumber ? Optional.of(".") : Optional.empty();
  }

  /** So many cells, the first of which has this number. */
  Optional<String> cells(List<String> texts, int first, int count) {
    if (texts.size() != count) {
      return Optional.empty();
    }
    StringBuilder cells = new StringBuilder();
    for (String text : texts) {
      Optional<String> cell = cell(text, first + cells.length());
      if (cell.isEmpty()) {
        return Optional.empty();
      }
      cells.append(cell.get());
    }
    return Optional.of(cells.toString());
  }

  /** As {@link #cells}, from one text: packed, between bars, or between spaces. */
  Optional<String> row(String text, int first, int count) {
    Scan scan = reading.signs().scan(text);
    if (scan.isExactly(count)) {
      return Optional.of(scan.cells());
    }
    return ways(text, count).flatMap(texts -> cells(texts, first, count).stream()).findFirst();
  }

  /** The board of these rows. */
  Optional<Board> board(List<String> rows) {
    int columns = reading.geometry().columns();
    // Among rows such as 'x o x', the row 'x o' has lost a cell, and its space is none.
    boolean packed = rows.stream().allMatch(row -> row.length() == columns);
    StringBuilder cells = new StringBuilder();
    for (String text : rows) {
      if (!packed && text.length() == columns && text.contains(" ") && !BAR.matcher(text).find()) {
        return Optional.empty();
      }
      cells.append(row(text, cells.length() + 1, columns).orElse(""));
    }
    return rows.size() == reading.geometry().rows() ? toBoard(cells.toString()) : Optional.empty();
  }

  Optional<Board> toBoard(String cells) {
    return cells.length() == reading.cellCount()
        ? Optional.of(BoardNotation.parse(cells, reading.geometry()))
        : Optional.empty();
  }

  /**
   * Whether a line has the shape of a row, whatever its signs, or is all cells but too few or many.
   */
  boolean looksLikeRow(String line) {
    int columns = reading.geometry().columns();
    Scan scan = reading.signs().scan(line);
    boolean barred = BAR.matcher(line).find();
    return (scan.cells().length() > 1 && scan.cells().length() >= 2 * scan.strays().length())
        || ways(line, columns)
            .anyMatch(
                texts ->
                    texts.size() == columns
                        && texts.stream()
                            .allMatch(text -> text.strip().length() <= (barred ? 5 : 2)));
  }

  private static Stream<List<String>> ways(String text, int count) {
    if (BAR.matcher(text).find()) {
      List<String> pieces = List.of(BAR.split(text, -1));
      boolean framed =
          pieces.size() == count + 2 && (pieces.get(0) + pieces.get(count + 1)).isBlank();
      return Stream.of(framed ? pieces.subList(1, count + 1) : pieces);
    }
    List<String> letters = text.codePoints().mapToObj(Character::toString).toList();
    boolean onlySigns =
        letters.stream().noneMatch(letter -> !letter.isBlank() && Scan.of(letter).isExactly(0));
    return Stream.of(onlySigns ? letters : List.of(), SPACES.splitAsStream(text.strip()).toList());
  }
}
