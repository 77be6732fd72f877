package tictactoe.files.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.notation.Words;

/**
 * One way to read every row of a table.
 *
 * @param columns the subject's fields, from 0; one alone is where it starts
 * @param mostFields what a row may fill before the header's names would miss their fields
 * @param usualFields how many fields most rows have, or 0 while that is not known
 * @param crowded whether a field beside the subject could pass for a part of it
 */
record BoardColumns<T>(
    Subject<T> subject,
    List<Integer> columns,
    List<Integer> answer,
    int mostFields,
    int usualFields,
    boolean crowded) {
  /** This layout, told what the rows that it reads are like. */
  BoardColumns<T> fittedTo(List<Row> rows) {
    Map<Integer, List<Row>> bySize = new LinkedHashMap<>();
    rows.forEach(
        row -> bySize.computeIfAbsent(row.fields().size(), size -> new ArrayList<>()).add(row));
    List<Row> usual = Collections.max(bySize.values(), Comparator.comparingInt(List::size));
    boolean close = !answer.isEmpty() || usual.stream().anyMatch(this::hasCloseNeighbour);
    return new BoardColumns<>(
        subject, columns, answer, mostFields, usual.get(0).fields().size(), close);
  }

  Optional<Query.Found<T>> read(Row row) {
    if (!row.hasData() || mayHaveShifted(row)) {
      return Optional.empty();
    }
    String given = String.join(" ", fields(row, answer)).strip();
    return subject
        .ofFields(fields(row, indexes(row)))
        .map(value -> new Query.Found<>(row.line(), value, given));
  }

  boolean isHollow(Row row) {
    return subject.isHollow(fields(row, indexes(row)));
  }

  String problem(Row row) {
    if (row.fields().isEmpty() && row.text().contains("\"")) {
      return "A quote opens here and is not closed; close it, or double it.";
    }
    if (mayHaveShifted(row)) {
      return "This row has %s, where most have %s, so they may have shifted."
          .formatted(Words.count(row.fields().size(), "field"), usualFields);
    }
    String place = String.join(",", fields(row, indexes(row)));
    return subject.problem(place.length() > 2 ? place : row.text());
  }

  /** As in "columns 2 to 10". */
  String describe(Row row) {
    List<Integer> numbers = indexes(row).stream().map(index -> index + 1).toList();
    int last = numbers.get(numbers.size() - 1);
    return numbers.size() > 2 && last == numbers.get(0) + numbers.size() - 1
        ? "columns " + numbers.get(0) + " to " + last
        : (numbers.size() == 1 ? "column " : "columns ") + Words.and(numbers);
  }

  private static List<String> fields(Row row, List<Integer> indexes) {
    return indexes.stream().map(row::field).toList();
  }

  /** An answer is never a part of the subject. */
  private List<Integer> indexes(Row row) {
    List<Integer> indexes = new ArrayList<>(columns);
    for (int more = columns.size() == 1 ? width(row) - 1 : 0; more > 0; more--) {
      indexes.add(indexes.get(indexes.size() - 1) + 1);
    }
    indexes.removeIf(index -> index >= row.fields().size() || answer.contains(index));
    return indexes;
  }

  private int width(Row row) {
    return subject.width(row.field(columns.get(0)));
  }

  private boolean mayHaveShifted(Row row) {
    int size = row.fields().size();
    return (size > mostFields && !String.join("", row.fields().subList(mostFields, size)).isBlank())
        || (usualFields > 0
            && size != usualFields
            && width(row) > 1
            && (crowded || hasCloseNeighbour(row)));
  }

  private boolean hasCloseNeighbour(Row row) {
    return IntStream.of(columns.get(0) - 1, columns.get(0) + width(row))
        .filter(index -> index >= 0 && index < row.fields().size())
        .anyMatch(index -> subject.width(row.field(index)) > 1);
  }
}
