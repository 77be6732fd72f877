package tictactoe.files.boards;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tictactoe.files.boards.TableRows.Row;
import tictactoe.notation.Excerpt;

/** The rows before a table's first board. That board's row may show that some of them were data. */
final class Preamble {
  private static final int MOST_HELD = 100;
  private static final Pattern NUMBER = Pattern.compile("\\s*-?\\d+([.,]\\d+)?\\s*");

  private record Heading(long line, String text, List<Row> splits) {}

  private final Findings findings;
  private final Deque<Heading> held = new ArrayDeque<>();

  Preamble(Findings findings) {
    this.findings = findings;
  }

  void add(long line, String text, List<Row> splits) {
    findings.keep(text);
    held.add(new Heading(line, text, splits));
    if (held.size() > MOST_HELD) {
      findings.heading(held.removeFirst().text());
    }
  }

  /**
   * Reports the rows that have a number where the first board's row has one, and skips the rest.
   */
  void endAt(Row firstBoard) {
    for (Heading heading : held) {
      if (heading.splits().stream().anyMatch(split -> isLike(split, firstBoard))) {
        findings.fault(
            heading.line(),
            "There is no board in "
                + Excerpt.of(heading.text())
                + "; mend the row, or start it with #.",
            heading.text());
      } else {
        findings.heading(heading.text());
      }
    }
    held.clear();
  }

  private static boolean isLike(Row row, Row firstBoard) {
    List<String> fields = row.fields();
    return row.separator() == firstBoard.separator()
        && fields.size() == firstBoard.fields().size()
        && !numbersItsColumns(fields)
        && IntStream.range(0, fields.size())
            .anyMatch(i -> isNumber(fields.get(i)) && isNumber(firstBoard.fields().get(i)));
  }

  /** As the header {@code 0,1,2,label} does. */
  private static boolean numbersItsColumns(List<String> fields) {
    return Collections.indexOfSubList(fields, List.of("1", "2", "3")) >= 0
        || Collections.indexOfSubList(fields, List.of("0", "1")) >= 0;
  }

  private static boolean isNumber(String field) {
    return NUMBER.matcher(field).matches();
  }
}
