package tictactoe.notation;

import java.util.Optional;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * One item of a list of moves, which may be no move at all.
 *
 * @param text as it was written
 * @param mark the side that it names, as in {@code X 5}
 * @param place the text without that mark, and without quotes and brackets
 * @param isCell whether it is written as a cell: {@code 10} is, and {@code resign} is not
 * @param cell that cell, if it is on the board
 * @param wantsFromZero whether it is off the board for a 0, and would be on it counting from there
 */
public record WrittenMove(
    String text,
    Optional<Mark> mark,
    String place,
    boolean isCell,
    Optional<Cell> cell,
    boolean wantsFromZero) {
  /** Why it cannot be this side's move on any board of its size, if it cannot. */
  public Optional<String> problem(int number, Mark mover) {
    String cause;
    if (!isCell) {
      cause =
          MoveSplitter.isPadding(text)
              ? " is missing; only the end of a list may be blank"
              : ", " + Excerpt.of(text) + ", is not a cell; give cells in order, as in 5 1 9";
    } else if (!isFor(mover)) {
      cause = " is marked " + mover.other() + ", but it is " + mover + "'s turn";
    } else if (cell.isEmpty()) {
      cause = ", " + Excerpt.of(text) + ", is not on the board";
    } else {
      return Optional.empty();
    }
    String zero = wantsFromZero ? " If cells count from 0, add --from-zero." : "";
    return Optional.of("Move " + number + cause + "." + zero);
  }

  public boolean isFor(Mark mover) {
    return mark.orElse(mover) == mover;
  }
}
