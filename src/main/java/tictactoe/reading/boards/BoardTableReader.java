package tictactoe.reading.boards;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.files.Lines;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Row;
import tictactoe.reading.RowSplitter;
import tictactoe.reading.Separator;
import tictactoe.reading.boards.TableSample.Trial;
import tictactoe.rules.Refusal;

/** Chooses a table's layout on a sample, and then reads every row that way or reports it. */
record BoardTableReader(Lines text, BoardReader options, ReadLog<FoundBoard> log) {
  private static final int SAMPLE = 200;
  private static final int LONG_SAMPLE = 10_000;
  private static final int MOST_SHOWN = 4;

  /** Several layouts read the table about equally well, and disagree. */
  static final class Ambiguous extends Refusal {
    private static final long serialVersionUID = 1;

    private Ambiguous(String message) {
      super(message);
    }
  }

  void read() {
    List<Trial> trials = trials(SAMPLE);
    if (trials.stream().allMatch(trial -> trial.found.size() < SAMPLE / 2)
        && text.sample(SAMPLE).isCutShort()) {
      trials = trials(LONG_SAMPLE);
    }
    if (trials.isEmpty()) {
      Lines searched = text.sample(LONG_SAMPLE);
      new RowSplitter(searched, Separator.NONE, options.boards()::isCell)
          .forEach(this::reportAsFirst, () -> {});
      text.stopAs(searched);
      return;
    }
    Trial chosen = choose(trials);
    Set<String> headings = chosen.headings();
    if (chosen.first.fields().size() > 1) {
      log.note("Read " + chosen.describe() + ".");
    }
    new RowSplitter(text, chosen.separator(), options.boards()::isCell)
        .forEach(row -> enter(row, chosen.layout, headings), () -> log.skip("quoted line"));
  }

  private void enter(Row row, BoardColumns layout, Set<String> headings) {
    Optional<FoundBoard> found = layout.read(row);
    if (row.isComment()) {
      log.skip("comment");
    } else if (headings.contains(row.text())) {
      log.heading(row.text());
    } else if (row.isBlank() && (found.isEmpty() || layout.hasOnlyBlanks(row))) {
      log.skip("blank row");
    } else {
      found.ifPresentOrElse(log::record, () -> log.fault(row.line(), layout.problem(row)));
    }
  }

  /** Every layout that reads a board, but for those of separators that cut through quotes. */
  private List<Trial> trials(int lines) {
    List<Trial> trials = new ArrayList<>();
    for (Separator separator : Separator.possibleIn(text.sample(lines).texts())) {
      new TableSample(text.sample(lines), separator, options).trials().forEach(trials::add);
    }
    int fewestCuts = trials.stream().mapToInt(trial -> trial.cutQuotes()).min().orElse(0);
    return trials.stream().filter(trial -> trial.cutQuotes() == fewestCuts).toList();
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
    Trial best = Collections.max(trials, Comparator.comparingInt(trial -> trial.found.size()));
    List<Trial> rivals = new ArrayList<>(trials);
    rivals.removeIf(
        trial ->
            trial != best
                && (2 * trial.found.size() < best.found.size() || !trial.contradicts(best)));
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
