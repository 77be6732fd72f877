package tictactoe.search;

/**
 * The proof numbers of a position: how much work it looks to prove that the side to move succeeds,
 * and that it fails. Zero is a proof; any other figure is a guess.
 */
record Effort(float toSucceed, float toFail) {
  static final float ENDLESS = Float.POSITIVE_INFINITY;
  static final Effort SUCCEEDED = new Effort(0, ENDLESS);
  static final Effort FAILED = SUCCEEDED.opposite();

  static Effort unpack(long word) {
    return new Effort(
        Float.intBitsToFloat((int) (word >>> Integer.SIZE)), Float.intBitsToFloat((int) word));
  }

  long pack() {
    return (long) Float.floatToRawIntBits(toSucceed) << Integer.SIZE
        | Float.floatToRawIntBits(toFail);
  }

  Effort opposite() {
    return new Effort(toFail, toSucceed);
  }
}
