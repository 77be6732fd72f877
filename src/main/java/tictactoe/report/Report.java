package tictactoe.report;

/** The result of a command, in both of its forms. Only the one that is wanted gets built. */
public interface Report {
  /** Lines for a person, with no line end after the last. Empty text prints nothing. */
  String text(Style style);

  Json json();
}
