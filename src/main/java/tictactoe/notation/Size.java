package tictactoe.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rows and columns as written, before anyone has checked that such a board can be played. */
public record Size(int rows, int columns) {
  private static final Pattern SIZE =
      Pattern.compile("\\s*(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})\\s*");

  public static Size parse(String text) {
    Matcher matcher = SIZE.matcher(text);
    if (!matcher.matches()) {
      throw BadText.isNot(text, "a size", "give rows and columns, as in 4x5");
    }
    return new Size(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
  }
}
