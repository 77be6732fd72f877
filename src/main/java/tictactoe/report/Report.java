package tictactoe.report;

/** The result of a command, in both of its forms. Only the one that is wanted gets built. */
public interface Report {
  /** Lines for a screen of this width, with no line end after the last. No text prints nothing. */
  String text(Style style, int width);

  Json json();
}
