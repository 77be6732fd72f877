package tictactoe.command.support;

import java.util.Locale;
import tictactoe.notation.BadText;

/** How many humans play. */
public enum Players {
  ONE,
  TWO;

  public static Players parse(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "1", "one" -> ONE;
      case "2", "two" -> TWO;
      default -> throw BadText.isNot(text, "a number of human players", "use 1 or 2");
    };
  }

  /** As help and completion offer it. */
  @Override
  public String toString() {
    return this == ONE ? "1" : "2";
  }
}
