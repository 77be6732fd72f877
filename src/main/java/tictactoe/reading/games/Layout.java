package tictactoe.reading.games;

import static java.util.Collections.unmodifiableMap;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.rules.Board;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * One way to read a table: a separator and some columns, with what it yields on the sample.
 *
 * @param columns from 0
 * @param namedHeader the row that has the names which the user gave, if they gave any
 * @param headings the rows above the first that was meant as a game
 * @param games what it reads of each row below those, in order
 */
record Layout(
    Table table,
    List<Integer> columns,
    Optional<Row> namedHeader,
    List<Row> headings,
    Map<Row, Playout> games) {
  /** A line that is all within one pair of quotes. */
  private static final Pattern ONE_FIELD = Pattern.compile("\\s*+\"(?:[^\"]++|\"\")*+\"?\\s*+");

  private static final Pattern BARE_NUMBER = Pattern.compile("\\s*+(\\d++)(\\.\\d++)?\\s*+");

  /** As a spreadsheet saves a count above wider rows: "12,,,,". */
  private static final Pattern PADDED_NUMBER = Pattern.compile(BARE_NUMBER.pattern() + "[\\s,;]*+");

  /** Among the many ranges of a table, one may find a whole game or two by chance. */
  private static final int GAMES_TO_PROVE_RANGE = 3;

  /** Reads the sample in this way. */
  static Layout tryOut(
      Table table, List<Integer> columns, Optional<Row> namedHeader, MoveLists lists) {
    long top = namedHeader.map(Row::line).orElse(0L);
    List<Row> rows = table.contentRows().filter(row -> row.line() > top).toList();
    List<Row> headings = new ArrayList<>();
    Map<Row, Playout> games = new LinkedHashMap<>();
    for (int i = 0; i < rows.size() && games.size() < Table.SAMPLE; i++) {
      Row row = rows.get(i);
      Playout game = lists.tryOut(valueOf(row, table, columns));
      if (games.isEmpty() && Headings.isHeading(rows, i, game, lists)) {
        headings.add(row);
      } else {
        games.put(row, game);
      }
    }
    // Files that were joined have their header again.
    games
        .entrySet()
        .removeIf(
            it ->
                it.getKey().text().equals(textOfLast(headings))
                    && !CellRows.isGame(it.getKey(), it.getValue(), lists));
    return new Layout(table, columns, namedHeader, List.copyOf(headings), unmodifiableMap(games));
  }

  /** The text of one column, or a list of those of several. */
  static JsonNode fieldsOf(Row row, List<Integer> columns) {
    ArrayNode fields = JsonNodeFactory.instance.arrayNode();
    columns.forEach(index -> fields.add(row.field(index)));
    return columns.size() == 1 ? fields.path(0) : fields;
  }

  JsonNode valueOf(Row row) {
    return valueOf(row, table, columns);
  }

  private static JsonNode valueOf(Row row, Table table, List<Integer> columns) {
    // The quotes in '"2,2", "1,1"' are those of its moves, and not of one field.
    boolean asWritten = isWholeLines(table, columns) && !ONE_FIELD.matcher(row.text()).matches();
    return asWritten ? JsonNodeFactory.instance.stringNode(row.text()) : fieldsOf(row, columns);
  }

  /** Whether all that a row has in these columns is one number. */
  boolean isBareNumber(Row row) {
    return BARE_NUMBER.matcher(textIn(row)).matches();
  }

  /** Whether it is that number, as a program or a spreadsheet would write it. */
  boolean isNumber(Row row, long number) {
    Matcher padded = PADDED_NUMBER.matcher(textIn(row));
    return padded.matches() && padded.group(1).equals(Long.toString(number));
  }

  /**
   * The 125 of a first row is three moves only where the next game is written so, as "14253" is. A
   * 12 is too short to be taken for moves even there.
   */
  boolean startsWithCount() {
    Predicate<Row> isNumber = row -> PADDED_NUMBER.matcher(textIn(row)).matches();
    boolean isShort = !games.values().iterator().next().isList();
    return isNumber.test(firstRow())
        && games.entrySet().stream()
            .skip(1)
            .filter(game -> game.getValue().legalMoves() > 0)
            .limit(1)
            .anyMatch(next -> isShort || !isNumber.test(next.getKey()));
  }

  /** Of its first game that has a move, and is no count. */
  boolean startsWithBareNumber() {
    return games.entrySet().stream()
        .skip(startsWithCount() ? 1 : 0)
        .filter(game -> !game.getValue().moves().isEmpty())
        .limit(1)
        .anyMatch(game -> isBareNumber(game.getKey()));
  }

  boolean startsWithShortGameInBrackets() {
    return textIn(firstRow()).strip().startsWith("[")
        && !games.values().iterator().next().isWhole();
  }

  private String textIn(Row row) {
    return isRange()
        ? columns.stream().map(row::field).collect(joining(" "))
        : row.field(columns.get(0));
  }

  /** Whether its separator is only in a title, so that it would be whole lines in disguise. */
  boolean splitsNothing() {
    return widest() == 1 && !Set.of(Separator.NONE, Separator.FRAME).contains(table.separator());
  }

  boolean isRange() {
    return columns.size() > 1;
  }

  boolean isWholeLines() {
    return isWholeLines(table, columns);
  }

  private static boolean isWholeLines(Table table, List<Integer> columns) {
    return table.separator() == Separator.NONE && columns.get(0) == 0;
  }

  /** The row of its first game, which it must have. */
  Row firstRow() {
    return games.keySet().iterator().next();
  }

  String lastHeading() {
    return textOfLast(headings);
  }

  private static String textOfLast(List<Row> headings) {
    return headings.isEmpty() ? "" : headings.get(headings.size() - 1).text();
  }

  /** The most fields in a row of its games. */
  int widest() {
    return games.keySet().stream().mapToInt(row -> row.fields().size()).max().orElse(0);
  }

  /** As in "columns 2 to 8, between commas". */
  String describe() {
    int widest = widest();
    return Column.describe(columns.stream().filter(it -> it < widest).toList())
        + ", between "
        + table.separator().plural;
  }

  long merit() {
    return Playout.merit(games.values());
  }

  /** The last board of each whole game, by line. */
  Map<Long, Board> wholeGames() {
    Map<Long, Board> ends = new HashMap<>();
    games.forEach(
        (row, game) -> {
          if (game.isWhole()) {
            ends.put(row.line(), game.lastBoard());
          }
        });
    return ends;
  }

  /** Whether at least half of its rows are whole games. */
  boolean isProven() {
    Collection<Board> ends = wholeGames().values();
    boolean range = isRange() && widest() > columns.get(1);
    int needed = range ? GAMES_TO_PROVE_RANGE : 1;
    return 2 * ends.size() >= games.size() && Set.copyOf(ends).size() >= needed;
  }

  /** In a column, a number of under five digits is an id or a count, and not moves run together. */
  boolean holdsLists() {
    return games.entrySet().stream()
        .filter(game -> game.getValue().isList() && game.getValue().moves().get(1).isCell())
        .map(game -> DataRecord.textOf(valueOf(game.getKey())).strip())
        .anyMatch(text -> isWholeLines() || !text.matches("\\d{1,4}"));
  }
}
