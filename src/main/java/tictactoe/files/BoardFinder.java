package tictactoe.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import tictactoe.notation.BadText;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;
import tictactoe.rules.Geometry;

/** Finds the board in a row: one field, or a run of one-cell fields. */
final class BoardFinder {
  /** Rarest first, as the commoner separators also turn up inside fields. */
  private static final List<String> SEPARATOR_SETS = List.of("\t", ";", ",", Fields.SEPARATORS);

  private final Geometry geometry;
  private final int cellCount;
  private final OptionalInt column;

  /** Neighbouring fields that are enough cells for a board. Columns count from 1. */
  private record Run(int column, String cells, boolean spread) {}

  BoardFinder(Geometry geometry, OptionalInt column) {
    this.geometry = geometry;
    this.cellCount = geometry.cellCount();
    this.column = column;
  }

  Finding find(String row) {
    for (String separators : SEPARATOR_SETS) {
      if (separators.length() > 1 || row.contains(separators)) {
        List<String> fields = Fields.split(row, separators).values();
        List<Scan> scans = fields.stream().map(Scan::of).toList();
        List<Run> runs = column.isPresent() ? runsAt(column.getAsInt(), scans) : runs(scans);
        if (!runs.isEmpty()) {
          return choose(runs, fields);
        }
      }
    }
    return diagnose(row);
  }

  private List<Run> runs(List<Scan> fields) {
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= fields.size(); end++) {
      if (end == fields.size() || !isOneCell(fields.get(end))) {
        run(start + 1, fields.subList(start, end)).ifPresent(runs::add);
        start = end + 1;
      }
      if (end < fields.size() && fields.get(end).isExactly(cellCount)) {
        runs.add(new Run(end + 1, fields.get(end).cells(), false));
      }
    }
    return runs;
  }

  private List<Run> runsAt(int first, List<Scan> fields) {
    List<Scan> rest = fields.stream().skip(first - 1).limit(cellCount).toList();
    if (!rest.isEmpty() && rest.get(0).isExactly(cellCount)) {
      return List.of(new Run(first, rest.get(0).cells(), false));
    }
    return run(first, rest.stream().takeWhile(BoardFinder::isOneCell).toList()).stream().toList();
  }

  private Optional<Run> run(int first, List<Scan> cells) {
    if (cells.size() < cellCount || cells.stream().allMatch(BoardFinder::isBlank)) {
      return Optional.empty();
    }
    return Optional.of(
        new Run(
            first,
            cells.stream()
                .map(cell -> isBlank(cell) ? "." : cell.cells())
                .collect(Collectors.joining()),
            true));
  }

  private Finding choose(List<Run> runs, List<String> fields) {
    Run run = runs.get(0);
    String wayOut = "; say where the board starts with --column N.";
    if (runs.size() > 1) {
      return new Finding.Faulty(
          "There are boards at columns %s and %s%s"
              .formatted(run.column(), runs.get(1).column(), wayOut));
    }
    int length = run.cells().length();
    if (length > cellCount) {
      return new Finding.Faulty(
          "Columns %s to %s are %s cells, but a board has %s%s"
              .formatted(run.column(), run.column() + length - 1, length, cellCount, wayOut));
    }
    try {
      String text = run.spread() ? run.cells() : fields.get(run.column() - 1);
      return new Finding.Found(
          BoardNotation.parse(text, geometry), run.column(), run.spread(), fields.size());
    } catch (BadText problem) {
      return new Finding.Faulty(problem.getMessage());
    }
  }

  /** Tells a mistyped board from a row that was never meant as one. */
  private Finding diagnose(String row) {
    List<String> fields = Fields.split(row, Fields.SEPARATORS).values();
    List<Scan> scans = fields.stream().map(Scan::of).toList();
    if (scans.stream().allMatch(BoardFinder::isBlank)) {
      return new Finding.Blank();
    }
    for (int i = 0; i < fields.size(); i++) {
      // A long field with a few marks is a board that has spaces for its empty cells.
      boolean roomy = fields.size() == 1 || fields.get(i).length() >= cellCount;
      if (isMostlyMarks(scans.get(i), roomy)) {
        return new Finding.Faulty(problemOfField(fields.get(i)));
      }
    }
    long cells = scans.stream().filter(BoardFinder::isOneCell).count();
    boolean anyCell = scans.stream().anyMatch(scan -> scan.isExactly(1));
    // A header does not repeat itself, but a board with an unknown word for 'empty' does.
    long repeats = fields.size() - fields.stream().distinct().count();
    if (anyCell && (cells > cellCount / 2 || cells == fields.size() || repeats >= cellCount / 2)) {
      return new Finding.Faulty(
          column.isPresent()
              ? notAtColumn()
              : "%s has no run of %s cells; each must be x, o, or empty."
                  .formatted(Excerpt.of(row), cellCount));
    }
    return new Finding.Other();
  }

  /** A line of dashes is mostly cells too, but without an x or an o it only underlines a title. */
  private boolean isMostlyMarks(Scan field, boolean roomy) {
    int cells = field.cells().length();
    boolean mostlyCells = cells > field.strays().length() && cells > cellCount / 2;
    boolean nearlyEmptyBoard = Math.abs(cells - cellCount) <= 1;
    return field.hasMark()
        ? mostlyCells || (roomy && field.strays().isEmpty())
        : mostlyCells && nearlyEmptyBoard;
  }

  private String problemOfField(String field) {
    try {
      BoardNotation.parse(field, geometry);
      return column.isPresent()
          ? notAtColumn()
          : "The separators in this row are mixed; put its board in a field of its own.";
    } catch (BadText problem) {
      return problem.getMessage();
    }
  }

  private String notAtColumn() {
    return "No board of %s cells starts at column %s; check the row, and --column."
        .formatted(cellCount, column.getAsInt());
  }

  private static boolean isOneCell(Scan field) {
    return field.isExactly(1) || isBlank(field);
  }

  private static boolean isBlank(Scan field) {
    return field.isExactly(0);
  }
}
