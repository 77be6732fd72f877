package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Scan;
import tictactoe.rules.Board;

/** The fields of one row, and the board among them: one field, or a run of one-cell fields. */
final class TableRow {
  private static final Scan ANSWER = new Scan("", "?");
  private static final String SAY_WHERE = "; say where the board starts with --column N.";

  /** Where a board is. Columns count from 1, and a board in one field has a width of 1. */
  record Place(int column, int width) {
    int after() {
      return column + width;
    }
  }

  private final List<String> fields;
  private final List<Scan> scans = new ArrayList<>();
  private final Reading reading;
  private final Header header;
  private final int cellCount;

  TableRow(List<String> fields, Reading reading, Header header) {
    this.fields = fields;
    this.reading = reading;
    this.header = header;
    cellCount = reading.cellCount();
    for (String field : fields) {
      scans.add(header.answer().orElse(0) == scans.size() + 1 ? ANSWER : scan(field));
    }
  }

  /**
   * Finds the board, at the column given if there is one.
   *
   * @throws BadText if there is more than one way to read it
   */
  Optional<Place> locate() {
    if (header.board().isPresent()) {
      int column = header.board().getAsInt();
      return placeAt(column)
          .map(place -> new Place(column, Math.min(place.width(), cellCount)))
          .filter(this::isMoreThanBlanks);
    }
    List<Place> places = new ArrayList<>();
    for (int column = 1; column <= fields.size(); column++) {
      if (!isCell(column - 1) || !isCell(column)) {
        placeAt(column).filter(this::isMoreThanBlanks).ifPresent(places::add);
      }
    }
    if (places.size() > 1) {
      throw twoBoards(places.get(0).column(), places.get(1).column());
    }
    if (places.size() == 1 && places.get(0).width() > cellCount) {
      Place run = places.get(0);
      throw new BadText(
          "Columns %s to %s are %s cells, but a board has %s%s"
              .formatted(run.column(), run.after() - 1, run.width(), cellCount, SAY_WHERE));
    }
    return places.stream().findFirst();
  }

  /** Refuses a board that has a mistyped one beside it, as either may be the one that is meant. */
  void requireNoRivalOf(Place place) {
    for (int column = 1; column <= fields.size() && header.board().isEmpty(); column++) {
      Scan scan = scans.get(column - 1);
      boolean nearly =
          scan.cells().length() >= cellCount - 1
              && scan.cells().length() <= cellCount + 1
              && scan.strays().length() <= 1;
      if (column != place.column() && nearly && scan.hasMark()) {
        throw twoBoards(Math.min(column, place.column()), Math.max(column, place.column()));
      }
    }
  }

  Board board(Place place) {
    if (place.width() == 1) {
      return reading.signs().board(fields.get(place.column() - 1), reading.geometry());
    }
    String text = String.join("", fields.subList(place.column() - 1, place.after() - 1));
    // The first cell of 'cells=[x,o,...],' is no cell, and the blank after the list is none either.
    if (text.chars().map(c -> c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0).sum()
        != 0) {
      throw new BadText(
          "These cells are only part of a list; put the list in quotes, or give --format json.");
    }
    StringBuilder cells = new StringBuilder();
    for (Scan scan : scans.subList(place.column() - 1, place.after() - 1)) {
      cells.append(scan.isExactly(0) ? "." : scan.cells());
    }
    return BoardNotation.parse(cells.toString(), reading.geometry());
  }

  /** The answer, if one is wanted and the row is long enough to have it. */
  Optional<String> answer() {
    int column = header.answer().orElse(0);
    return column >= 1 && column <= fields.size()
        ? Optional.of(fields.get(column - 1))
        : Optional.empty();
  }

  /** Whether a field next to the board would pass for a cell if the row lost or gained one. */
  boolean isCrowdedAround(Place place) {
    return header.answer().isPresent() || isCell(place.column() - 1) || isCell(place.after());
  }

  private Optional<Place> placeAt(int column) {
    if (column <= scans.size() && scans.get(column - 1).isExactly(cellCount)) {
      return Optional.of(new Place(column, 1));
    }
    int width = 0;
    while (isCell(column + width)) {
      width++;
    }
    return width < cellCount ? Optional.empty() : Optional.of(new Place(column, width));
  }

  private boolean isMoreThanBlanks(Place place) {
    return !scans.subList(place.column() - 1, place.after() - 1).stream()
        .allMatch(scan -> scan.isExactly(0));
  }

  private boolean isCell(int column) {
    if (column < 1 || column > scans.size()) {
      return false;
    }
    Scan scan = scans.get(column - 1);
    return scan.isExactly(1) || (scan.isExactly(0) && reading.signs().blankIsEmpty());
  }

  /** Where a space is a sign, it is still only padding around a single cell. */
  private Scan scan(String field) {
    Scan whole = reading.signs().scan(field);
    String bare = field.strip();
    return whole.isExactly(cellCount) || bare.length() == field.length()
        ? whole
        : reading.signs().scan(bare);
  }

  private static BadText twoBoards(int first, int second) {
    return new BadText(
        "There are boards at columns %s and %s%s".formatted(first, second, SAY_WHERE));
  }
}
