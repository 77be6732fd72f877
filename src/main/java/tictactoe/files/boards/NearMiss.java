package tictactoe.files.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Scan;

/**
 * Tells a row that was meant as a board from a title or a header, and says what is wrong with it.
 */
record NearMiss(Reading reading) {
  private static final Pattern DECORATED_MARK =
      Pattern.compile("(?i)[^\\p{Alnum}]*[xo][^\\p{Alnum}]*");

  /** What is wrong with a row that has no board, or nothing if it is nothing like one. */
  Optional<String> in(List<String> fields) {
    for (String field : fields) {
      // A long field with a few marks is a board that has spaces for its empty cells.
      boolean roomy = fields.size() == 1 || field.length() >= reading.cellCount();
      if (isMostlyMarks(reading.signs().scan(field), roomy)) {
        return Optional.of(problemOf(field));
      }
    }
    String row = String.join(",", fields);
    if (isMostlyCells(fields) || !Spelling.candidates(row, reading.cellCount()).isEmpty()) {
      String signs =
          reading.hasUsualSigns()
              ? "x, o, or empty, unless --marks gives others"
              : "a sign that --marks gives";
      return Optional.of(
          "%s has no run of %s cells%s; each must be %s."
              .formatted(
                  Excerpt.of(row),
                  reading.cellCount(),
                  reading.column().isPresent() ? " at --column" : "",
                  signs));
    }
    return Optional.empty();
  }

  private boolean isMostlyCells(List<String> fields) {
    List<String> filled = fields.stream().filter(field -> !field.isBlank()).toList();
    long marks =
        filled.stream()
            .filter(
                field ->
                    reading.signs().scan(field).isExactly(1)
                        || DECORATED_MARK.matcher(field).matches())
            .count();
    long cells = marks + fields.size() - filled.size();
    // A header does not repeat itself, but a board with an unknown word for 'empty' does.
    long repeats = filled.size() - filled.stream().distinct().count();
    int half = reading.cellCount() / 2;
    return (marks > 0 || repeats > 0) && (cells + repeats > half || cells == fields.size());
  }

  /** A line of dashes is mostly cells too, but without an x or an o it only underlines a title. */
  private boolean isMostlyMarks(Scan field, boolean roomy) {
    int cells = field.cells().length();
    boolean mostlyCells = cells > field.strays().length() && cells > reading.cellCount() / 2;
    boolean nearlyEmptyBoard = Math.abs(cells - reading.cellCount()) <= 1;
    return field.hasMark()
        ? mostlyCells || (roomy && field.strays().isEmpty())
        : mostlyCells && nearlyEmptyBoard;
  }

  private String problemOf(String field) {
    try {
      reading.signs().board(field, reading.geometry());
      return "This board is not in the column where boards are read; check the row, and --column.";
    } catch (BadText problem) {
      return problem.getMessage();
    }
  }
}
