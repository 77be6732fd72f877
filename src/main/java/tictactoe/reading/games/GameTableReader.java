package tictactoe.reading.games;

import static tictactoe.notation.MoveNotation.SHORTEST_WHOLE_GAME;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Row;
import tictactoe.reading.RowSplitter;
import tictactoe.reading.Separator;
import tictactoe.rules.Refusal;

/** Reads a game from each row of a table, or from each whole line. */
final class GameTableReader {
  private final Lines text;
  private final GameReader options;
  private final MoveNotation notation;
  private final ReadLog<LoggedGame> log;
  private final TableShape shape;
  private final TableHead head;

  /** The header's name for each field, or none. */
  private final List<String> names;

  private final Map<String, Integer> kept = new LinkedHashMap<>();
  private Optional<Integer> starter = Optional.empty();

  GameTableReader(Lines text, GameReader options, ReadLog<LoggedGame> log) {
    this.text = text;
    this.options = options;
    this.log = log;
    notation = options.notation();
    shape =
        options
            .column()
            .map(column -> TableShape.find(text, column, notation))
            .orElseGet(() -> wholeLines(text, options.notation()));
    head = TableHead.of(shape, notation);
    names = head.header().map(header -> Headers.names(header, head.body())).orElse(List.of());
  }

  void read() {
    requireGames();
    starter =
        options
            .starter()
            .map(this::require)
            .or(() -> GameReader.FIRST.in(names))
            .map(found -> found.get(0));
    for (int index : options.keep().map(this::require).orElse(List.of())) {
      String name = index < names.size() ? names.get(index).strip() : "";
      if (index < Math.max(names.size(), shape.width)) {
        kept.put(
            name.isEmpty() || kept.containsKey(name) ? Integer.toString(index + 1) : name, index);
      }
    }
    if (shape.separator != Separator.NONE) {
      int widest = shape.rows.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
      log.note(
          "Read %s, between %s."
              .formatted(
                  Column.describe(shape.indexes.stream().filter(index -> index < widest).toList()),
                  shape.separator.plural));
    }
    new RowSplitter(text, shape.separator, sign -> false)
        .forEach(this::enter, () -> log.skip("quoted line"));
  }

  /** Under a header that names other things than moves, a whole line would play its id. */
  private static TableShape wholeLines(Lines text, MoveNotation notation) {
    TableShape lines = new TableShape(text, Separator.NONE, new Column("1"));
    List<Row> body = TableHead.of(lines, notation).body();
    Optional<Row> header =
        lines.lastAbove(
            body,
            row ->
                (row.isComment() || Headers.hasContent(row))
                    && Headers.namesColumns(row, body.get(0)));
    if (header.isEmpty()) {
      return lines;
    }
    List<String> names = Headers.fieldsOf(header.get());
    boolean alike = names.stream().map(name -> name.replaceAll("\\d", "")).distinct().count() == 1;
    TableShape table = TableShape.find(text, new Column("1-"), notation);
    if (alike && table.width != names.size() + 1) {
      return table;
    }
    boolean named = names.stream().anyMatch("moves"::equalsIgnoreCase);
    throw new Refusal(
        "%s:%s: This is a header, so whole lines are no games; add --column %s.%s"
            .formatted(
                text.name(),
                header.get().line(),
                named ? "moves" : "FIRST-LAST",
                named ? "" : table.describe()));
  }

  private void requireGames() {
    if (holdsFirstMoves()) {
      throw refusal("That column has no whole games; name all of the moves, as in --column 2-10.");
    }
    if (!holdsIds()
        && head.body().stream().anyMatch(row -> notation.countCells(shape.moves(row)) > 0)) {
      return;
    }
    if (shape.rows.isEmpty()) {
      text.texts().forEach(line -> text.next());
      throw new Refusal("No game found. " + log.cause());
    }
    throw refusal(
        options
            .column()
            .map(
                column -> "Column " + Excerpt.of(column.text()) + " is missing, or holds no games.")
            .orElse(
                "No line is a list of moves; say where they are with --column, or give --format."));
  }

  /** Whether the one column given has a move in every row, and the list goes on beside it. */
  private boolean holdsFirstMoves() {
    return shape.indexes.size() == 1
        && head.body().stream().allMatch(row -> notation.countCells(shape.moves(row)) == 1)
        && head.body().stream()
            .map(row -> row.fields().subList(shape.indexes.get(0), row.fields().size()))
            .anyMatch(rest -> notation.countCells(rest) >= SHORTEST_WHOLE_GAME);
  }

