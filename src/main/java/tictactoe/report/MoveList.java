package tictactoe.report;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tictactoe.engine.Analysis;
import tictactoe.engine.Analysis.Option;
import tictactoe.engine.Value;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** The moves of an analysis, best first, each with its value and reason. */
record MoveList(Analysis analysis, Mark mover, Style style, int width) {
  /** A longer list of cells would squeeze the reasons. */
  private static final int MAX_CELLS_WIDTH = 14;

  /** Moves with one value and one reason. */
  private record Row(List<Cell> cells, Value value, String reason) {
    boolean namesItsCells() {
      return Words.spaced(cells).length() <= MAX_CELLS_WIDTH;
    }

    String label() {
      return namesItsCells() ? Words.spaced(cells) : cells.size() + " cells";
    }
  }

  List<String> each() {
    return lines(analysis.ranked(mover).stream().map(option -> row(List.of(option))).toList());
  }

  /** The proven moves, like with like, in at most so many lines. */
  List<String> within(int room) {
    List<Row> rows = grouped();
    if (lines(rows).size() <= room && rows.stream().allMatch(Row::namesItsCells)) {
      return lines(rows);
    }
    List<Row> shown = new ArrayList<>(rows);
    while (shown.size() > 1 && lines(shown).size() >= room) {
      shown.remove(leastNeeded(shown));
    }
    List<String> lines = new ArrayList<>(lines(shown));
    int more = moves(rows) - moves(shown);
    lines.add(
        "  'analyze --all' names every cell"
            + (more == 0 ? "." : ", and explains " + Words.count(more, "more move") + "."));
    return lines;
  }

  private List<Row> grouped() {
    Map<List<Object>, List<Option>> alike = new LinkedHashMap<>();
    for (Option option : analysis.ranked(mover)) {
      List<Object> key = List.of(option.value(), ReasonText.of(option.reason()));
      alike.computeIfAbsent(key, any -> new ArrayList<>()).add(option);
    }
    return alike.values().stream()
        .map(MoveList::row)
        .filter(row -> !row.value().equals(Value.UNKNOWN))
        .toList();
  }

  /** The last row of the value that has most, so that each value keeps a reason while it can. */
  private static Row leastNeeded(List<Row> rows) {
    Map<Value, Long> counts = rows.stream().collect(groupingBy(Row::value, Collectors.counting()));
    return Collections.max(
        rows,
        Comparator.<Row>comparingLong(row -> counts.getOrDefault(row.value(), 0L))
            .thenComparingInt(rows::indexOf));
  }

  private static Row row(List<Option> alike) {
    Option first = alike.get(0);
    return new Row(
        alike.stream().map(Option::cell).toList(), first.value(), ReasonText.of(first.reason()));
  }

  private static int moves(List<Row> rows) {
    return rows.stream().mapToInt(row -> row.cells().size()).sum();
  }

  private List<String> lines(List<Row> rows) {
    List<Cell> starred = analysis.recommended(mover);
    Columns columns = new Columns();
    for (Row row : rows) {
      columns.add(
          (starred.containsAll(row.cells()) ? "* " : "  ") + row.label(),
          style.paint(ValueGrid.ink(row.value(), analysis.value(), mover), Phrases.of(row.value())),
          row.reason());
    }
    return columns.wrappedLines(UnaryOperator.identity(), width);
  }
}
