package tictactoe.reading.boards;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Row;
import tictactoe.reading.Separator;
import tictactoe.reading.Table;
import tictactoe.reading.boards.TableSample.Trial;
import tictactoe.rules.Refusal;

/** Chooses a table's layout on a sample, and then reads every row that way or reports it. */
record BoardTableReader(Lines text, BoardReader options, ReadLog<FoundBoard> log) {

  private static final int MOST_SHOWN = 4;
  private static final int MOST_KEPT = 100;
  private static final Comparator<Trial> MOST_BOARDS = comparingInt(trial -> trial.found.size());

  /** Several layouts read the table about equally well, and disagree. */
  static final class Ambiguous extends Refusal {
    private static final long serialVersionUID = 1;

    private Ambiguous(String message) {
      super(message);
    }
  }

  void read() {
    Predicate<String> isNoComment = options.boards()::startsWithCell;
    ToIntFunction<List<Trial>> boards =
        all -> all.isEmpty() ? 0 : Collections.max(all, MOST_BOARDS).found.size();
    List<Trial> trials = Table.search(text, isNoComment, this::trials, boards);
    if (trials.isEmpty()) {
      Lines searched = text.sample(Table.LONG_SAMPLE);
      new Table(searched, Separator.NONE, isNoComment).rows().forEach(this::reportAsFirst);
      text.stopAs(searched);
      return;
    }
    Trial chosen = choose(trials);
    options.columns().forEach(column -> column.requireOnceIn(chosen.names()));
    Set<String> headings = chosen.headings();
    if (chosen.first.fields().size() > 1) {
      log.note("Read " + chosen.describe() + ".");
    }
    BoardColumns layout = chosen.layout;
    Predicate<Row> isBoard = row -> layout.read(row).isPresent() && !layout.hasOnlyBlanks(row);
    Table table = chosen.table();
    table.read(text, log, row -> headings.contains(row.text()), isBoard, row -> enter(row, layout));
  }

  private void enter(Row row, BoardColumns layout) {
    layout.read(row).ifPresentOrElse(log::record, () -> log.fault(row.line(), layout.problem(row)));
  }

  /** Every layout that reads a board, but for those of separators that cut through quotes. */
  private List<Trial> trials(List<Table> tables) {
    List<Trial> trials = new ArrayList<>();
    for (Table table : tables) {
      new TableSample(table, options).trials().forEach(trial -> keepTheBest(trials, trial));
    }
    if (trials.isEmpty()) {
      tables.forEach(table -> table.requireNamesOnce(options.columns()));
    }
    int fewestCuts = trials.stream().mapToInt(trial -> trial.table().cutQuotes()).min().orElse(0);
    return trials.stream().filter(trial -> trial.table().cutQuotes() == fewestCuts).toList();
  }

  /** A wide table may have thousands of layouts, which would not fit in memory. */
  private static void keepTheBest(List<Trial> trials, Trial another) {
    trials.add(another);
    if (trials.size() > MOST_KEPT) {
      trials.remove(Collections.min(trials, MOST_BOARDS));
    }
  }

  private Trial choose(List<Trial> trials) {
    List<Trial> rivals = rivals(trials);
    if (rivals.size() == 1) {
      return rivals.get(0);
    }
    // A column is offered only if it would settle the matter, and gives boards of its own.
    List<Trial> offers = new ArrayList<>();
    for (int i = 0; i < rivals.size() && offers.size() < MOST_SHOWN; i++) {
      Trial rival = rivals.get(i);
      List<Trial> inItsColumn =
          trials.stream().filter(trial -> trial.column() == rival.column()).toList();
      if (rivals(inItsColumn).equals(List.of(rival))
          && offers.stream().allMatch(rival::contradicts)) {
        offers.add(rival);
      }
    }
    List<String> separators =
        rivals.stream().map(trial -> trial.separator().plural).distinct().toList();
    throw new Ambiguous(
        offers.size() > 1
            ? offers.stream()
                .map(trial -> offer(trial, offers))
                .collect(joining("", text.name() + " can be read in several ways; choose one:", ""))
            : "%s gives other boards between %s; put the boards in double quotes."
                .formatted(text.name(), String.join(" than between ", separators)));
  }

  /** The layout that reads most, and any that reads at least half as many and disagrees with it. */
  private static List<Trial> rivals(List<Trial> trials) {
    Trial best = Collections.max(trials, MOST_BOARDS);
    List<Trial> rivals = new ArrayList<>(trials);
    int most = best.found.size();
    rivals.removeIf(it -> it != best && (2 * it.found.size() < most || !it.contradicts(best)));
    // Spaces split "x o x,7" too, but do not compete with the commas that also read it.
    Separator first = rivals.get(0).separator();
    rivals.removeIf(trial -> trial.separator() != first && trial.separator().isLastResort());
    return rivals;
  }

  /** Shows the first of the boards on which it differs from most of the others. */
  private static String offer(Trial trial, List<Trial> offers) {
    Comparator<FoundBoard> mostTelling =
        Comparator.comparingLong(
            own -> -offers.stream().filter(other -> other.contradicts(own)).count());
    FoundBoard shown =
        Collections.min(trial.found.values(), mostTelling.thenComparingLong(FoundBoard::line));
    return "\n  --column %s reads line %s as %s (%s)"
        .formatted(
            trial.column(), shown.line(), BoardNotation.format(shown.board()), trial.describe());
  }

  private void reportAsFirst(Row row) {
    if (row.hasData() && !row.isBlank()) {
      List<String> named =
          options.columns().stream().map(column -> Excerpt.of(column.text())).toList();
      String where =
          named.isEmpty()
              ? ""
              : "; column " + Words.and(named) + " is missing, or has nothing to read";
      log.fault(row.line(), "The first row is " + Excerpt.of(row.text()) + where + ".");
    }
  }
}
