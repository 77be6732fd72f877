package tictactoe.reading;

import java.util.ArrayList;
import java.util.List;

/** Pairs the quotes of one row that a separator has parted, as it is given each field in turn. */
final class QuotePairs {
  private final List<Row.Span> spans = new ArrayList<>();
  private int fields;
  private int lastQuotedField;

  /** The field with a quote that no later one has closed yet, or -1. */
  private int openedAt = -1;

  static boolean hasHalfAPair(String text) {
    return text.contains("\"") && text.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** The quotes of a quoted field cannot be counted, as the parser has taken some away. */
  void add(String field, boolean quoted) {
    if (quoted) {
      lastQuotedField = fields;
    } else if (hasHalfAPair(field)) {
      if (openedAt >= 0) {
        spans.add(new Row.Span(openedAt, fields));
      }
      openedAt = openedAt >= 0 ? -1 : fields;
    }
    fields++;
  }

  /**
   * A quote that is still open has its other half in a quoted field, as in {@code 7,"[""x"",
   * ""o""]"} between spaces, unless the line has none for it.
   */
  List<Row.Span> spansOf(String line) {
    if (openedAt >= 0 && !hasHalfAPair(line)) {
      spans.add(new Row.Span(openedAt, lastQuotedField));
    }
    return List.copyOf(spans);
  }
}
