package tictactoe.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lines up rows of text. Every row has the same number of entries. */
public final class Columns {
  private static final int GAP = 2;

  private final List<List<String>> rows = new ArrayList<>();

  public void add(String... entries) {
    rows.add(List.of(entries));
  }

  public List<String> lines() {
    int[] widths = widths();
    return rows.stream().map(row -> padded(row, widths).stripTrailing()).toList();
  }

  /** With the last column, which must be plain text, broken to fit the screen and then painted. */
  List<String> wrappedLines(UnaryOperator<String> paint, int width) {
    int[] widths = widths();
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      String lead = padded(row.subList(0, row.size() - 1), widths);
      int indent = Style.width(lead);
      for (String part : Screen.lines(row.get(row.size() - 1), width - indent)) {
        lines.add(part.isEmpty() ? lead.stripTrailing() : lead + paint.apply(part));
        lead = " ".repeat(indent);
      }
    }
    return lines;
  }

  private int[] widths() {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], Style.width(row.get(i))));
    }
    return widths;
  }

  private static String padded(List<String> entries, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < entries.size(); i++) {
      line.append(entries.get(i)).append(" ".repeat(widths[i] + GAP - Style.width(entries.get(i))));
    }
    return line.toString();
  }
}
