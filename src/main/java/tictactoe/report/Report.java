package tictactoe.report;

/** The result of a command, in both of its forms. Only the one that is wanted gets built. */
public interface Report {
  /** Lines for a person, with no line end after the last. Empty text prints nothing. */
  String text(Style style);

  /** The same for a screen of this width. Only a report that breaks its own lines differs. */
  default String text(Style style, int width) {
    return text(style);
  }

  Json json();
}
