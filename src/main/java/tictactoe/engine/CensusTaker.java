package tictactoe.engine;

import tictactoe.rules.Position;

/** Counts the positions and games that follow from a position, without walking the game tree. */
final class CensusTaker {
  private final Fillings fillings;
  private long positions;
  private long distinct;
  private long xWins;
  private long oWins;
  private long draws;

  CensusTaker(Position start) {
    fillings = new Fillings(start.board());
  }

  Census count(SearchMonitor monitor) {
    fillings.forEach(this::visit, monitor);
    return new Census(positions, distinct, xWins, oWins, draws);
  }

  private void visit(int firsts, int seconds) {
    if (!fillings.isReachable(firsts, seconds)) {
      return;
    }
    positions++;
    distinct += fillings.hasEarlierTwin(firsts, seconds, fillings::isReachable) ? 0 : 1;
    switch (fillings.result(firsts, seconds)) {
      case X -> xWins += fillings.games(firsts, seconds);
      case O -> oWins += fillings.games(firsts, seconds);
      case DRAW -> draws += fillings.games(firsts, seconds);
      case BOTH, NONE -> {}
    }
  }
}
