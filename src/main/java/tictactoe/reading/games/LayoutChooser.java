package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.files.Lines;
import tictactoe.reading.Column;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.rules.Board;

/** Chooses how to read a table of games, by the rules in {@code docs/testing-programs.md}. */
final class LayoutChooser {
  private static final int HEADERS_TRIED = 3;
  private static final Column EVERY_COLUMN = new Column("1-");

  private final List<Table> tables;
  private final GameReader options;
  private final MoveLists lists;
  private final ProvenLayouts proven;

  /** The layout that the rules give, if any, and those that could be offered in its place. */
  record Choice(Optional<Layout> layout, ProvenLayouts proven) {
    private int gamesFound() {
      return layout
          .or(() -> proven.bestFirst().stream().findFirst())
          .map(it -> it.games().size())
          .orElse(0);
    }
  }

  private LayoutChooser(List<Table> all, GameReader options, MoveLists lists) {
    this.options = options;
    this.lists = lists;
    tables = all.stream().filter(table -> table.separator() != Separator.MIXED).toList();
    proven = new ProvenLayouts(tables, lists);
  }

  static Choice choose(Lines text, GameReader options, MoveLists lists) {
    return Table.search(
        text,
        line -> false,
        tables -> new LayoutChooser(tables, options, lists).choose(),
        Choice::gamesFound);
  }

  private Choice choose() {
    Optional<Layout> layout =
        options.place().isPresent()
            ? givenColumn(options.place().get())
            : columnCalledMoves().or(this::wholeLines).or(this::oneProvenColumn);
    return new Choice(layout, proven);
  }

  /** Rule 1. */
  private Optional<Layout> givenColumn(Column column) {
    Optional<Layout> layout = withBestSeparator(column);
    if (layout.isEmpty()) {
      tables.forEach(table -> table.requireNamesOnce(List.of(column)));
    }
    return layout;
  }

  /** Rule 2. */
  private Optional<Layout> columnCalledMoves() {
    return withBestSeparator(GameReader.MOVES);
  }

  /** Rule 3. */
  private Optional<Layout> wholeLines() {
    Table unsplit = tables.get(tables.size() - 1);
    Layout lines = Layout.tryOut(unsplit, List.of(0), Optional.empty(), lists);
    if (Headings.likeNames(lines).isPresent()) {
      return wholeRows(lines);
    }
    Collection<Playout> games = lines.games().values();
    // Labels follow the moves in "3,4,8,,,X,V,7", and marks in the row "1 x . o" of a drawn board.
    boolean mostlyCells = 2 * games.stream().filter(Playout::hasOnlyCells).count() >= games.size();
    boolean allStartWithMove = games.stream().allMatch(it -> it.legalMoves() > 0);
    boolean fit =
        lines.holdsLists()
            && mostlyCells
            && (allStartWithMove || !proven.bestFirst().isEmpty())
            && mayTakeLines(lines);
    return fit ? Optional.of(lines) : Optional.empty();
  }

  /** Rule 3, under a header of like names. Each field is then one move, even if it is "2 2". */
  private Optional<Layout> wholeRows(Layout lines) {
    return Headings.rulesOutWholeLines(lines, tables)
        ? Optional.empty()
        : withBestSeparator(EVERY_COLUMN).filter(not(this::hasMoreThanMoves));
  }

  /** Rule 4. */
  private Optional<Layout> oneProvenColumn() {
    return proven
        .bestIfOneColumn()
        .filter(best -> !isContested(best) && proven.unprovenRivalOf(best).isEmpty());
  }

  /** Whether another proven layout reads as many whole games, and disagrees. */
  private boolean isContested(Layout layout) {
    Map<Long, Board> its = layout.wholeGames();
    return proven.bestFirst().stream()
        .map(Layout::wholeGames)
        .anyMatch(other -> other.size() == its.size() && !other.equals(its));
  }

  private Optional<Layout> withBestSeparator(Column column) {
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

  private boolean mayTakeLines(Layout lines) {
    return !Headings.rulesOutWholeLines(lines, tables) && !hasMoreThanMoves(lines);
  }

  /** Whether more games are whole without the start of each line, an id, or in one column alone. */
  private boolean hasMoreThanMoves(Layout lines) {
    int whole = lines.wholeGames().size();
    return proven.bestFirst().stream()
        .filter(it -> it.columns().get(0) > 0 || !it.isRange())
        .anyMatch(it -> it.wholeGames().size() > whole);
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
      int most = table.separator() == Separator.NONE ? 1 : lists.mostColumns();
      layouts.add(Layout.tryOut(table, columns.stream().limit(most).toList(), header, lists));
    }
    return layouts;
  }

  private static boolean isSpacedBesideOthers(Layout layout) {
    String unquoted = layout.firstRow().textOutsideQuotes();
    return layout.table().separator() == Separator.SPACE && Separator.isAnyIn(unquoted);
  }
}
