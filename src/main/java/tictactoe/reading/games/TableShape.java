package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.notation.Brackets;
import tictactoe.notation.Excerpt;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.reading.Row;
import tictactoe.reading.RowSplitter;
import tictactoe.reading.Separator;

/** The first rows of a log as one separator splits them, and how well they then make a table. */
final class TableShape {
  private static final int SAMPLE = 200;
  private static final int LONG_SAMPLE = 10_000;
  private static final int ROWS_COMPARED = 20;
  private static final int COLUMNS_SHOWN = 5;

  private static final Pattern ONE_FIELD = Pattern.compile("\\s*+\"(?:[^\"]++|\"\")*+\"?\\s*+");

  final Separator separator;

  /** With the comments, as a header may be one. */
  private final List<Row> all = new ArrayList<>();

  /** The row that has the names which the user gave, if there are any. */
  final Optional<Row> namedHeader;

  /** Those that are no comment, blank or rule, and that come after the named header. */
  final List<Row> rows;

  /** The fields that hold the moves, from 0, or none if the header lacks their name. */
  final List<Integer> indexes;

  /** How many fields the named header has, or else most rows. */
  final int width;

  private final List<Row> body;
  private final int cutQuotes;

  TableShape(Lines text, Separator separator, Column column) {
    this.separator = separator;
    RowSplitter splitter = new RowSplitter(sample(text), separator, sign -> false);
    splitter.forEach(all::add, () -> {});
    cutQuotes = splitter.cutQuotes();
    namedHeader = column.hasNames() ? findHeader(column) : Optional.empty();
    long headerLine = namedHeader.map(Row::line).orElse(0L);
    rows = all.stream().filter(row -> row.line() > headerLine && Headers.hasContent(row)).toList();
    List<Row> belowTitles = rows.stream().dropWhile(Headers::hasOnlyWords).toList();
    body = belowTitles.isEmpty() ? rows : belowTitles;
    List<String> names = namedHeader.map(header -> Headers.names(header, rows)).orElse(List.of());
    indexes = column.in(names).orElse(List.of());
    width = names.isEmpty() ? usualWidth() : names.size();
  }

  /**
   * The separator on which the header and the rows agree. Without a header two may fit alike, as
   * both do in {@code 7;5,1,9}. The one that cuts a list to pieces is then a part of that list.
   */
  static TableShape find(Lines text, Column column, MoveNotation notation) {
    List<TableShape> shapes =
        Separator.possibleIn(sample(text).texts()).stream()
            .filter(separator -> separator != Separator.MIXED && separator != Separator.NONE)
            .map(separator -> new TableShape(text, separator, column))
            .filter(shape -> shape.width > 1 || shape.separator == Separator.FRAME)
            .toList();
    shapes = best(shapes, shape -> shape.indexes.isEmpty() ? 0 : 1);
    shapes = best(shapes, shape -> -shape.cutQuotes);
    shapes = best(shapes, shape -> shape.agreesWithHeader() ? 1 : 0);
    // In "ann v bot,5;1;9" the spaces fit every row, so the best fit is taken among the others.
    List<TableShape> signs =
        shapes.stream().filter(shape -> shape.separator != Separator.SPACE).toList();
    int most = signs.stream().mapToInt(TableShape::agreement).max().orElse(0);
    List<TableShape> fitting =
        shapes.stream().filter(shape -> 5 * shape.agreement() >= 4 * most).toList();
    TableShape lines = new TableShape(text, Separator.NONE, column);
    if (lines.namedHeader.isPresent() && fitting.stream().noneMatch(TableShape::agreesWithHeader)) {
      return lines;
    }
    return best(fitting, shape -> shape.longestList(notation)).stream()
        .filter(shape -> shape.agreesWithHeader() || shape.longestList(notation) > 0)
        .findFirst()
        .or(() -> fitting.stream().filter(signs::contains).min(comparingInt(shape -> shape.width)))
        .orElse(lines);
  }

  boolean hasSeveralColumns() {
    return indexes.size() > 1;
  }

  /** The nearest row or comment above the games that passes the test. */
  Optional<Row> lastAbove(List<Row> games, Predicate<Row> test) {
    return all.stream()
        .takeWhile(row -> !games.isEmpty() && row.line() < games.get(0).line())
        .filter(test)
        .reduce((above, below) -> below);
  }

  /** The fields of a row that hold its moves. */
  List<String> moves(Row row) {
    if (separator == Separator.NONE && indexes.equals(List.of(0))) {
      // The quotes in '"2,2", "1,1"' are those of its moves, and not of one field.
      return List.of(ONE_FIELD.matcher(row.text()).matches() ? row.field(0) : row.text());
    }
    return indexes.stream().filter(index -> index < row.fields().size()).map(row::field).toList();
  }

