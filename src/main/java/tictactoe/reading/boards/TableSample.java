package tictactoe.reading.boards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.reading.Column;
import tictactoe.reading.Row;
import tictactoe.reading.RowNumbers;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;

/** The layouts that read any board in the first rows of a table. */
final class TableSample {

  private final BoardReader options;
  private final Table table;
  private final Optional<Row> namedHeader;
  private final List<Row> data;
  private long likeBoards = -1;

  /** A layout, and what it reads of the sample. */
  final class Trial {
    final BoardColumns layout;
    final Map<Long, FoundBoard> found = new HashMap<>();
    final Row first;

    Trial(BoardColumns rough, List<Row> read) {
      layout = rough.fittedTo(read);
      read.forEach(row -> layout.read(row).ifPresent(value -> found.put(row.line(), value)));
      first = read.stream().filter(row -> found.containsKey(row.line())).findFirst().orElseThrow();
    }

    Separator separator() {
      return table.separator();
    }

    Table table() {
      return table;
    }

    boolean contradicts(Trial other) {
      return found.values().stream().anyMatch(other::contradicts);
    }

    /** Whether it reads that board's line as another. */
    boolean contradicts(FoundBoard board) {
      return !board.equals(found.getOrDefault(board.line(), board));
    }

    int column() {
      return layout.columns().get(0) + 1;
    }

    String describe() {
      return first.fields().size() == 1
          ? "whole lines"
          : layout.describe(first) + ", between " + separator().plural;
    }

    /** The fields of the header that has the user's names, if they gave any. */
    List<String> names() {
      return namedHeader.map(Row::fields).orElse(List.of());
    }

    /** The text of the titles, header and rules above the first row that is data. */
    Set<String> headings() {
      Set<String> headings = new HashSet<>();
      boolean headed = false;
      for (Row row : table.rows().subList(0, table.rows().indexOf(first))) {
        if (headings.contains("@data")
            || headings.contains("@DATA")
            || (data.contains(row) && isData(row, headed))) {
          break;
        }
        if (!row.isBlank() && (row.hasData() || Row.isDeclaration(row.text()))) {
          headings.add(row.text());
          headed |=
              namedHeader.map(row::equals).orElse(false)
                  || row.filledFields() >= Math.max(2, layout.usualFields() - 1);
        }
      }
      return headings;
    }

    private boolean isData(Row row, boolean underHeader) {
      if (namedHeader.isPresent() && !row.isBlank() && !row.isRuled()) {
        // The row that was taken may be a title such as "One board a line", above the header.
        return !row.hasNamesOf(options.columns());
      }
      boolean numbered = row.field(0).matches("\\s*-?\\d+\\s*");
      if (layout.read(row).isPresent()) {
        // Its cells are blank, as are those that a spreadsheet pads a title with.
        return !row.isBlank() && (underHeader || numbered || row.field(0).isBlank());
      }
      // A title may be a word such as OXO, where data has several fields.
      boolean title =
          row.fields().size() == 1 && layout.usualFields() > 1 && row.text().matches("\\p{L}{1,4}");
      boolean answered = !layout.answer(row).isEmpty() && !namesTheBoard(row);
      return (underHeader && (numbered || answered))
          || (answered && answersLikeData(row))
          || (!title && options.boards().looksLikeBoard(row.fields()));
    }

    /**
     * Whether the row just above the first board is data whose board is bad, and no header. It is
     * if its answer has the form of the others: above {@code xx.oo....,7}, the row {@code None,3}
     * is data, and {@code board,move} is a header. Digits do not show that in a title between
     * spaces, such as "Round 3", nor in pandas' header {@code 0,1}.
     */
    private boolean answersLikeData(Row row) {
      String form = layout.answer(row).replaceAll("\\d", "0");
      return separator() != Separator.SPACE
          && data.indexOf(row) + 1 == data.indexOf(first)
          && !row.field(layout.columns().get(0)).strip().matches("\\d+")
          && row.fields().size() == layout.usualFields()
          && found.values().stream()
              .anyMatch(board -> board.answer().replaceAll("\\d", "0").equals(form));
    }
  }

