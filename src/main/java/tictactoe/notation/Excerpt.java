package tictactoe.notation;

import java.util.regex.Pattern;

/** Makes a piece of input fit to appear in a message: short, and without control characters. */
public final class Excerpt {
  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_NAME = 120;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private Excerpt() {}

  /** The start of some text, in quotes. */
  public static String of(String text) {
    String clean = printable(text.strip());
    return clean.codePointCount(0, clean.length()) <= LONGEST_QUOTE
        ? "'" + clean + "'"
        : "'" + clean.substring(0, clean.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
  }

  /** The end of a file name, which is the part that tells files apart. */
  public static String ofName(String name) {
    String clean = printable(name);
    return clean.codePointCount(0, clean.length()) <= LONGEST_NAME
        ? clean
        : "..." + clean.substring(clean.offsetByCodePoints(clean.length(), -LONGEST_NAME));
  }

  /** All of the text, with nothing in it that a terminal would act on. */
  public static String printable(String text) {
    return CONTROL.matcher(text.replace('\t', ' ')).replaceAll("?");
  }
}
