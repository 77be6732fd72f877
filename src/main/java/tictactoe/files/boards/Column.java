package tictactoe.files.boards;

import java.util.regex.Pattern;
import tictactoe.notation.Numbers;

/** A column as the user gave it: a number from 1, a name in the header, or a JSON key. */
public record Column(String name) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");

  public static Column parse(String text) {
    Column column = new Column(text.strip());
    if (column.isNumber()) {
      Numbers.parseCount(text);
    }
    return column;
  }

  boolean isNumber() {
    return NUMBER.matcher(name).matches();
  }
}
