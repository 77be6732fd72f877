package tictactoe.files;

import java.util.ArrayList;
import java.util.List;

/**
 * One row, split into fields. A quote that opens a field protects separators up to its closing
 * quote; any other quote is text. Quotes stay in the fields, as the board notation ignores them.
 *
 * @param openQuote where a double quote opens that is never closed, or {@link #NONE}
 */
record Fields(List<String> values, int openQuote) {
  static final int NONE = -1;
  static final String SEPARATORS = "\t;,";

  static Fields split(String row, String separators) {
    List<String> values = new ArrayList<>();
    int openQuote = NONE;
    int start = 0;
    while (start <= row.length()) {
      int end = skipSpaces(row, start);
      if (row.startsWith("\"", end) || row.startsWith("'", end)) {
        int close = closingQuote(row, end);
        if (close == NONE && openQuote == NONE && row.charAt(end) == '"') {
          openQuote = end;
        }
        end = close != NONE && endsField(row, close + 1) ? close : end;
      }
      while (end < row.length() && separators.indexOf(row.charAt(end)) < 0) {
        end++;
      }
      values.add(row.substring(start, end));
      start = end + 1;
    }
    return new Fields(values, openQuote);
  }

  /** The next quote like the one at {@code open} that is not doubled, or {@link #NONE}. */
  static int closingQuote(String row, int open) {
    char quote = row.charAt(open);
    int at = row.indexOf(quote, open + 1);
    while (at != NONE && at + 1 < row.length() && row.charAt(at + 1) == quote) {
      at = row.indexOf(quote, at + 2);
    }
    return at;
  }

  static boolean endsField(String row, int index) {
    int next = skipSpaces(row, index);
    return next == row.length() || SEPARATORS.indexOf(row.charAt(next)) >= 0;
  }

  private static int skipSpaces(String row, int from) {
    int index = from;
    while (row.startsWith(" ", index)) {
      index++;
    }
    return index;
  }
}
