package tictactoe.rules;

/** A move was wanted on a board that is finished, or that no game reaches. */
public final class UnplayableBoard extends Refusal {
  private static final long serialVersionUID = 1;

  UnplayableBoard(Board board) {
    super(
        board
            .whyUnreachable()
            .map(
                why ->
                    "No game reaches this board (%s); mend it with 'put' or 'set-board'."
                        .formatted(why))
            .orElse(
                "The game is over (%s); try 'again', 'undo' or another board."
                    .formatted(board.verdict().result().phrase())));
  }
}
