package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.files.Lines;
import tictactoe.reading.Column;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.rules.Board;

/** Chooses how to read a table of games, by the rules in {@code docs/testing-programs.md}. */
final class LayoutChooser {
  private static final int ROWS_PROBED = 16;
  private static final int HEADERS_TRIED = 3;

  private static final Comparator<Layout> BEST_FIRST =
      comparingLong((Layout it) -> -it.merit())
          .thenComparing(it -> it.columns.size() > 1)
          .thenComparing(it -> -it.columns.get(0))
          .thenComparing(it -> -it.columns.size());

  private final List<Table> tables;
  private final GameReader options;
  private final MoveLists lists;

  private @Nullable List<Layout> proven;

  final Optional<Layout> chosen;

  private LayoutChooser(List<Table> all, GameReader options, MoveLists lists) {
    this.options = options;
    this.lists = lists;
    tables = all.stream().filter(table -> table.separator() != Separator.MIXED).toList();

    chosen =
        options.place().isPresent()
            ? forColumn(options.place().get())
            : forColumn(GameReader.MOVES).or(this::wholeLines).or(this::oneColumn);
    if (chosen.isEmpty()) {
      tables.forEach(table -> table.requireNamesOnce(options.place().stream().toList()));
    }
  }

  static LayoutChooser of(Lines text, GameReader options, MoveLists lists) {
    return Table.search(
        text, no -> false, all -> new LayoutChooser(all, options, lists), it -> it.found());
  }

  /** The best first. Of equal ranges the later has no label in it, and the wider no game cut. */
  List<Layout> proven() {
    if (proven == null) {
      Stream<Layout> all = tables.stream().flatMap(this::candidates);
      proven = all.filter(it -> it.isProven() && !it.splitsNothing()).sorted(BEST_FIRST).toList();
    }
    return proven;
  }

  private int found() {
    return chosen.or(() -> proven().stream().findFirst()).map(it -> it.games.size()).orElse(0);
  }

  private Optional<Layout> forColumn(Column column) {
    List<Layout> layouts = new ArrayList<>();
    tables.forEach(table -> layouts.addAll(layouts(table, column)));
    layouts.removeIf(it -> it.merit() == 0 || it.splitsNothing());
    layouts.removeIf(it -> it.isWholeLines() && !mayTakeLines(it));
    // Spaces split almost anything. But if they alone find whole games, no other separator is safe.
    boolean anyWhole = layouts.stream().anyMatch(it -> !it.wholeGames().isEmpty());
    layouts.removeIf(it -> isSpacedBesideOthers(it) && !it.isProven());
    return layouts.stream()
        .max(comparingLong(Layout::merit))
        .filter(best -> !anyWhole || !best.wholeGames().isEmpty())
        .filter(best -> options.game().isPresent() || best.holdsLists());
  }

  private Optional<Layout> wholeLines() {
    Layout lines = new Layout(tables.get(tables.size() - 1), List.of(0), Optional.empty(), lists);
    if (Headings.likeNames(lines).isPresent()) {
      return Headings.forbidWholeLines(lines, tables)
          ? Optional.empty()
          : forColumn(new Column("1-")).filter(not(this::hasMoreThanMoves));
    }
    Collection<Playout> games = lines.games.values();
    // Labels follow the moves in "3,4,8,,,X,V,7", and marks in the row "1 x . o" of a drawn board.
    boolean mostlyCells = 2 * games.stream().filter(Playout::hasOnlyCells).count() >= games.size();
    boolean allStart = games.stream().allMatch(it -> it.legalMoves() > 0);
    boolean fit =
        lines.holdsLists()
            && mostlyCells
            && (allStart || !proven().isEmpty())
            && mayTakeLines(lines);
    return fit ? Optional.of(lines) : Optional.empty();
  }

  private boolean mayTakeLines(Layout lines) {
    return !Headings.forbidWholeLines(lines, tables) && !hasMoreThanMoves(lines);
  }

  /** Whether more games are whole without the start of each line, an id, or in one column alone. */
  private boolean hasMoreThanMoves(Layout lines) {
    int whole = lines.wholeGames().size();
    return proven().stream()
        .filter(it -> it.columns.get(0) > 0 || it.columns.size() == 1)
        .anyMatch(it -> it.wholeGames().size() > whole);
  }

  private Optional<Layout> oneColumn() {
    Optional<Layout> best = proven().stream().filter(not(Layout::isWholeLines)).findFirst();
    Map<Long, Board> its = best.map(Layout::wholeGames).orElse(Map.of());
    boolean contested =
        proven().stream()
            .map(Layout::wholeGames)
            .anyMatch(other -> other.size() == its.size() && !other.equals(its));
    return best.filter(layout -> layout.columns.size() == 1 && !contested);
  }

  /** One for each row that has the user's names, as a title such as "List of moves" may too. */
  private List<Layout> layouts(Table table, Column column) {
    Set<String> seen = new HashSet<>();
    Stream<Row> named =
        table
            .rowsNaming(List.of(column))
            .filter(row -> seen.add(row.text()))
            .limit(HEADERS_TRIED)
            .sorted(comparing(Row::isComment).thenComparing(row -> -row.line()));
    List<Optional<Row>> headers =
        column.hasNames() ? named.map(Optional::of).toList() : List.of(Optional.empty());
    List<Layout> layouts = new ArrayList<>();
    for (Optional<Row> header : headers) {
      List<Integer> columns = column.in(header.map(table::names).orElse(List.of())).orElseThrow();
      int most = table.separator() == Separator.NONE ? 1 : mostColumns();
      layouts.add(new Layout(table, columns.stream().limit(most).toList(), header, lists));
    }
    return layouts;
  }

  /** Each column and range in which a few rows, spread over the sample, show a whole game. */
  private Stream<Layout> candidates(Table table) {
    List<Row> rows =
        table.contentRows().filter(row -> row.text().matches("(\\D*+\\d){3}.*")).toList();
    int step = rows.size() / ROWS_PROBED + 1;
    List<Row> probes =
        Stream.iterate(0, i -> i < rows.size(), i -> i + step).map(rows::get).toList();
    int widest = probes.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
    List<List<Integer>> ranges = new ArrayList<>();
    for (int first = 0; first < widest; first++) {
      for (int end = first + 1; end <= Math.min(widest, first + mostColumns()); end++) {
        List<Integer> range = IntStream.range(first, end).boxed().toList();
        List<Playout> games =
            probes.stream().map(row -> lists.tryOut(Layout.valueOf(row, range))).toList();
        if (table.separator() == Separator.NONE || games.stream().anyMatch(Playout::isWhole)) {
          ranges.add(range);
        } else if (games.stream().allMatch(game -> game.legalMoves() < game.moves().size() - 1)) {
          break;
        }
      }
    }
    return ranges.stream()
        .map(range -> new Layout(table, range, Optional.empty(), lists))
        .filter(not(Headings::showRowNamesIn));
  }

  /** A move may take three columns, as "X", "(2" and "2)" do, and one more may be illegal. */
  private int mostColumns() {
    return 3 * options.geometry().cellCount() + 1;
  }

  private static boolean isSpacedBesideOthers(Layout layout) {
    String unquoted = layout.firstRow().text().replaceAll("\"[^\"]*\"", "");
    return layout.table.separator() == Separator.SPACE && Separator.isAnyIn(unquoted);
  }
}
