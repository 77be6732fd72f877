package tictactoe.report;

import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;

/** What text is written for. Colour only ever repeats what the words and signs say. */
public enum Style {
  /** A pipe or a file. */
  PLAIN,
  /** A terminal without colour. */
  MONOCHROME,
  /** A terminal with colour. */
  COLOUR;

  /** ANSI codes, from the sixteen colours that follow the user's theme. */
  public enum Ink {
    X("1;36"),
    O("1;35"),
    LAST_MOVE("4"),
    WINNING("7"),
    FAINT("2"),
    STRONG("1"),
    GOOD("1;32"),
    MIDDLING("33"),
    BAD("31");

    private final String code;

    Ink(String code) {
      this.code = code;
    }

    public static Ink of(Mark mark) {
      return mark == Mark.X ? X : O;
    }
  }

  /** The columns that text takes on the screen, painted or not. */
  static int width(String text) {
    return text.indexOf('\u001b') < 0
        ? text.length()
        : text.replaceAll("\u001b\\[[0-9;]*m", "").length();
  }

  /** Whether cells are given by letter and row too, as a person loses count on a large board. */
  boolean showsLettersOn(Geometry geometry) {
    return this != PLAIN && geometry.cellCount() > Geometry.CLASSIC.cellCount();
  }

  public String paint(Ink ink, String text) {
    return this != COLOUR ? text : "\u001b[" + ink.code + "m" + text + "\u001b[0m";
  }
}
