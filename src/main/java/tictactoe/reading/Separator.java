package tictactoe.reading;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What stands between the fields of a table. Where two fit, the earlier is taken: a note is likely
 * to hold a comma, and unlikely to hold a tab.
 */
public enum Separator {
  TAB('\t', "tabs"),
  SEMICOLON(';', "semicolons"),
  PIPE('|', "pipes"),
  /** As in Markdown, where a pipe also starts and ends each row. */
  FRAME('|', "pipes"),
  COMMA(',', "commas"),
  SPACE(' ', "spaces"),
  MIXED(',', "commas, semicolons and tabs"),
  /** No text holds a NUL, so each line is one field. */
  NONE('\0', "line ends");

  final char sign;
  public final String plural;

  /** A quoted field, with the spaces outside its quotes. */
  private final Pattern padding;

  Separator(char sign, String plural) {
    this.sign = sign;
    this.plural = plural;
    padding =
        Pattern.compile(
            "(?<=^|[%1$s]) *+(\"(?:[^\"]++|\"\")*+(?:\"|$))(?: ++(?=[%1$s]|$))?".formatted(sign));
  }

  /** Those that are worth a try on these lines. */
  static List<Separator> possibleIn(List<String> lines) {
    List<String> piped = lines.stream().filter(line -> line.contains("|")).toList();
    boolean framed = 2 * piped.stream().filter(Separator::isFramed).count() > piped.size();
    return Stream.of(values())
        .filter(each -> each != (framed ? PIPE : FRAME))
        .filter(each -> each == COMMA || each == NONE || lines.stream().anyMatch(each::occursIn))
        .toList();
  }

  /** Whether a text has any separator but a space. */
  public static boolean isAnyIn(String text) {
    return Stream.of(TAB, SEMICOLON, PIPE, COMMA).anyMatch(each -> each.occursIn(text));
  }

  /** Whether it is used only if no ordinary separator reads the table. */
  public boolean isLastResort() {
    return compareTo(COMMA) > 0;
  }

  /** The line as RFC 4180 has it: with one separator, no frame, and no padding around quotes. */
  String tidy(String line) {
    String row = this == MIXED ? line.replace('\t', sign).replace(';', sign) : line;
    if (this == FRAME && isFramed(row)) {
      row = row.substring(row.indexOf('|') + 1, row.lastIndexOf('|'));
    }
    return this != SPACE && row.contains("\"") ? padding.matcher(row).replaceAll("$1") : row;
  }

  /** Whether it also serves for a table of one column, in which it splits nothing. */
  public boolean takesWholeLines() {
    return this == COMMA || this == FRAME || this == NONE;
  }

  private boolean occursIn(String line) {
    return this == MIXED ? TAB.occursIn(line) || SEMICOLON.occursIn(line) : line.indexOf(sign) >= 0;
  }

  private static boolean isFramed(String line) {
    String row = line.strip();
    return row.length() > 1 && row.startsWith("|") && row.endsWith("|");
  }
}
