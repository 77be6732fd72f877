package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.files.boards.TableRow.Place;
import tictactoe.files.boards.TableRows.Row;
import tictactoe.notation.BadText;
import tictactoe.rules.Board;

/** Settles how a table is laid out, from the first row that holds a board beyond doubt. */
final class LayoutFinder {
  /** The separator, the board's first column, and the number of fields. */
  record Layout(Separator separator, int column, int width) {}

  private final TableRows rows;
  private final Reading reading;
  private final Header header;

  /** The widths of the rows that could be read in two ways. One slip may hide that in another. */
  private final Set<Integer> doubtfulWidths = new HashSet<>();

  LayoutFinder(TableRows rows, Reading reading, Header header) {
    this.rows = rows;
    this.reading = reading;
    this.header = header;
  }

  /** The ways to split the next row, likeliest first. */
  List<Row> waysToSplit(String line) {
    List<Separator> possible = Separator.possibleIn(line);
    List<Row> splits = new ArrayList<>();
    for (Separator separator : possible) {
      try {
        Optional.of(rows.look(separator))
            .filter(row -> row.fields().size() > 1)
            .ifPresent(splits::add);
      } catch (BadText strayQuote) {
        // Of several separators, another may close it.
        if (possible.size() == 1) {
          throw strayQuote;
        }
      }
    }
    if (splits.size() > 1 && !line.contains("\"")) {
      splits.add(rows.look(Separator.MIXED));
    }
    return splits.isEmpty() ? waysWithoutSeparator(line) : splits;
  }

  /** The row is one field, or else spaces separate its fields. */
  private List<Row> waysWithoutSeparator(String line) {
    Row whole = rows.look(Separator.COMMA);
    if (!line.strip().contains(" ") || reading.signs().scan(" ").isExactly(1)) {
      return List.of(whole);
    }
    Row spaced = rows.look(Separator.SPACE);
    return whole.fields().size() == 1 ? List.of(whole, spaced) : List.of(spaced);
  }

  /**
   * The layout of a row that holds a board.
   *
   * @throws BadText if the row leaves room for doubt
   */
  Optional<Layout> settle(List<Row> splits) {
    Map<Board, Layout> readings = new LinkedHashMap<>();
    Optional<BadText> doubt = Optional.empty();
    for (Row split : header.isAwaited() ? List.<Row>of() : splits) {
      boolean lastResort =
          split.separator() == Separator.MIXED || split.separator() == Separator.SPACE;
      try {
        if (readings.isEmpty() || !lastResort) {
          addReading(split, readings);
        }
      } catch (BadText problem) {
        doubt = doubt.or(() -> Optional.of(problem));
      }
    }
    if (readings.size() > 1) {
      throw new BadText(
          "Each separator in this row gives another board; quote its notes, or give --column N.");
    }
    if (readings.isEmpty() && doubt.isPresent()) {
      throw doubt.get();
    }
    return readings.values().stream().findFirst();
  }

  private void addReading(Row split, Map<Board, Layout> readings) {
    int width = split.fields().size();
    TableRow row = new TableRow(split.fields(), reading, header);
    Optional<Place> place;
    try {
      place = row.locate();
      place.ifPresent(row::requireNoRivalOf);
    } catch (BadText ambiguous) {
      doubtfulWidths.add(width);
      throw ambiguous;
    }
    if (place.isEmpty()) {
      return;
    }
    if (doubtfulWidths.contains(width)) {
      throw new BadText(
          "An earlier row like this one could be read in two ways; say where the board starts with --column N.");
    }
    if (header.answer().isPresent() && row.answer().isEmpty()) {
      throw new BadText(
          "This row has no column %s for the answer.".formatted(header.answer().getAsInt()));
    }
    readings.putIfAbsent(
        row.board(place.get()), new Layout(split.separator(), place.get().column(), width));
  }
}
