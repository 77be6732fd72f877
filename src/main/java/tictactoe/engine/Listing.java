package tictactoe.engine;

import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Position;
import tictactoe.rules.Result;

/** Which of the boards that can follow from a board to list, that board included. */
public enum Listing {
  /** Those that play can lead to, which a {@link Census} counts. */
  REACHABLE,
  UNFINISHED,
  FINISHED,
  /** Every way to fill the free cells, whether or not a game could. */
  ALL;

  /**
   * Streams the boards in a fixed order.
   *
   * @param distinct whether to keep only the first of each set of mirror images
   */
  public void forEach(
      Board start, boolean distinct, SearchMonitor monitor, Consumer<Board> action) {
    if (this != ALL && start.verdict().isFinishedGame()) {
      Stream.of(start).filter(any -> this != UNFINISHED).forEach(action);
      return;
    }
    BoardEnumerator boards = new BoardEnumerator(this == ALL ? start : Position.of(start).board());
    BoardEnumerator.Filter listed = (firsts, seconds) -> includes(boards, firsts, seconds);
    boards.forEach(
        (firsts, seconds) -> {
          if (listed.accepts(firsts, seconds)
              && !(distinct && boards.hasEarlierMirror(firsts, seconds, listed))) {
            monitor.checkCancelled();
            action.accept(boards.board(firsts, seconds));
          }
        },
        SearchMonitor.NONE);
  }

  private boolean includes(BoardEnumerator boards, int firsts, int seconds) {
    return switch (this) {
      case ALL -> true;
      case REACHABLE -> boards.isReachable(firsts, seconds);
      case UNFINISHED, FINISHED ->
          boards.isReachable(firsts, seconds)
              && (boards.result(firsts, seconds) == Result.NONE) == (this == UNFINISHED);
    };
  }
}
