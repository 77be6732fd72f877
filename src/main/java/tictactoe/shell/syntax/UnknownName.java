package tictactoe.shell.syntax;

import tictactoe.rules.Refusal;

/** A line names a command or an option that does not exist. */
public final class UnknownName extends Refusal {
  private static final long serialVersionUID = 1;

  UnknownName(String message) {
    super(message);
  }
}
