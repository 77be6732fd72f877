package tictactoe.report;

import java.util.ArrayList;
import java.util.List;

/** The terminal that text is laid out for. */
final class Screen {
  static final int WIDTH = 80;

  private Screen() {}

  /** Breaks plain text into lines that fit. */
  static String wrap(String text) {
    return String.join("\n", wrap(text, WIDTH));
  }

  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    String rest = text;
    while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
      int space = rest.lastIndexOf(' ', width);
      lines.add(rest.substring(0, space));
      rest = rest.substring(space + 1);
    }
    lines.add(rest);
    return lines;
  }
}
