package tictactoe.saving;

/** Whether a finished game counts in the score, or else why not. */
public enum Credit {
  COUNTS,
  RETRIED,
  NOT_FROM_EMPTY_BOARD,
  /** A person moved for the computer. */
  HELPED,
  /** Its first result stands. */
  COUNTED_BEFORE,
  /** It was loaded, and {@link GameKey} cannot tell it from a game that has counted. */
  SHARED_SEED
}
