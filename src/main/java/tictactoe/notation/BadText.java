package tictactoe.notation;

import tictactoe.rules.Refusal;

/** Text that does not read as what it should be. */
public final class BadText extends Refusal {
  private static final long serialVersionUID = 1;

  public BadText(String message) {
    super(message);
  }

  /** As in "'q' is not a mark; use x or o." */
  public static BadText isNot(String text, String what, String wayOut) {
    return new BadText("%s is not %s; %s.".formatted(Excerpt.of(text), what, wayOut));
  }
}
