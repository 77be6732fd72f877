package tictactoe.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.grading.Grading.Grade;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.report.GradedRow;
import tictactoe.rules.Board;

/** The counts of one run of {@code grade}, and the summary of them. */
public final class GradeBook {
  private static final int LINES_NAMED = 3;

  private final Map<Grade, Long> failures = new EnumMap<>(Grade.class);
  private final Map<String, SetAside> setAside = new LinkedHashMap<>();
  private long passed;
  private long notUnderstood;
  private String firstNotUnderstood = "";

  /** The boards that were not graded for one reason. */
  private static final class SetAside {
    private final List<Long> firstLines = new ArrayList<>();
    private long count;

    String describe(String why) {
      String named = firstLines.stream().map(String::valueOf).collect(joining(", "));
      String where =
          (count == 1 ? "line " : "lines ") + named + (count > LINES_NAMED ? ", ..." : "");
      return "Not graded: " + count + " " + why + " (" + where + ").";
    }
  }

  /** Counts a grade, and returns the row to print if it is a failure. */
  Optional<GradedRow> enter(
      Grade grade, long line, Board board, Optional<?> answer, List<?> expected) {
    switch (grade) {
      case PASSED -> passed++;
      case UNPROVEN -> setAside("not proven in --time", line);
      default -> failures.merge(grade, 1L, Long::sum);
    }
    return grade.fails()
        ? Optional.of(new GradedRow(line, board, answer, grade.toString(), expected))
        : Optional.empty();
  }

  void setAside(String why, long line) {
    SetAside boards = setAside.computeIfAbsent(why, any -> new SetAside());
    if (boards.count++ < LINES_NAMED) {
      boards.firstLines.add(line);
    }
  }

  void notUnderstood(String answer, long line) {
    if (notUnderstood++ == 0) {
      firstNotUnderstood = Excerpt.of(answer) + ", for line " + line;
    }
  }

  public boolean allPassed() {
    return passed > 0 && failures.isEmpty();
  }

  /** The counts, and a line each on what was not understood or not graded. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>(List.of(counts()));
    if (notUnderstood > 0) {
      lines.add(
          "%s not understood; the first is %s."
              .formatted(Words.count(notUnderstood, "answer"), firstNotUnderstood));
    }
    setAside.forEach((why, boards) -> lines.add(boards.describe(why)));
    return lines;
  }

  private String counts() {
    long failed = failures.values().stream().mapToLong(Long::longValue).sum();
    if (passed + failed == 0) {
      return "Nothing could be graded.";
    }
    String kinds =
        failures.entrySet().stream()
            .map(kind -> kind.getValue() + " " + kind.getKey())
            .collect(joining(", ", " (", ")"));
    return "Graded %s: %s passed, %s failed%s."
        .formatted(
            Words.count(passed + failed, "answer"), passed, failed, failed == 0 ? "" : kinds);
  }
}
