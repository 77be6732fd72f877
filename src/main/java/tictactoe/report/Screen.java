package tictactoe.report;

import java.util.ArrayList;
import java.util.List;

/** The terminal that text is laid out for. */
final class Screen {
  static final int WIDTH = 80;

  /** One line of a terminal's 24 is the prompt's. */
  static final int HEIGHT = 23;

  private Screen() {}

  /** Ends text with a full stop, unless it trails off in some already. */
  static String sentence(String text) {
    return text.endsWith(".") ? text : text + ".";
  }

  /** Breaks plain text into lines that fit. */
  static String wrap(String text) {
    return String.join("\n", wrap(text, WIDTH));
  }

  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\n", -1)) {
      String rest = paragraph;
      while (rest.length() > width && rest.lastIndexOf(' ', width) > 0) {
        int space = rest.lastIndexOf(' ', width);
        lines.add(rest.substring(0, space));
        rest = rest.substring(space + 1);
      }
      lines.add(rest);
    }
    return lines;
  }
}
