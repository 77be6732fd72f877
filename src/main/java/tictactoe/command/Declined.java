package tictactoe.command;

import tictactoe.rules.Refusal;

/** The user answered a question with {@code quit}. Unlike Ctrl-C, that stops no command file. */
final class Declined extends Refusal {
  private static final long serialVersionUID = 1;

  Declined() {
    super("Cancelled; the game is as it was.");
  }
}
