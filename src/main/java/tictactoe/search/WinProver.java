package tictactoe.search;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/**
 * Depth-first proof-number search. It always works on the move whose proof looks least {@link
 * Effort}, however deep that leads, and so finds wins that are too long for {@link Search}.
 */
public final class WinProver implements Prover {
  /** A move is kept until it looks this much harder than the next, as switching costs time. */
  private static final float PATIENCE = 2;

  private final Geometry geometry;
  private final Prospects prospects;
  private final OpenLines lines;
  private final TranspositionTable table;

  private Allowance allowance = Allowance.UNLIMITED;
  private long nodes;
  private long move;

  /** A position, with the cell that led to it. */
  private static final class Node {
    final long cell;
    final long mover;
    final long opponent;
    final boolean attacking;
    Effort effort = Effort.FAILED;

    Node(long cell, long mover, long opponent, boolean attacking) {
      this.cell = cell;
      this.mover = mover;
      this.opponent = opponent;
      this.attacking = attacking;
    }

    int plies() {
      return attacking ? 1 : 0;
    }
  }

  public WinProver(Geometry geometry, Memory memory) {
    this.geometry = geometry;
    prospects = new Prospects(geometry);
    lines = new OpenLines(geometry);
    table = new TranspositionTable(memory);
  }

  @Override
  public Answer ask(Position position, Mark attacker, Allowance allowance) {
    this.allowance = allowance;
    lines.survey(position.moverMarks(), position.opponentMarks(), 1);
    // Deeper down a mover never has a win on the board: the other side was made to block it.
    if (lines.wins() != 0) {
      move = Long.lowestOneBit(lines.wins());
      return Answer.SUCCEEDS;
    }
    boolean attacking = attacker == position.turn();
    if (attacking && position.board().free() == geometry.allCells()) {
      return openInTheCentre();
    }
    return prove(new Node(0, position.moverMarks(), position.opponentMarks(), attacking));
  }

  @Override
  public long move() {
    return move;
  }

  /**
   * A long board has many first moves that look alike, and trying all would be the same work again.
   */
  private Answer openInTheCentre() {
    long centre = geometry.cellAt((geometry.rows() + 1) / 2, (geometry.columns() + 1) / 2).bit();
    Answer reply = prove(new Node(centre, 0, centre, false));
    move = centre;
    return reply == Answer.FAILS ? Answer.SUCCEEDS : Answer.UNDECIDED;
  }

  private Answer prove(Node root) {
    try {
      explore(root, Effort.ENDLESS, Effort.ENDLESS);
    } catch (Interruption stopped) {
      return Answer.UNDECIDED;
    }
    if (root.effort.toSucceed() == 0) {
      return Answer.SUCCEEDS;
    }
    return root.effort.toFail() == 0 ? Answer.FAILS : Answer.UNDECIDED;
  }

  /** Works on a node until it is proven, or one of its efforts has grown to its limit. */
  private void explore(Node node, float maxToSucceed, float maxToFail) {
    long firstNode = nodes;
    List<Node> children = expand(node);
    if (children.isEmpty()) {
      node.effort = Effort.FAILED;
      return;
    }
    try {
      while (true) {
        // The mover succeeds if one reply fails, and fails if all succeed.
        Node best = children.get(0);
        float runnerUp = Effort.ENDLESS;
        float toFail = best.effort.toSucceed();
        for (Node child : children.subList(1, children.size())) {
          toFail += child.effort.toSucceed();
          runnerUp = Math.min(runnerUp, Math.max(child.effort.toFail(), best.effort.toFail()));
          best = child.effort.toFail() < best.effort.toFail() ? child : best;
        }
        node.effort = new Effort(best.effort.toFail(), toFail);
        if (best.effort.toFail() >= maxToSucceed || toFail >= maxToFail) {
          move = best.cell;
          return;
        }
        float own = best.effort.toSucceed();
        explore(
            best,
            Math.max(own + (maxToFail - toFail), Math.nextUp(own)),
            Math.min(maxToSucceed, runnerUp * PATIENCE));
      }
    } finally {
      store(node, keyOf(node), nodes - firstNode);
    }
  }

  private List<Node> expand(Node node) {
    List<Node> children = new ArrayList<>();
    for (long cell : prospects.moves(node.mover, node.opponent, node.attacking)) {
      Node child = new Node(cell, node.opponent, node.mover | cell, !node.attacking);
      children.add(child);
      assess(child, children.size());
      if (child.effort.toFail() == 0) {
        break;
      }
    }
    return children;
  }

  /** What the table knows, or else an estimate that is the less hopeful the lower a move ranks. */
  private void assess(Node node, int rank) {
    Interruption.takeNodeFrom(allowance);
    nodes++;
    MirrorKey key = keyOf(node);
    int entry = table.find(key.first(), key.second(), node.plies());
    if (entry != TranspositionTable.MISSING) {
      node.effort = Effort.unpack(table.detail(entry));
    } else {
      Effort guess = prospects.estimate(node.mover, node.opponent, node.attacking);
      node.effort = new Effort(guess.toSucceed(), guess.toFail() * rank);
      store(node, key, 0);
    }
  }

  private void store(Node node, MirrorKey key, long work) {
    table.store(key.first(), key.second(), node.plies(), false, node.effort.pack(), work + 1);
  }

  private MirrorKey keyOf(Node node) {
    return MirrorKey.of(
        node.mover, node.opponent, Long.bitCount(node.mover | node.opponent), geometry);
  }
}
