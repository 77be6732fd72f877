package tictactoe.reading.games;

import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Row;

/**
 * Rows of nothing but cells. They are games however much they look like headers: a program that
 * never sees a win plays {@code 1 2 3 4 5 6 7 8 9}, or {@code a1 b1 a2 b2 a3 b3}.
 */
final class CellRows {
  /** Its group is the separator. Between spaces, such a row is far likelier to be a game. */
  private static final Pattern NUMBERS_FROM_ZERO =
      Pattern.compile("[ \"|]*+0[ \"]*+([,;\\t|])(?:[\\d \"]|\\1)++");

  private static final Pattern ONE_NUMBER = Pattern.compile("\\W*+\\d++\\W*+");
  private static final Pattern SMALL_NUMBER = Pattern.compile("0?[1-9]\\d?");

  private CellRows() {}

  /** Whether the row has nothing else, or one of its fields is a list of nothing else. */
  static boolean hasOnlyCells(Row row, MoveLists lists) {
    return cellsIn(row.text(), lists) > 1
        || row.fields().stream()
            .anyMatch(field -> cellsIn(field, lists) >= MoveNotation.SHORTEST_CLEAR_LIST);
  }

  /**
   * Whether such a row is a game in this layout. Not if all that it would give is one good move, as
   * the header {@code c1,c2,c3} would in its second column.
   */
  static boolean isGame(Row row, Playout game, MoveLists lists) {
    return (game.moves().size() > 1 || !game.isLegal()) && hasOnlyCells(row, lists);
  }

  /** Whether the row, or one of its fields, counts up as a header might. */
  static boolean countsUp(Row row) {
    return Stream.concat(Stream.of(row.text()), row.fields().stream())
        .anyMatch(text -> new NumberedNames(text).countUp());
  }

  /** The one exception: a first {@code 0,1,2,...} above rows that all have as many fields. */
  static boolean isHeaderOfPandas(List<Row> rows, int index, MoveLists lists) {
    Row row = rows.get(index);
    // Above its row numbers pandas writes ",0,1". In a list of moves, that blank is no cell anyway.
    String names =
        lists.hasOneMoveInEachRow() ? row.text().replaceFirst("^[,;\\t]", "") : row.text();
    Matcher numbers = NUMBERS_FROM_ZERO.matcher(names);
    if (!numbers.matches() || !new NumberedNames(row.text()).countUp()) {
      return false;
    }
    char separator = numbers.group(1).charAt(0);
    // A layout of whole lines has not split them.
    ToLongFunction<Row> width =
        row.fields().size() > 1
            ? it -> it.fields().size()
            : it -> countOutsideQuotes(separator, it);
    List<Row> below = rows.subList(index + 1, rows.size());
    return rows.stream().limit(index).noneMatch(above -> above.text().equals(row.text()))
        && width.applyAsLong(row) > 0
        && !below.isEmpty()
        && below.stream().allMatch(it -> width.applyAsLong(it) == width.applyAsLong(row));
  }

  /** It is 0 if the text has anything else, or is one number, as a year is. */
  private static int cellsIn(String text, MoveLists lists) {
    List<WrittenMove> items = ONE_NUMBER.matcher(text).matches() ? List.of() : lists.itemsIn(text);
    return items.stream().allMatch(CellRows::isPlainCell) ? items.size() : 0;
  }

  /** As 5, b2 and Xb2 are, and a 10 that is off the board. The names m1 and X1 are not. */
  private static boolean isPlainCell(WrittenMove item) {
    return (item.mark().isEmpty() || !ONE_NUMBER.matcher(item.place()).matches())
        && (item.cell().isPresent() || SMALL_NUMBER.matcher(item.place()).matches());
  }

  private static long countOutsideQuotes(char sign, Row row) {
    return row.textOutsideQuotes().chars().filter(it -> it == sign).count();
  }
}