  List<WrittenMove> read(Row row, MoveNotation notation) {
    return hasSeveralColumns()
        ? notation.parse(moves(row))
        : notation.parse(String.join("", moves(row)));
  }

  /** What the table holds, for a user who has named the wrong column. */
  String describe() {
    return Stream.concat(namedHeader.stream(), rows.stream())
        .filter(row -> row.fields().size() > 1 || width == 1)
        .limit(2)
        .map(
            row ->
                IntStream.range(0, Math.min(row.fields().size(), COLUMNS_SHOWN))
                    .mapToObj(index -> (index + 1) + " " + Excerpt.of(row.field(index)))
                    .collect(
                        Collectors.joining(
                            ", ",
                            "\n  line " + row.line() + ": ",
                            row.fields().size() > COLUMNS_SHOWN ? ", ..." : "")))
        .collect(Collectors.joining());
  }

  /** A title such as "List of moves" may have the name too, so the lowest such line is taken. */
  private Optional<Row> findHeader(Column column) {
    Predicate<Row> hasNames = row -> column.in(row.fields()).isPresent();
    return all.stream()
        .filter(Headers::hasContent)
        .takeWhile(Headers::hasOnlyWords)
        .filter(hasNames)
        .reduce((above, below) -> above.text().equals(below.text()) ? above : below)
        .or(() -> all.stream().filter(hasNames).min(comparing(Row::isComment)));
  }

  private boolean agreesWithHeader() {
    if (namedHeader.isPresent()) {
      return 2 * agreement() > body.size();
    }
    // Any title has spaces, so between spaces a header needs more to show it.
    return rows.stream()
        .takeWhile(Headers::hasOnlyWords)
        .filter(row -> separator != Separator.SPACE || Headers.isSpacedHeader(row))
        .filter(row -> !row.text().contains(", ") || body.get(0).text().contains(", "))
        .mapToInt(row -> row.fields().size())
        .anyMatch(size -> hasSeveralColumns() ? size >= width : size == width);
  }

  /**
   * The most moves in a field that has nothing else, or 0 if too few to tell from a piece of a
   * list.
   */
  private int longestList(MoveNotation notation) {
    List<Row> some = body.stream().limit(ROWS_COMPARED).toList();
    Predicate<Row> uncut = row -> row.fields().stream().noneMatch(TableShape::endsWithinList);
    if (hasSeveralColumns()) {
      // A list that is cut, but only within those columns, can be joined again.
      return some.stream()
          .filter(
              row ->
                  notation.countCells(moves(row)) > 1
                      && !endsWithinList(indexes.get(0) == 0 ? "" : row.field(indexes.get(0) - 1)))
          .mapToInt(row -> uncut.test(row) ? 2 : 1)
          .max()
          .orElse(0);
    }
    return some.stream()
        .filter(uncut)
        .flatMap(row -> row.fields().stream())
        .filter(field -> !isShortNumber(field))
        .filter(field -> notation.countCells(field) >= MoveNotation.SHORTEST_CLEAR_LIST)
        .map(notation::parse)
        .filter(moves -> moves.stream().allMatch(WrittenMove::isCell))
        .mapToInt(List::size)
        .max()
        .orElse(0);
  }

  /** As the first fields of {@code ann [5, 1]} and {@code ann: 5, 1} do between commas. */
  private static boolean endsWithinList(String field) {
    return Brackets.leftOpen(field) > 0 || field.matches(".*: +\\d+");
  }

  /** Such a number is more likely an id or a time than moves run together. */
  static boolean isShortNumber(String field) {
    return field.matches("\\s*\\d{0,4}\\s*");
  }

  private int usualWidth() {
    return body.stream()
        .collect(groupingBy(row -> row.fields().size(), counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  /** Where each move has a column, a short game may have a short row. */
  private int agreement() {
    return (int)
        body.stream()
            .mapToInt(row -> row.fields().size())
            .filter(size -> hasSeveralColumns() ? size > 1 : size == width)
            .count();
  }

  private static List<TableShape> best(List<TableShape> shapes, ToIntFunction<TableShape> merit) {
    int most = shapes.stream().mapToInt(merit).max().orElse(0);
    return shapes.stream().filter(shape -> merit.applyAsInt(shape) == most).toList();
  }

  /** Longer, if the first lines are mostly a preamble. */
  private static Lines sample(Lines text) {
    long numbers = text.sample(SAMPLE).texts().stream().filter(Headers::looksLikeGame).count();
    return text.sample(numbers > SAMPLE / 2 ? SAMPLE : LONG_SAMPLE);
  }
}
