package tictactoe.command.support;

import tictactoe.rules.Refusal;

/** The user answered a question with {@code quit}. Unlike Ctrl-C, that stops no command file. */
public final class Declined extends Refusal {
  private static final long serialVersionUID = 1;

  public Declined() {
    super("Cancelled; the game is as it was.");
  }
}
