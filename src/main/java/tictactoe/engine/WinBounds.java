package tictactoe.engine;

import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search;

/** Proven bounds on the plies that one side needs to force a line in one position. */
final class WinBounds {
  private static final int NEVER = Integer.MAX_VALUE;

  private final Mark side;
  private final int lastPly;
  private int atLeast;
  private int atMost = NEVER;
  private long move;

  private WinBounds(Mark side, int firstPly, int freeCells) {
    this.side = side;
    atLeast = firstPly;
    lastPly = freeCells - (freeCells + firstPly) % 2;
  }

  static WinBounds ofMover(Position position) {
    return new WinBounds(position.turn(), 1, position.board().freeCount());
  }

  static WinBounds ofOpponent(Position position) {
    return new WinBounds(position.turn().other(), 2, position.board().freeCount());
  }

  Mark side() {
    return side;
  }

  /** The last ply at which this side could place a mark before the board is full. */
  int lastPly() {
    return lastPly;
  }

  /** The earliest ply at which a win is not yet ruled out. */
  int fewestPlies() {
    return atLeast;
  }

  boolean wins() {
    return atMost != NEVER;
  }

  boolean cannotWin() {
    return atLeast > lastPly;
  }

  boolean isSettled() {
    return cannotWin() || atLeast == atMost;
  }

  /** The position's value, given that this side {@link #wins}. */
  Value value() {
    return isSettled() ? Value.win(side, atMost) : Value.of(Outcome.winFor(side));
  }

  /** The mover's quickest known win or, in the opponent's bounds, its longest known defence. */
  long move() {
    return move;
  }

  void moverSucceeds(int plies, long by) {
    if (learn(plies, Search.isAttacking(plies))) {
      move = by;
    }
  }

  void moverFails(int plies) {
    learn(plies, !Search.isAttacking(plies));
  }

  /** Whether it tightens a bound, which another prover may have done already. */
  private boolean learn(int plies, boolean winsWithin) {
    if (winsWithin && plies < atMost) {
      atMost = plies;
      return true;
    }
    if (!winsWithin && plies >= atLeast) {
      atLeast = plies + 2;
      return true;
    }
    return false;
  }
}
