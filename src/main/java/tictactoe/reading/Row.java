package tictactoe.reading;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A row of a table.
 *
 * @param text its first line, of several if a quoted field holds a line end
 * @param fields none if it has a stray quote, or is an ARFF declaration
 * @param splitQuotes where the separator has split what stands within one pair of quotes
 */
public record Row(
    long line, String text, List<String> fields, List<Span> splitQuotes, boolean isComment) {
  /** The fields from one index to another. Spaces make 1 to 3 of those in {@code id 7,"a b c"}. */
  record Span(int first, int last) {}

  public static final String STRAY_QUOTE =
      "A quote opens here and is not closed; close it, or double it.";

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final Pattern BLANK = Pattern.compile("[\\s\\h,;|/\"'()\\[\\]{}]*+");
  private static final Pattern RULED =
      Pattern.compile("[\\s|:+,;\"]*+[-=_~*]{2}[-=_~*\\s|:+,;\"]*+|\\|[-:|]++");
  private static final Pattern DECLARATION =
      Pattern.compile("(?i)\\s*+@(relation|attribute|data)\\b");

  /** Whether a line belongs to the head of an ARFF file. */
  public static boolean isDeclaration(String line) {
    return DECLARATION.matcher(line).lookingAt();
  }

  public boolean hasData() {
    return !isComment && !fields.isEmpty();
  }

  /** The field at this index from 0, which is blank if the row is shorter. */
  public String field(int index) {
    return index < fields.size() ? fields.get(index) : "";
  }

  /** Whether it could be the header, as it has each name that these columns go by. */
  public boolean hasNamesOf(List<Column> columns) {
    return columns.stream().allMatch(column -> column.in(fields).isPresent());
  }

  /** Whether these are several fields, and all are pieces of one text in quotes. */
  public boolean hasWithinQuotes(List<Integer> indexes) {
    return indexes.size() > 1
        && splitQuotes.stream()
            .anyMatch(
                span -> indexes.stream().allMatch(i -> span.first() <= i && i <= span.last()));
  }

  public String textOutsideQuotes() {
    return QUOTED.matcher(text).replaceAll("");
  }

  public long filledFields() {
    return fields.stream().filter(field -> !field.isBlank()).count();
  }

  /** Whether it has more fields than this, and not only blank ones. */
  public boolean isWiderThan(int width) {
    return fields.size() > width
        && !String.join("", fields.subList(width, fields.size())).isBlank();
  }

  /** Whether it has nothing but separators, quotes and brackets. */
  public boolean isBlank() {
    return BLANK.matcher(text).matches() && fields.stream().allMatch(BLANK.asMatchPredicate());
  }

  /** As in {@code =====} or {@code |---|---|}. */
  public boolean isRuled() {
    return RULED.matcher(text).matches();
  }
}
