package tictactoe.rules;

/** A move was wanted on a board that is finished, or that no game reaches. */
public final class UnplayableBoard extends Refusal {
  private static final long serialVersionUID = 1;

  UnplayableBoard(Verdict verdict) {
    super(
        verdict
            .flaw()
            .map(
                flaw ->
                    "No game reaches this board (%s); mend it with 'put' or 'set-board'."
                        .formatted(flaw.explanation()))
            .orElse(
                "The game is over (%s); try 'new', 'undo' or another board."
                    .formatted(verdict.result().phrase())));
  }
}
