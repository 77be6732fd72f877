package tictactoe.search;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/**
 * Steers for a pairing, in the simpler game where the defender's lines do not count. An attacker
 * who cannot fill a line there cannot win the real game. Failure proves nothing.
 */
public final class DrawProver implements Prover {
  /** The defender's moves that are tried, and those that are imagined before the attacker's. */
  private static final int CANDIDATES = 6;

  /** With more cells short, one more mark of the defender's seldom makes a pairing. */
  private static final int MAX_CURABLE_SHORTAGE = 4;

  // The weights of the risk bear on speed alone. They were fitted to the sizes of finished proofs.
  private static final double SHORTAGE_WEIGHT = 2.488;
  private static final double NARROWNESS_WEIGHT = 2.415;
  private static final double TWO_GAPS_WEIGHT = 1.008;
  private static final double THREE_GAPS_WEIGHT = 0.115;
  private static final double SAFE = 0;
  private static final double HOPELESS = Double.POSITIVE_INFINITY;

  /** The table holds only positions with the attacker to move, and no limit on the plies. */
  private static final int ATTACKER_TO_MOVE = 1;

  private final Geometry geometry;
  private final Bundles bundles;
  private final Shortage shortage;
  private final OpenLines lines;
  private final MoveOrder order;
  private final TranspositionTable table;

  private Allowance allowance = Allowance.UNLIMITED;
  private long nodes;
  private long move;

  private record Defence(long cell, double risk) {}

  public DrawProver(Geometry geometry, Memory memory) {
    this.geometry = geometry;
    bundles = new Bundles(geometry);
    shortage = new Shortage(bundles, geometry);
    lines = new OpenLines(geometry);
    order = new MoveOrder(geometry);
    table = new TranspositionTable(memory);
  }

  @Override
  public Answer ask(Position position, Mark attacker, Allowance allowance) {
    this.allowance = allowance;
    long marks = position.board().marksOf(attacker);
    long free = position.board().free();
    int ply = geometry.cellCount() - position.board().freeCount();
    try {
      if (attacker != position.turn()) {
        return defends(marks, free, ply) ? Answer.SUCCEEDS : Answer.UNDECIDED;
      }
      double risk = risk(marks, free, ply);
      boolean holds = risk == SAFE || (risk != HOPELESS && withstands(marks, free, ply));
      return holds ? Answer.FAILS : Answer.UNDECIDED;
    } catch (Interruption stopped) {
      return Answer.UNDECIDED;
    }
  }

  @Override
  public long move() {
    return move;
  }

  /** Whether one of the defender's best moves holds. The least risky is searched first. */
  private boolean defends(long marks, long free, int ply) {
    survey(marks, free);
    bundles.copyTo(lines);
    order.rank(lines);
    List<Defence> defences = new ArrayList<>();
    long stoppers = lines.wins() != 0 ? lines.wins() : lines.forkStoppers() & free;
    for (long cell : order.undominated(stoppers, CANDIDATES)) {
      double risk = risk(marks, free & ~cell, ply + 1);
      if (risk == SAFE) {
        move = cell;
        return true;
      }
      if (risk != HOPELESS) {
        defences.add(new Defence(cell, risk));
      }
    }
    defences.sort(comparingDouble(Defence::risk));
    for (Defence defence : defences) {
      if (withstands(marks, free & ~defence.cell(), ply + 1)) {
        move = defence.cell();
        return true;
      }
    }
    return false;
  }

  /** How hard it looks to withstand the attacker, who is to move. */
  private double risk(long marks, long free, int ply) {
    survey(marks, free);
    long inPlay = bundles.dropSettled();
    MirrorKey key = MirrorKey.of(marks & inPlay, free & inPlay, ply, geometry);
    int entry = table.find(key.first(), key.second(), ATTACKER_TO_MOVE);
    if (entry != TranspositionTable.MISSING) {
      return table.attackerWins(entry) ? HOPELESS : SAFE;
    }
    int lack = shortage.measure();
    if (lack == 0) {
      return SAFE;
    }
    bundles.copyTo(lines);
    if ((lines.wins() | lines.forks()) != 0) {
      return HOPELESS;
    }
    return SHORTAGE_WEIGHT * Math.sqrt(lack)
        + NARROWNESS_WEIGHT * shortage.narrowness()
        + TWO_GAPS_WEIGHT * lines.countWithGaps(2)
        + THREE_GAPS_WEIGHT * lines.countWithGaps(3);
  }

  /** Whether every move of the attacker can be met. The attacker must have no win on the board. */
  private boolean withstands(long allMarks, long allFree, int ply) {
    long firstNode = nodes;
    survey(allMarks, allFree);
    long inPlay = bundles.dropSettled();
    long marks = allMarks & inPlay;
    long free = allFree & inPlay;
    bundles.copyTo(lines);
    order.rank(lines);
    long[] moves = order.undominated(free, Long.SIZE);
    long unmet = shortage.measure() > MAX_CURABLE_SHORTAGE ? free : unmet(moves, marks, free);
    boolean holds = true;
    for (int i = 0; i < moves.length && holds; i++) {
      if ((moves[i] & unmet) != 0) {
        // Mirror images are then defended alike, and so meet in the table.
        MirrorKey next = MirrorKey.of(marks | moves[i], free & ~moves[i], ply, geometry);
        holds = defends(next.first(), next.second(), ply + 1);
      }
    }
    MirrorKey key = MirrorKey.of(marks, free, ply, geometry);
    table.store(key.first(), key.second(), ATTACKER_TO_MOVE, !holds, 0, nodes - firstNode);
    return holds;
  }

  /** If a reply would make a pairing, it meets every move that takes no cell which that needs. */
  private long unmet(long[] replies, long marks, long free) {
    long unmet = free;
    for (int i = 0; i < Math.min(replies.length, CANDIDATES); i++) {
      survey(marks, free & ~replies[i]);
      if (shortage.measure() == 0) {
        unmet &= replies[i] | shortage.essentialCells();
      }
    }
    return unmet;
  }

  private void survey(long marks, long free) {
    Interruption.takeNodeFrom(allowance);
    nodes++;
    bundles.survey(marks, free);
  }
}
