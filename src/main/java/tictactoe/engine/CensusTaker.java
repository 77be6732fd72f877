package tictactoe.engine;

import tictactoe.rules.Position;

/** Counts the positions and games that follow from a position, without walking the game tree. */
final class CensusTaker {
  private final BoardEnumerator boards;
  private long positions;
  private long distinct;
  private long xWins;
  private long oWins;
  private long draws;

  CensusTaker(Position start) {
    boards = new BoardEnumerator(start.board());
  }

  Census count(SearchMonitor monitor) {
    boards.forEach(this::visit, monitor);
    return new Census(positions, distinct, xWins, oWins, draws);
  }

  private void visit(int firsts, int seconds) {
    if (!boards.isReachable(firsts, seconds)) {
      return;
    }
    positions++;
    distinct += boards.hasEarlierMirror(firsts, seconds, boards::isReachable) ? 0 : 1;
    switch (boards.result(firsts, seconds)) {
      case X -> xWins += boards.games(firsts, seconds);
      case O -> oWins += boards.games(firsts, seconds);
      case DRAW -> draws += boards.games(firsts, seconds);
      case BOTH, NONE -> {}
    }
  }
}
