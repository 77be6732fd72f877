package tictactoe.reading;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** R and pandas start each row with its number, and give that column no name in the header. */
public final class RowNumbers {
  private RowNumbers() {}

  /** The names of a header, each moved over its own field. */
  public static List<String> before(List<String> names) {
    return Stream.concat(Stream.of(""), names.stream()).toList();
  }

  /**
   * Whether most rows have room for one. The extra field could as well be a note at the end, so
   * this is for a reader that tries both ways.
   */
  public static boolean arePossible(Row header, List<Row> below) {
    return holdsOfMost(below, row -> row.fields().size() == header.fields().size() + 1);
  }

  /** R quotes its names, pandas indents them, and both count their rows from 0 or 1. */
  public static boolean lookThePart(Row header, List<Row> below) {
    String firstIds = below.stream().limit(2).map(row -> row.field(0)).collect(joining(","));
    return header.text().matches("[\\s\"].*") || firstIds.matches("0,1|1,2");
  }

  /** For a reader that must decide at once. The extra field must then be filled, too. */
  static boolean areLikely(Row header, List<Row> below) {
    int names = header.fields().size();
    return lookThePart(header, below)
        && holdsOfMost(below, row -> row.isWiderThan(names) && !row.isWiderThan(names + 1));
  }

  private static boolean holdsOfMost(List<Row> rows, Predicate<Row> test) {
    return 2 * rows.stream().filter(test).count() > rows.size();
  }
}