  /** Numbers pass for games of one move, but not if they count the rows, or stand beside games. */
  private boolean holdsIds() {
    List<String> values =
        head.body().stream().map(row -> String.join(" ", shape.moves(row))).toList();
    if (shape.separator == Separator.NONE) {
      // R prints a column under its indented name, with a number before each row.
      return head.header().filter(name -> name.text().startsWith(" ")).isPresent()
          && Headers.countUp(values.stream().map(line -> line.strip().split(" ", 2)[0]).toList());
    }
    Stream<String> lists =
        head.body().stream()
            .flatMap(row -> row.fields().stream())
            .filter(field -> !field.matches("\\d*"));
    return values.stream().allMatch(TableShape::isShortNumber)
        && ((values.size() > 2 && Headers.countUp(values))
            || lists.anyMatch(field -> notation.countCells(field) >= SHORTEST_WHOLE_GAME));
  }

  private List<Integer> require(Column column) {
    return column
        .in(names)
        .filter(any -> shape.separator != Separator.NONE)
        .filter(
            found ->
                (column.isOpenEnded() ? found.get(0) : Collections.max(found))
                    < Math.max(names.size(), shape.width))
        .orElseThrow(
            () ->
                refusal(
                    "There is no column "
                        + Excerpt.of(column.text())
                        + (options.column().isEmpty() ? " without --column." : ".")));
  }

  private Refusal refusal(String cause) {
    return new Refusal(cause + " " + text.name() + " starts with:" + shape.describe());
  }

  private void enter(Row row) {
    boolean header = head.header().filter(above -> above.text().equals(row.text())).isPresent();
    if (row.isComment()) {
      log.skip("comment");
    } else if (row.isBlank()) {
      log.skip("blank row");
    } else if (!Headers.hasContent(row)) {
      log.skip("rule");
    } else if (header || row.line() < head.body().get(0).line()) {
      log.heading(row.text());
    } else {
      try {
        log.record(game(row));
      } catch (BadText noGame) {
        log.fault(row.line(), noGame.getMessage());
      }
    }
  }

  private LoggedGame game(Row row) {
    if (row.fields().isEmpty()) {
      throw new BadText(Row.STRAY_QUOTE);
    }
    List<WrittenMove> moves = shape.read(row, notation);
    if (shape.moves(row).isEmpty()
        ? !shape.hasSeveralColumns() || row.fields().size() == 1
        : mayHaveShifted(row, moves)) {
      String wayOut =
          row.fields().size() > width()
              ? " If the moves run on, use --column " + (shape.indexes.get(0) + 1) + "-."
              : "";
      throw new BadText(
          "%s has %s, where the table has %s.%s"
              .formatted(
                  Excerpt.of(row.text()),
                  Words.count(row.fields().size(), "field"),
                  width(),
                  wayOut));
    }
    if (moves.isEmpty() && shape.separator == Separator.NONE) {
      throw BadText.isNot(row.text(), "a list of moves", "give cells, as in 5 1 9");
    }
    Map<String, Object> values = new LinkedHashMap<>();
    kept.forEach((name, index) -> values.put(name, row.field(index)));
    return options.game(row.line(), moves, starter.map(row::field).orElse(""), values);
  }

  /**
   * A row of the wrong length may have lost a part of its list, as {@code 7,5,1,9} has under {@code
   * id,moves}. It is still read if the list is clearly whole, and nothing else is taken from it.
   */
  private boolean mayHaveShifted(Row row, List<WrittenMove> moves) {
    boolean longer = row.isWiderThan(width());
    String next = row.field(shape.indexes.get(shape.indexes.size() - 1) + 1);
    boolean unsafe =
        longer && (notation.countCells(next) > 0 || !kept.isEmpty() || starter.isPresent());
    if (shape.hasSeveralColumns()) {
      return unsafe && !names.isEmpty();
    }
    return unsafe
        || ((longer || row.fields().size() < width())
            && moves.size() < MoveNotation.SHORTEST_CLEAR_LIST);
  }

  private int width() {
    return names.isEmpty() ? shape.width : names.size();
  }
}
