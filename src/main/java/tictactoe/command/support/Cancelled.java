package tictactoe.command.support;

import tictactoe.rules.Refusal;

/** A question or a search was called off: by the user, or by an error that ends its file. */
public final class Cancelled extends Refusal {
  private static final long serialVersionUID = 1;

  public Cancelled() {
    super("Cancelled; the game is as it was.");
  }
}
