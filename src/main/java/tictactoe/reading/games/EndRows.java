package tictactoe.reading.games;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tictactoe.notation.Excerpt;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Row;

/**
 * Hands on the rows of a table, but reports a bare number at either end that may be a count or a
 * total. The 125 of "Total,125" is three moves only where games are written so, as in "1,14253",
 * and not even there below 125 of them.
 */
final class EndRows {
  private final Layout layout;
  private final MoveLists lists;
  private final ReadLog<?> log;
  private final Predicate<Row> isMisshapen;
  private final Consumer<Row> onRow;
  private final boolean startsWithBareNumber;

  /** The first row, if it was taken for a game. Only the end shows whether it counts the others. */
  private Optional<Row> possibleCount = Optional.empty();

  /** The latest row, if it would be no game as the last. It waits to see whether another comes. */
  private Optional<Row> possibleTotal = Optional.empty();

  private Optional<Row> previous = Optional.empty();

  /** A misshapen row is handed on wherever it stands, to be reported for that. */
  EndRows(
      Layout layout,
      MoveLists lists,
      ReadLog<?> log,
      Predicate<Row> isMisshapen,
      Consumer<Row> onRow) {
    this.layout = layout;
    this.lists = lists;
    this.log = log;
    this.isMisshapen = isMisshapen;
    this.onRow = onRow;
    startsWithBareNumber = layout.startsWithBareNumber();
  }

  void accept(Row row) {
    boolean isFirst = previous.isEmpty() && row.equals(layout.firstRow());
    if (isFirst && layout.startsWithCount()) {
      report(row, "first", "a count");
    } else {
      possibleTotal.ifPresent(onRow);
      possibleTotal = Optional.of(row).filter(this::mayBeTotal);
      if (possibleTotal.isEmpty()) {
        onRow.accept(row);
      }
      if (isFirst) {
        possibleCount = Optional.of(row);
      }
    }
    previous = Optional.of(row);
  }

  void finish() {
    possibleTotal.ifPresent(last -> report(last, "last", "a total"));
    possibleCount
        .filter(this::countsTheGamesBelow)
        .ifPresent(
            first ->
                report(
                    first,
                    "first",
                    "the count of the games below it, though it was replayed as one"));
  }

  private boolean mayBeTotal(Row row) {
    if (!layout.isBareNumber(row) || isMisshapen.test(row)) {
      return false;
    }
    return !(gamesAreBare() && isBareGame(row)) || totalsTheGamesAbove(row);
  }

  /**
   * A short first game had to be put in brackets, so the row above speaks in its place. Not
   * otherwise, or "X wins,156" would make a game of "Total,298".
   */
  private boolean gamesAreBare() {
    return startsWithBareNumber
        || (layout.startsWithShortGameInBrackets()
            && previous.filter(this::isBareGame).isPresent());
  }

  private boolean isBareGame(Row row) {
    return layout.isBareNumber(row) && lists.tryOut(layout.valueOf(row)).isList();
  }

  private boolean countsTheGamesBelow(Row row) {
    return layout.isNumber(row, log.records() - 1);
  }

  /** A file may have both, and the count is then no game to add to the total. */
  private boolean totalsTheGamesAbove(Row row) {
    boolean hasCount = possibleCount.filter(this::countsTheGamesBelow).isPresent();
    return layout.isNumber(row, log.records() - (hasCount ? 1 : 0));
  }

  private void report(Row row, String place, String what) {
    log.fault(
        row.line(),
        "The %s row, %s, may be %s; put # before it or, if it is a game, put the number in [brackets]."
            .formatted(place, Excerpt.of(row.text()), what));
  }
}
