package tictactoe.search;

import static tictactoe.search.Defences.ATTACKER_TO_MOVE;
import static tictactoe.search.Defences.CANDIDATES;
import static tictactoe.search.Defences.HOPELESS;
import static tictactoe.search.Defences.SAFE;

import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Defences.Defence;
import tictactoe.search.Search.Answer;

/**
 * Steers for a pairing, in the simpler game where the defender's lines do not count. An attacker
 * who cannot fill a line there cannot win the real game. Failure proves nothing.
 */
public final class DrawProver implements Prover {
  /** With more cells short, one more mark of the defender's seldom makes a pairing. */
  private static final int MAX_CURABLE_SHORTAGE = 4;

  private final Geometry geometry;
  private final Bundles bundles;
  private final Shortage shortage;
  private final OpenLines lines;
  private final MoveOrder order;
  private final TranspositionTable table;
  private final Defences defences;

  private Allowance allowance = Allowance.UNLIMITED;
  private long nodes;
  private long move;

  public DrawProver(Geometry geometry, Memory memory) {
    this.geometry = geometry;
    bundles = new Bundles(geometry, this::takeNode);
    shortage = new Shortage(bundles, geometry);
    lines = new OpenLines(geometry);
    order = new MoveOrder(geometry);
    table = new TranspositionTable(memory);
    defences = new Defences(geometry, bundles, table);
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
      double risk = defences.risk(marks, free, ply);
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

  /** Whether one of the defender's best moves holds. */
  private boolean defends(long marks, long free, int ply) {
    for (Defence defence : defences.against(marks, free, ply)) {
      if (defence.risk() == SAFE || withstands(marks, free & ~defence.cell(), ply + 1)) {
        move = defence.cell();
        return true;
      }
    }
    return false;
  }

  /** Whether every move of the attacker can be met. The attacker must have no win on the board. */
  private boolean withstands(long allMarks, long allFree, int ply) {
    long firstNode = nodes;
    bundles.survey(allMarks, allFree);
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
      bundles.survey(marks, free & ~replies[i]);
      if (shortage.measure() == 0) {
        unmet &= replies[i] | shortage.essentialCells();
      }
    }
    return unmet;
  }

  private void takeNode() {
    Interruption.takeNodeFrom(allowance);
    nodes++;
  }
}
