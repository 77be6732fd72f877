package tictactoe.command.support;

import tictactoe.rules.Refusal;

/** The user called off a question or a search. */
public final class Cancelled extends Refusal {
  private static final long serialVersionUID = 1;

  public Cancelled() {
    super("Cancelled; the game is as it was.");
  }
}
