package tictactoe.files.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;

/** Chooses a table's layout on a sample, and then reads every row that way or reports it. */
public record BoardTableReader<T>(LineBuffer text, Query<T> query, ReadLog<T> log) {
  private static final int SAMPLE = 200;
  private static final int LONG_SAMPLE = 10_000;
  private static final int MOST_SHOWN = 4;

  /** Several layouts read the table about equally well, and disagree. */
  public static final class Ambiguous extends Refusal {
    private static final long serialVersionUID = 1;

    private Ambiguous(String message) {
      super(message);
    }
  }

  public void read() {
    List<TableSample<T>.Trial> trials = trials(SAMPLE);
    if (trials.stream().allMatch(trial -> trial.found.size() < SAMPLE / 2)
        && text.sample(SAMPLE).isCutShort()) {
      trials = trials(LONG_SAMPLE);
    }
    if (trials.isEmpty()) {
      LineBuffer searched = text.sample(LONG_SAMPLE);
      new RowSplitter(searched, Separator.NONE, query.subject())
          .forEach(this::reportAsFirst, () -> {});
      searched.whyStopped().ifPresent(text::stop);
      return;
    }
    TableSample<T>.Trial chosen = choose(trials);
    Set<String> headings = chosen.headings();
    log.note("Read " + chosen.describe() + ".");
    new RowSplitter(text, chosen.separator(), query.subject())
        .forEach(row -> enter(row, chosen.layout, headings), () -> log.skip("quoted line"));
  }

  private void enter(Row row, BoardColumns<T> layout, Set<String> headings) {
    Optional<Query.Found<T>> found = layout.read(row);
    if (row.isComment()) {
      log.skip("comment");
    } else if (headings.contains(row.text())) {
      log.heading(row.text());
    } else if (row.isBlank() && (found.isEmpty() || layout.isHollow(row))) {
      log.skip("blank row");
    } else {
      found.ifPresentOrElse(log::record, () -> log.fault(row.line(), layout.problem(row)));
    }
  }

  /** By separator. One that cuts through quotes gives way to one that does not. */
  private List<TableSample<T>.Trial> trials(int lines) {
    boolean wholeLines = query.column().isEmpty() && !query.subject().isSought();
    List<TableSample<T>.Trial> trials = new ArrayList<>();
    for (Separator separator :
        wholeLines ? List.of(Separator.NONE) : Separator.possibleIn(text.sample(lines).rest())) {
      new TableSample<>(text.sample(lines), separator, query).trials().forEach(trials::add);
    }
    int fewestCuts = trials.stream().mapToInt(trial -> trial.cutQuotes()).min().orElse(0);
    return trials.stream().filter(trial -> trial.cutQuotes() == fewestCuts).toList();
  }

  private TableSample<T>.Trial choose(List<TableSample<T>.Trial> trials) {
    TableSample<T>.Trial best =
        Collections.max(trials, Comparator.comparingInt(trial -> trial.found.size()));
    List<TableSample<T>.Trial> rivals = new ArrayList<>(trials);
    rivals.removeIf(
        trial ->
            trial != best
                && (2 * trial.found.size() < best.found.size() || !trial.contradicts(best)));
    // A last resort is no rival, nor is a commoner separator that the subject itself may hold.
    Separator first = rivals.get(0).separator();
    rivals.removeIf(
        trial ->
            trial.separator() != first
                && (trial.separator().isLastResort() || !query.subject().isSought()));
    if (rivals.size() > 1) {
      StringBuilder message =
          new StringBuilder(text.name() + " can be read in several ways; choose one:");
      rivals.stream().limit(MOST_SHOWN).forEach(trial -> message.append(offer(trial)));
      throw new Ambiguous(message.toString());
    }
    return rivals.get(0);
  }

  private String offer(TableSample<T>.Trial trial) {
    String first = query.subject().show(trial.layout.read(trial.first).orElseThrow().value());
    return "\n  --column %s reads line %s as %s (%s)"
        .formatted(trial.layout.columns().get(0) + 1, trial.first.line(), first, trial.describe());
  }

  private void reportAsFirst(Row row) {
    if (row.hasData() && !row.isBlank()) {
      List<String> named =
          query.columns().stream().map(column -> Excerpt.of(column.text())).toList();
      String where =
          named.isEmpty()
              ? ""
              : "; column " + Words.and(named) + " is missing, or has nothing to read";
      boolean wholeLine =
          named.isEmpty() && !query.subject().isSought() && query.subject().resembles(row.fields());
      log.fault(
          row.line(),
          wholeLine
              ? query.subject().problem(row.text())
              : "The first row is " + Excerpt.of(row.text()) + where + ".");
    }
  }
}
