package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that can be said of a board without looking ahead.
 *
 * @param lines X's winning lines, then O's
 * @param flaw the first reason why no game reaches the board, if none does
 * @param turn who is next, unless the board is finished or unreachable
 */
public record Verdict(Result result, List<Line> lines, Optional<String> flaw, Optional<Mark> turn) {
  public Verdict {
    lines = List.copyOf(lines);
  }

  static Verdict of(Board board) {
    List<Line> xLines = Line.of(board, Mark.X);
    List<Line> oLines = Line.of(board, Mark.O);
    List<Line> lines = new ArrayList<>(xLines);
    lines.addAll(oLines);
    Result result = result(!xLines.isEmpty(), !oLines.isEmpty(), board.free() == 0);
    Mark first = board.geometry().first();
    int lead = board.count(first) - board.count(first.other());
    Mark next = lead == 0 ? first : first.other();
    Optional<String> flaw = flaw(board, result, lead, next.other());
    boolean live = result == Result.NONE && flaw.isEmpty();
    return new Verdict(result, lines, flaw, live ? Optional.of(next) : Optional.empty());
  }

  public boolean isReachable() {
    return flaw.isEmpty();
  }

  /** Whether some legal game ends on this board. */
  public boolean isFinishedGame() {
    return isReachable() && result != Result.NONE;
  }

  private static Result result(boolean xHasLine, boolean oHasLine, boolean full) {
    if (xHasLine) {
      return oHasLine ? Result.BOTH : Result.X;
    }
    if (oHasLine) {
      return Result.O;
    }
    return full ? Result.DRAW : Result.NONE;
  }

  private static Optional<String> flaw(Board board, Result result, int lead, Mark last) {
    Mark first = board.geometry().first();
    if (lead < 0) {
      return Optional.of(
          first.other() + " has more marks than " + first + ", but " + first + " goes first");
    }
    if (lead > 1) {
      return Optional.of(first + " is two or more marks ahead, but the players take turns");
    }
    return switch (result) {
      case BOTH -> Optional.of("both players have a line, but a game stops at the first");
      case X, O ->
          wonByOneMove(board, last) ? Optional.empty() : Optional.of("play went on after a win");
      case DRAW, NONE -> Optional.empty();
    };
  }

  /** Whether the player has lines and one cell is in all of them, so could have been the last. */
  private static boolean wonByOneMove(Board board, Mark mark) {
    boolean hasLine = false;
    long inAll = -1L;
    for (long line : board.geometry().lines()) {
      if ((line & ~board.marksOf(mark)) == 0) {
        hasLine = true;
        inAll &= line;
      }
    }
    return hasLine && inAll != 0;
  }
}
