package tictactoe.reading.boards;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.Row;

/**
 * One way to read every row of a table.
 *
 * @param columns the board's fields, from 0; one alone is where it starts
 * @param mostFields the width of the header that names the columns; a longer row has shifted
 * @param usualFields how many fields most rows have, or 0 while that is not known
 * @param crowded whether a field beside the board could pass for a cell, as a label x does
 */
record BoardColumns(
    BoardParser boards,
    List<Integer> columns,
    List<Integer> answer,
    boolean answerIsOpenEnded,
    int mostFields,
    int usualFields,
    boolean crowded) {
  /** With {@code usualFields} and {@code crowded} taken from the rows that it reads. */
  BoardColumns fittedTo(List<Row> rows) {
    Map<Integer, List<Row>> bySize = new LinkedHashMap<>();
    rows.forEach(
        row -> bySize.computeIfAbsent(row.fields().size(), size -> new ArrayList<>()).add(row));
    List<Row> usual = Collections.max(bySize.values(), Comparator.comparingInt(List::size));
    boolean close = !answer.isEmpty() || usual.stream().anyMatch(this::hasCloseNeighbour);
    int size = usual.get(0).fields().size();
    return new BoardColumns(boards, columns, answer, answerIsOpenEnded, mostFields, size, close);
  }

  Optional<FoundBoard> read(Row row) {
    if (!row.hasData() || mayHaveShifted(row)) {
      return Optional.empty();
    }
    List<Integer> indexes = indexes(row);
    if (row.hasWithinQuotes(indexes)) {
      // Spaces would find nine values in the middle of any longer list, as in 7,"[1, 2, 0, ...]".
      return Optional.empty();
    }
    return boards
        .ofFields(fields(row, indexes))
        .map(value -> new FoundBoard(row.line(), value, answer.isEmpty() ? "" : answer(row)));
  }

  /** A blank among several fields becomes "?", so that row 3 with no column is not cell 3. */
  String answer(Row row) {
    Stream<Integer> within =
        answer.stream().filter(index -> !answerIsOpenEnded || index < row.fields().size());
    List<String> parts = within.map(row::field).toList();
    long blanks = parts.stream().filter(String::isBlank).count();
    return blanks == 0 || blanks == parts.size()
        ? String.join(" ", parts).strip()
        : parts.stream().map(part -> part.isBlank() ? "?" : part).collect(joining(","));
  }

  boolean hasOnlyBlanks(Row row) {
    return boards.hasOnlyBlanks(fields(row, indexes(row)));
  }

  String problem(Row row) {
    if (row.fields().isEmpty() && row.text().contains("\"")) {
      return Row.STRAY_QUOTE;
    }
    if (mayHaveShifted(row)) {
      return "This row has %s, where most have %s, so they may have shifted."
          .formatted(Words.count(row.fields().size(), "field"), usualFields);
    }
    if (row.hasWithinQuotes(indexes(row))) {
      return "In this row, the board's columns are only pieces of a text in quotes.";
    }
    String place = String.join(",", fields(row, indexes(row)));
    return boards.problem(place.length() > 2 ? place : row.text());
  }

  String describe(Row row) {
    return Column.describe(indexes(row));
  }

  private static List<String> fields(Row row, List<Integer> indexes) {
    return indexes.stream().map(row::field).toList();
  }

  /** An answer is never a part of the board. */
  private List<Integer> indexes(Row row) {
    List<Integer> indexes = new ArrayList<>(columns);
    for (int more = columns.size() == 1 ? width(row) - 1 : 0; more > 0; more--) {
      indexes.add(indexes.get(indexes.size() - 1) + 1);
    }
    indexes.removeIf(index -> index >= row.fields().size() || answer.contains(index));
    return indexes;
  }

  private int width(Row row) {
    return boards.isCell(row.field(columns.get(0))) ? boards.geometry().cellCount() : 1;
  }

  /** A row with a field too many or too few would give another board, with no sign of it. */
  private boolean mayHaveShifted(Row row) {
    return row.isWiderThan(mostFields)
        || (usualFields > 0
            && row.fields().size() != usualFields
            && boards.isCell(row.field(columns.get(0)))
            && (crowded || hasCloseNeighbour(row)));
  }

  private boolean hasCloseNeighbour(Row row) {
    return IntStream.of(columns.get(0) - 1, columns.get(0) + width(row))
        .filter(index -> index >= 0 && index < row.fields().size())
        .anyMatch(index -> boards.isCell(row.field(index)));
  }
}
