package tictactoe.report;

import java.util.ArrayList;
import java.util.List;

/** Lines up rows of text. Every row has the same number of entries. */
public final class Columns {
  private static final int GAP = 2;

  private final List<List<String>> rows = new ArrayList<>();

  public void add(String... entries) {
    rows.add(List.of(entries));
  }

  public List<String> lines() {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], Style.width(row.get(i)));
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] + GAP - Style.width(row.get(i))));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
