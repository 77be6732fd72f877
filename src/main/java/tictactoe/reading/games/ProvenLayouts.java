package tictactoe.reading.games;

import static java.util.Comparator.comparingLong;
import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.rules.Board;

/**
 * Tries every column and range of a sample for whole games. That is slow, so it waits to be asked.
 */
final class ProvenLayouts {
  private static final int ROWS_PROBED = 16;
  private static final Pattern HAS_THREE_DIGITS = Pattern.compile("(\\D*+\\d){3}.*");

  /**
   * Spaces find the games of "| ann v bot | 14253 |" too, but not the names above them. Of equal
   * ranges the later has no label in it, and the wider no game cut.
   */
  private static final Comparator<Layout> BEST_FIRST =
      comparingLong((Layout it) -> -it.merit())
          .thenComparing(Layout::isRange)
          .thenComparing(it -> it.table().separator().isLastResort())
          .thenComparing(it -> -it.columns().get(0))
          .thenComparing(it -> -it.columns().size());

  private final List<Table> tables;
  private final MoveLists lists;
  private @Nullable List<Layout> tried;

  ProvenLayouts(List<Table> tables, MoveLists lists) {
    this.tables = tables;
    this.lists = lists;
  }

  List<Layout> bestFirst() {
    return tried().stream().filter(Layout::isProven).toList();
  }

  /**
   * A range that is too short to be proven, but reads as many whole games as this column, and
   * others. In "Game 1,4,5,8,6,7,2,9" the commas do so against the spaces. A name may hold a space,
   * but no other separator: "ann,1;4;5;8;6;7;2;9" is not about anyone called "ann,1".
   */
  Optional<Layout> unprovenRivalOf(Layout column) {
    Map<Long, Board> its = column.wholeGames();
    Separator separator = column.table().separator();
    return tried().stream()
        .filter(other -> other.isRange() && !other.isProven())
        .filter(other -> separator == Separator.SPACE || other.table().separator() == separator)
        .filter(other -> other.wholeGames().size() >= its.size() && !other.wholeGames().equals(its))
        .findFirst();
  }

  private List<Layout> tried() {
    if (tried == null) {
      tried =
          tables.stream()
              .flatMap(this::candidates)
              .filter(it -> !it.wholeGames().isEmpty() && !it.splitsNothing())
              .sorted(BEST_FIRST)
              .toList();
    }
    return tried;
  }

  /** What rule 4 would take, unless it is contested. */
  Optional<Layout> bestIfOneColumn() {
    return bestFirst().stream()
        .filter(not(Layout::isWholeLines))
        .findFirst()
        .filter(not(Layout::isRange));
  }

  /** Each column and range in which a few rows, spread over the sample, show a whole game. */
  private Stream<Layout> candidates(Table table) {
    List<Row> probes = probes(table);
    int widest = probes.stream().mapToInt(row -> row.fields().size()).max().orElse(0);
    List<List<Integer>> ranges = new ArrayList<>();
    for (int first = 0; first < widest; first++) {
      for (int end = first + 1; end <= Math.min(widest, first + lists.mostColumns()); end++) {
        List<Integer> range = IntStream.range(first, end).boxed().toList();
        List<Playout> games =
            probes.stream().map(row -> lists.tryOut(Layout.fieldsOf(row, range))).toList();
        if (table.separator() == Separator.NONE || games.stream().anyMatch(Playout::isWhole)) {
          ranges.add(range);
        } else if (games.stream().allMatch(ProvenLayouts::isPastMending)) {
          break;
        }
      }
    }
    return ranges.stream()
        .map(range -> Layout.tryOut(table, range, Optional.empty(), lists))
        .filter(not(Headings::playsRowNames))
        .filter(layout -> !Headings.playsHeader(layout, lists));
  }

  private static List<Row> probes(Table table) {
    List<Row> rows =
        table.contentRows().filter(row -> HAS_THREE_DIGITS.matcher(row.text()).matches()).toList();
    int step = rows.size() / ROWS_PROBED + 1;
    return Stream.iterate(0, i -> i < rows.size(), i -> i + step).map(rows::get).toList();
  }

  /** One more column may complete a last move, as "5" does "X", but none before that. */
  private static boolean isPastMending(Playout game) {
    return game.legalMoves() < game.moves().size() - 1;
  }
}
