package tictactoe.engine;

/** How well the computer plays. At every level it wins when it can, and blocks when it must. */
public enum Level {
  /** Otherwise plays at random. */
  EASY,
  /** Makes forks and avoids them, but sees no further. */
  MEDIUM,
  /** Plays perfectly wherever it can prove how. */
  HARD
}