  TableSample(Table table, BoardReader options) {
    this.options = options;
    this.table = table;
    boolean named = options.columns().stream().anyMatch(Column::hasNames);
    Stream<Row> naming = named ? table.rowsNaming(options.columns()) : Stream.empty();
    namedHeader = naming.filter(row -> !options.boards().looksLikeBoard(row.fields())).findFirst();
    long headerLine = namedHeader.map(Row::line).orElse(named ? Long.MAX_VALUE : 0);
    data =
        table.rows().stream()
            .filter(row -> row.line() > headerLine && row.hasData() && !isRuleOfTable(row))
            .toList();
  }

  Stream<Trial> trials() {
    List<String> names = namedHeader.map(Row::fields).orElse(List.of());
    if (namedHeader.filter(header -> RowNumbers.arePossible(header, data)).isEmpty()) {
      return trials(names, names.isEmpty() ? Integer.MAX_VALUE : names.size());
    }
    // Unshifted, the extra field may be a note; but a misplaced answer would go unnoticed.
    List<String> shifted = RowNumbers.before(names);
    return Stream.concat(
        trials(names, names.size() + (options.answer().isEmpty() ? 1 : 0)),
        trials(shifted, shifted.size()).filter(trial -> trial.layout.columns().get(0) > 0));
  }

  private Stream<Trial> trials(List<String> names, int mostFields) {
    int widest = data.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
    boolean openEnded = options.answer().filter(Column::isOpenEnded).isPresent();
    List<Integer> answer =
        new ArrayList<>(options.answer().flatMap(column -> column.in(names)).orElse(List.of()));
    // A range such as 2- ends with the last column that any row fills.
    while (openEnded
        && answer.size() > 1
        && data.stream().allMatch(row -> row.field(answer.get(answer.size() - 1)).isBlank())) {
      answer.remove(answer.size() - 1);
    }
    Stream<List<Integer>> anywhere = IntStream.range(0, widest).mapToObj(List::of);
    BoardParser boards = options.boards();
    return options
        .column()
        .map(column -> column.in(names).stream())
        .orElse(anywhere)
        .filter(columns -> answer.isEmpty() || answer.get(0) < widest)
        .map(columns -> new BoardColumns(boards, columns, answer, openEnded, mostFields, 0, false))
        .flatMap(this::attempt);
  }

  private Stream<Trial> attempt(BoardColumns rough) {
    List<Row> read =
        data.stream()
            .filter(row -> rough.read(row).isPresent() && !rough.hasOnlyBlanks(row))
            .toList();
    boolean splits = read.stream().anyMatch(row -> row.fields().size() > 1);
    if (read.isEmpty()
        || !(splits || namedHeader.isPresent() || table.separator().takesWholeLines())) {
      return Stream.empty();
    }
    Trial trial = new Trial(rough, read);
    // Between spaces a blank cell vanishes. A row with labels may then still have nine signs, so
    // such a layout must read at least half of the rows that look like boards.
    boolean spaced =
        table.separator() == Separator.SPACE
            || (!splits && read.get(0).text().strip().contains(" "));
    return spaced && countLikeBoards() > 2L * trial.found.size()
        ? Stream.empty()
        : Stream.of(trial);
  }

  /** Counted once, as it looks at every field, and a wide table has many layouts. */
  private long countLikeBoards() {
    if (likeBoards < 0) {
      likeBoards =
          data.stream().filter(row -> options.boards().looksLikeBoard(row.fields())).count();
    }
    return likeBoards;
  }

  /** As in {@code |---|---|} or {@code ----- ---}. Nine dashes alone may be the empty board. */
  private static boolean isRuleOfTable(Row row) {
    return row.isRuled() && (row.filledFields() > 1 || row.text().matches("\\|[-:|]+"));
  }

  private static boolean namesTheBoard(Row row) {
    return row.fields().stream().map(Column::plain).anyMatch("board"::equals);
  }
}
