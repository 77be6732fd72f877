package tictactoe.search;

import tictactoe.rules.Geometry;

/** What {@link WinProver} sees in a position without searching. Its guesses bear on speed alone. */
final class Prospects {
  /** The value that gave the fewest nodes on the boards of four rows. */
  private static final float ATTACK_WEIGHT = 2.5f;

  /** Keeps a guess from rounding to zero, which would be a proof. */
  private static final float MAX_EXPONENT = 80;

  private static final int ONE_AS_BITS = Float.floatToIntBits(1);
  private static final int BITS_A_DOUBLING = Float.floatToIntBits(2) - ONE_AS_BITS;

  private final long allCells;
  private final Direction[] directions;
  private final OpenLines moverLines;
  private final OpenLines opponentLines;
  private final MoveOrder order;

  Prospects(Geometry geometry) {
    allCells = geometry.allCells();
    directions = Direction.allOf(geometry);
    moverLines = new OpenLines(geometry);
    opponentLines = new OpenLines(geometry);
    order = new MoveOrder(geometry);
  }

  /** The moves worth trying, best first. The mover must have no win on the board. */
  long[] moves(long mover, long opponent, boolean attacking) {
    int free = Long.bitCount(allCells & ~(mover | opponent));
    moverLines.survey(mover, opponent, (free + 1) / 2);
    opponentLines.survey(opponent, mover, free / 2);
    if (attacking) {
      order.rankForAttack(moverLines, opponentLines);
    } else {
      order.rankForDefence(moverLines, opponentLines);
    }
    return order.undominated(playable(mover, opponent), Long.SIZE);
  }

  /** Follows forced moves, and then guesses from the potentials and the number of moves. */
  Effort estimate(long mover, long opponent, boolean attacking) {
    moverLines.glance(mover, opponent, directions);
    opponentLines.glance(opponent, mover, directions);
    OpenLines attacker = attacking ? moverLines : opponentLines;

    if (attacker.lackPotential(attacking)) {
      return attacking ? Effort.FAILED : Effort.SUCCEEDED;
    }
    if (moverLines.forks() != 0 && opponentLines.wins() == 0) {
      return Effort.SUCCEEDED;
    }
    long moves = playable(mover, opponent);
    int count = Long.bitCount(moves);
    if (count < 2) {
      return count == 0 ? Effort.FAILED : estimate(opponent, mover | moves, !attacking).opposite();
    }
    float attack = (float) attacker.potential() / OpenLines.ONE;
    float toWin = powerOfTwo(-ATTACK_WEIGHT * attack) / (attacking ? 2 : 1);
    float toHold = powerOfTwo(attack);
    return attacking ? new Effort(toWin, count * toHold) : new Effort(toHold, count * toWin);
  }

  /** The moves that the threats on the board leave, as in {@link Search}. */
  private long playable(long mover, long opponent) {
    long toBlock = opponentLines.wins();
    if (toBlock != 0) {
      return Long.bitCount(toBlock) > 1 ? 0 : toBlock;
    }
    if (moverLines.forks() != 0) {
      return Long.lowestOneBit(moverLines.forks());
    }
    return (opponentLines.forkStoppers() | moverLines.threats()) & allCells & ~(mover | opponent);
  }

  /** Roughly 2^exponent: a float's bits, read as a number, are close to its logarithm. */
  private static float powerOfTwo(float exponent) {
    float bounded = Math.max(-MAX_EXPONENT, Math.min(exponent, MAX_EXPONENT));
    return Float.intBitsToFloat(ONE_AS_BITS + (int) (bounded * BITS_A_DOUBLING));
  }
}
