package tictactoe.rules;

import static java.util.stream.Collectors.joining;

/** A mark was put where there is one already. */
public final class TakenCell extends Refusal {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_LIST = 12;

  TakenCell(Board board, Cell cell) {
    super(
        "Cell %s is taken by %s; %s."
            .formatted(cell, board.markAt(cell).orElseThrow(), wayOut(board)));
  }

  private static String wayOut(Board board) {
    if (board.freeCount() == 0) {
      return "the board is full";
    }
    if (board.freeCount() > LONGEST_LIST) {
      return "choose a free cell";
    }
    return Cell.allIn(board.free()).stream()
        .map(Cell::toString)
        .collect(joining(" ", "choose a free cell: ", ""));
  }
}
