package tictactoe.search;

/** Unwinds a search whose allowance is used up. One instance serves, as it carries nothing. */
@SuppressWarnings("StaticAssignmentOfThrowable")
final class Interruption extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final Interruption INSTANCE = new Interruption();

  private Interruption() {
    super(null, null, false, false);
  }

  static void takeNodeFrom(Allowance allowance) {
    if (!allowance.takeNode()) {
      throw INSTANCE;
    }
  }
}
