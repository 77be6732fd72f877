package tictactoe.command;

/** Runs the commands that a player gives in place of a move. */
public interface Asides {
  /**
   * Runs a line as any other is run.
   *
   * @throws tictactoe.rules.Refusal also if its command has no place in a guided game
   */
  void run(String line);
}
