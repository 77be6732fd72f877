package tictactoe.files.records;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A row of a table.
 *
 * @param text its first line, of several if a quoted field holds a line end
 * @param fields none if it has a stray quote, or is an ARFF declaration
 */
record Row(long line, String text, List<String> fields, boolean isComment) {
  private static final Pattern BLANK = Pattern.compile("[\\h,;|/\"'()\\[\\]{}]*+");
  private static final Pattern RULE = Pattern.compile("\\s*+([-:=+]{2,}|\\|)\\s*+");

  boolean hasData() {
    return !isComment && !fields.isEmpty();
  }

  /** The field at this index from 0, which is blank if the row is shorter. */
  String field(int index) {
    return index < fields.size() ? fields.get(index) : "";
  }

  /** Whether it has nothing but separators, quotes and brackets. */
  boolean isBlank() {
    return BLANK.matcher(text).matches();
  }

  /** Whether it underlines several columns, or is Markdown's. One field of dashes may be data. */
  boolean isRule() {
    return (fields.size() > 1 && fields.stream().allMatch(RULE.asMatchPredicate()))
        || (text.startsWith("|") && text.matches("[-:|]+"));
  }
}
