package tictactoe.search;

import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;

/**
 * Answers one question: can the attacker force a line within so many plies? The last ply is the
 * attacker's, so the attacker is to move when the plies are odd. The attacker <i>succeeds</i> if
 * the answer is yes, and the defender if it is no.
 *
 * <p>Every answer comes with a <i>zone</i> of free cells: the successful side would still succeed
 * if the other side were given every free cell outside it. So when one move fails, all moves
 * outside the zone of its refutation fail too. {@code docs/solver.md} shows why each cut-off is
 * sound.
 */
public final class Search {
  /** What {@link #ask} found out for the side to move. */
  public enum Answer {
    SUCCEEDS,
    FAILS,
    UNDECIDED;

    /** The same answer from the other side's point of view. */
    public Answer opposite() {
      return switch (this) {
        case SUCCEEDS -> FAILS;
        case FAILS -> SUCCEEDS;
        case UNDECIDED -> UNDECIDED;
      };
    }
  }

  /** Boards with more marks than this are too seldom symmetric to be worth the test. */
  private static final int MAX_SYMMETRIC_MARKS = 6;

  private final long allCells;
  private final Symmetry[] symmetries;
  private final OpenLines moverLines;
  private final OpenLines opponentLines;
  private final Pairing pairing;
  private final MoveOrder[] orders;
  private final TranspositionTable table;

  private Allowance allowance = Allowance.UNLIMITED;
  private long nodes;

  /** The zone of the latest answer. */
  private long zone;

  /** The move behind the latest success. */
  private long move;

  public Search(Geometry geometry, Memory memory) {
    table = new TranspositionTable(memory);
    allCells = geometry.allCells();
    symmetries = geometry.symmetries().toArray(Symmetry[]::new);
    moverLines = new OpenLines(geometry);
    opponentLines = new OpenLines(geometry);
    pairing = new Pairing(geometry);
    orders = new MoveOrder[geometry.cellCount() + 1];
    for (int plies = 0; plies < orders.length; plies++) {
      orders[plies] = new MoveOrder(geometry);
    }
  }

  /**
   * Searches until the answer is known or the allowance is used up.
   *
   * @param plies from 1 to the number of free cells
   */
  public Answer ask(Position position, int plies, Allowance allowance) {
    this.allowance = allowance;
    long mover = position.moverMarks();
    long opponent = position.opponentMarks();
    survey(mover, opponent, plies);
    // Deeper down a mover never has a win on the board: the other side was made to block it.
    if (moverLines.wins() != 0) {
      move = Long.lowestOneBit(moverLines.wins());
      return Answer.SUCCEEDS;
    }
    try {
      return tryMoves(mover, opponent, plies) ? Answer.SUCCEEDS : Answer.FAILS;
    } catch (Interruption stopped) {
      return Answer.UNDECIDED;
    }
  }

  /** After {@link Answer#SUCCEEDS}, a move that does, as a mask. */
  public long move() {
    return move;
  }

  /** After an answer that needed a search, its zone. The tests check that it is sound. */
  long zone() {
    return zone;
  }

  private boolean moverSucceeds(long mover, long opponent, int plies) {
    Interruption.takeNodeFrom(allowance);
    long firstNode = nodes++;
    boolean attacking = isAttacking(plies);
    int entry = table.find(mover, opponent, plies);
    if (entry != TranspositionTable.MISSING) {
      zone = table.detail(entry);
      return table.attackerWins(entry) == attacking;
    }
    survey(mover, opponent, plies);
    if (attackIsHopeless(attacking)) {
      return !attacking;
    }
    boolean succeeds = tryMoves(mover, opponent, plies);
    table.store(mover, opponent, plies, succeeds == attacking, zone, nodes - firstNode);
    return succeeds;
  }

  private void survey(long mover, long opponent, int plies) {
    moverLines.survey(mover, opponent, (plies + 1) / 2);
    opponentLines.survey(opponent, mover, plies / 2);
  }

  /** The two proofs that need no search: too little potential, or a pairing. */
  private boolean attackIsHopeless(boolean attacking) {
    OpenLines attacker = attacking ? moverLines : opponentLines;
    if (attacking && pairing.blocks(attacker)) {
      zone = pairing.cells() | attacker.distantCells();
      return true;
    }
    if (attacker.lackPotential(attacking)) {
      zone = attacker.cells() | attacker.distantCells();
      return true;
    }
    return false;
  }

  /** Narrows the moves by the threats on the board, which must just have been surveyed. */
  private boolean tryMoves(long mover, long opponent, int plies) {
    long toBlock = opponentLines.wins();
    if (Long.bitCount(toBlock) > 1) {
      zone = moverLines.widen(toBlock, mover, opponent, 2);
      return false;
    }
    if (toBlock != 0) {
      if (succeedsBy(toBlock, mover, opponent, plies)) {
        return true;
      }
      zone = moverLines.widen(zone | toBlock, mover, opponent, 2);
      return false;
    }
    if (moverLines.forks() != 0) {
      return succeedsBy(Long.lowestOneBit(moverLines.forks()), mover, opponent, plies);
    }
    if (opponentLines.forks() != 0) {
      long forkZone = opponentLines.withPartners(opponentLines.forks());
      if (tryEach(opponentLines.forkStoppers() | moverLines.threats(), mover, opponent, plies)) {
        return true;
      }
      zone = moverLines.widen(zone | forkZone, mover, opponent, 3);
      return false;
    }
    return tryEach(allCells & ~(mover | opponent), mover, opponent, plies);
  }

  private boolean tryEach(long moves, long mover, long opponent, int plies) {
    long distantCells = moverLines.distantCells();
    MoveOrder order = orders[plies];
    if (isAttacking(plies)) {
      order.rankForAttack(moverLines, opponentLines);
    } else {
      order.rankForDefence(moverLines, opponentLines);
    }
    long unrefuted = moves;
    long zones = 0;
    while (unrefuted != 0) {
      long cell = order.best(unrefuted);
      if (succeedsBy(cell, mover, opponent, plies)) {
        return true;
      }
      long dominated = order.dominatedBy(cell, unrefuted & zone);
      if (dominated != 0) {
        // They stay dominated only while the cell is free and the distant lines stay distant.
        zones |= cell | distantCells;
        unrefuted &= ~dominated;
      }
      unrefuted &= zone;
      zones |= zone;
      if (Long.bitCount(mover | opponent) <= MAX_SYMMETRIC_MARKS) {
        for (Symmetry symmetry : symmetries) {
          if (symmetry.preserves(mover, opponent)) {
            unrefuted &= symmetry.apply(zone);
            zones |= symmetry.apply(zone);
          }
        }
      }
    }
    zone = zones;
    return false;
  }

  private boolean succeedsBy(long cell, long mover, long opponent, int plies) {
    if (moverSucceeds(opponent, mover | cell, plies - 1)) {
      return false;
    }
    zone |= cell;
    move = cell;
    return true;
  }

  public static boolean isAttacking(int plies) {
    return plies % 2 == 1;
  }
}
