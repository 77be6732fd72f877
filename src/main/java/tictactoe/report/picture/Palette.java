package tictactoe.report.picture;

import tictactoe.engine.Outcome;
import tictactoe.rules.Mark;

/** The colours. Blue and orange stay apart in the common kinds of colour blindness. */
final class Palette {
  static final String NONE = "none";
  static final String CARD = "#faf9f6";
  static final String EDGE = "#d8d5cd";
  static final String BOARD = "#ffffff";
  static final String RULE = "#8d929b";
  static final String INK = "#23272e";
  static final String FAINT_INK = "#565c66";
  static final String LAST_MOVE = "#fdf0b4";

  private Palette() {}

  static String of(Mark mark) {
    return mark == Mark.X ? "#1b5fa8" : "#b94e0c";
  }

  /** The stroke behind the marks of a winning line. */
  static String band(Mark mark) {
    return mark == Mark.X ? "#c3dbf4" : "#fad6b6";
  }

  /** What lies behind the words of a value. */
  static String tint(Outcome outcome) {
    return switch (outcome) {
      case X -> "#d9e8f8";
      case O -> "#fce0c8";
      case DRAW -> "#e8e9ea";
      case UNKNOWN -> BOARD;
    };
  }
}
