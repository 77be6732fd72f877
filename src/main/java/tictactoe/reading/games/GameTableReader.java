package tictactoe.reading.games;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.reading.games.GameReader.NoGames;
import tictactoe.rules.Refusal;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads each row of a table by the layout that was chosen for it, or reports the row. */
final class GameTableReader {
  /** With {@code --game}, any of so many columns may show who made a move. */
  private static final int COLUMNS_SEEN = 30;

  private final Lines text;
  private final GameReader options;
  private final ReadLog<LoggedGame> log;
  private final MoveLists lists;
  private final Layout layout;
  private final Optional<Row> header;
  private final List<String> names;

  /** How many fields the header has, or else the row of the first game. */
  private final int width;

  /** The columns that go into a record, by name. */
  private final Map<String, Integer> wanted = new LinkedHashMap<>();

  GameTableReader(Lines text, GameReader options, ReadLog<LoggedGame> log) {
    this.text = text;
    this.options = options;
    this.log = log;
    lists = new MoveLists(options);
    LayoutChooser.Choice choice = LayoutChooser.choose(text, options, lists);
    layout = choice.layout().orElseThrow(() -> noLayout(text, options, log, choice.proven()));
    header = Headings.headerOf(layout);
    names = header.map(layout.table()::names).orElse(List.of());
    width = names.isEmpty() ? layout.firstRow().fields().size() : names.size();
  }

  void read() {
    refuseHeaderOrMove();
    if (layout.namedHeader().isPresent()) {
      options.place().orElse(GameReader.MOVES).requireOnceIn(names);
    }
    Starters starters = new Starters(options.starter().map(this::sideOrName), log);
    GameMaker maker = new GameMaker(options, lists, starters, this::require, log);
    for (int index = 0; index < width; index++) {
      boolean seen = options.game().isPresent() && index < COLUMNS_SEEN;
      if (seen || Starters.mayGoBy(Column.plain(nameOf(index)))) {
        want(index);
      }
    }
    if (!layout.isWholeLines()) {
      log.note("Read " + layout.describe() + ".");
    }

    noteDoubtAboutHeader();
    if (lists.hasOneMoveInEachRow()) {
      readRows(row -> enter(row, maker));
    } else {
      EndRows ends =
          new EndRows(layout, lists, log, this::mayHaveShifted, row -> enter(row, maker));
      readRows(ends::accept);
      ends.finish();
    }
    maker.finish();
  }

  private void readRows(Consumer<Row> onRow) {
    layout.table().read(text, log, this::isHeading, row -> false, onRow);
  }

  /** The "0,1" above "0,4" is one or the other, and the wrong guess would change who won. */
  private void refuseHeaderOrMove() {
    if (header.isEmpty()
        && lists.hasOneMoveInEachRow()
        && CellRows.isHeaderOfPandas(List.copyOf(layout.games().keySet()), 0, lists)) {
      log.stop(
          layout.firstRow().line(),
          """
          %s may be the header of pandas, or the first move of a game.
          If it is the header, put # before it. If it is a move, put a header above it: \
          a name for each column."""
              .formatted(Excerpt.of(layout.firstRow().text())));
    }
  }

  private void noteDoubtAboutHeader() {
    Row first = layout.firstRow();
    if (header.isEmpty() && CellRows.countsUp(first) && !playout(first).isLegal()) {
      log.note("Took line " + first.line() + " for a game; if it is a header, put # before it.");
    }
    header
        .filter(row -> !row.isComment() && couldBeGame(row))
        .ifPresent(
            row ->
                log.note(
                    "Took line "
                        + row.line()
                        + " for a header; if it is a game, put it in [brackets]."));
  }

  private boolean couldBeGame(Row row) {
    return CellRows.isGame(row, playout(row), lists);
  }

  private Playout playout(Row row) {
    return lists.tryOut(layout.valueOf(row));
  }

