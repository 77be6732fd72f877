package tictactoe.rules;

/** A player, and what that player puts in a cell. */
public enum Mark {
  X,
  O;

  public Mark other() {
    return this == X ? O : X;
  }

  /** The mark as it is drawn on a board. */
  public String symbol() {
    return this == X ? "x" : "o";
  }
}