  /** Under the header, "ann,timeout" is a bad game, and no second title. */
  private boolean isHeading(Row row) {
    if (header.isEmpty() || (header.get().isComment() && layout.namedHeader().isEmpty())) {
      return row.line() < layout.firstRow().line() && !row.isBlank();
    }
    return (row.line() <= header.get().line() && !row.isBlank())
        || (row.text().equals(header.get().text()) && !couldBeGame(row));
  }

  private static NoGames noLayout(
      Lines text, GameReader options, ReadLog<?> log, ProvenLayouts proven) {
    Lines sample = text.sample(Table.LONG_SAMPLE);
    if (new Table(sample, Separator.NONE, line -> false).rows().isEmpty()) {
      text.stopAs(sample);
      return new NoGames(log.cause());
    }
    Optional<String> named = options.place().map(column -> Excerpt.of(column.text()));
    String cause =
        named
            .map(column -> "Column " + column + " is missing, or holds no games.")
            .or(
                () ->
                    proven
                        .bestIfOneColumn()
                        .flatMap(proven::unprovenRivalOf)
                        .map(GameTableReader::doubtFrom))
            .orElse("Whole lines are no games here, nor is one column sure to be.");
    return new NoGames(cause + (options.game().isEmpty() ? "\n" + GameReader.ONE_MOVE_EACH : ""));
  }

  /** No option alone can choose the range, as --column takes the separator that reads most. */
  private static String doubtFrom(Layout range) {
    return "One column holds whole games, but so do %s. If those are the moves, put what stands before them in quotes, and add --column %s-."
        .formatted(range.describe(), range.columns().get(0) + 1);
  }

  private void enter(Row row, GameMaker maker) {
    ObjectNode values = JsonNodeFactory.instance.objectNode();
    wanted.forEach((name, index) -> values.put(name, row.field(index)));
    String shape = Words.count(row.fields().size(), "field") + ", where the table has " + width;
    if (row.fields().isEmpty()) {
      log.fault(row.line(), Row.STRAY_QUOTE);
    } else if (!mayHaveShifted(row)) {
      maker.accept(new DataRecord(row.line(), "", layout.valueOf(row), List.of(values)));
    } else if (options.game().isPresent()) {
      // Its own game stops here, and no other need be doubted.
      maker.accept(new DataRecord(row.line(), "", values.stringNode(shape), List.of(values)));
    } else {
      log.fault(row.line(), Excerpt.of(row.text()) + " has " + shape + ".");
    }
  }

  /** As {@code 7,5,1,9} has under {@code id,moves}. Rows of one move in each column may vary. */
  private boolean mayHaveShifted(Row row) {
    boolean range = layout.isRange();
    if (row.isWiderThan(width) && !(range && names.isEmpty())) {
      return !wanted.isEmpty() || !playout(row).isWhole();
    }
    int needed = range ? layout.columns().get(0) + 1 : width;
    return row.fields().size() < needed && !lists.isSound(playout(row));
  }

  /** {@code --starter x} is that side, unless a column is called so. */
  private String sideOrName(Column starter) {
    boolean isSide = Words.mark(starter.text()).isPresent() && starter.in(names).isEmpty();
    return isSide ? starter.text() : require(starter).get(0);
  }

  /** The names by which a record will have these columns. */
  private List<String> require(Column column) {
    column.requireOnceIn(names);
    List<Integer> all = column.in(names).orElse(List.of());
    List<Integer> found = all.stream().filter(index -> index < width).toList();
    if (found.isEmpty() || layout.isWholeLines() || (!found.equals(all) && !column.isOpenEnded())) {
      String rows = GameAdviser.firstRows(text);
      throw new Refusal("There is no column " + Excerpt.of(column.text()) + "." + rows);
    }
    return found.stream().map(this::want).toList();
  }

  /** A column goes by its number if it has no name of its own. */
  private String want(int index) {
    String own = nameOf(index);
    boolean taken = wanted.getOrDefault(Column.plain(own), index) != index;
    String name = own.isEmpty() || taken ? Integer.toString(index + 1) : own;
    wanted.put(Column.plain(name), index);
    return name;
  }

  private String nameOf(int index) {
    return index < names.size() ? names.get(index).strip() : "";
  }
}
