package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The moves that can follow a position, to some depth, each with its value. */
public record GameTree(Position position, Value value, List<Branch> branches) {
  /**
   * A move, and the replies to it from best to worst.
   *
   * @param cells the move and its mirror images; the board shows the first
   * @param value its plies count the move itself
   */
  public record Branch(
      Mark mark, List<Cell> cells, Board board, Value value, List<Branch> branches) {
    public Branch {
      cells = List.copyOf(cells);
      branches = List.copyOf(branches);
    }
  }

  public GameTree {
    branches = List.copyOf(branches);
  }

  /** The greatest depth, up to the one wanted, at which the tree has at most so many branches. */
  public static int depthWithin(int maxBranches, Position root, int wanted) {
    List<Position> level = List.of(root);
    int branches = 0;
    for (int depth = 0; depth < wanted && !level.isEmpty(); depth++) {
      List<Position> next = new ArrayList<>();
      for (Position position : level) {
        for (MirrorMoves mirrors : MirrorMoves.in(position)) {
          if (++branches > maxBranches) {
            return depth;
          }
          position.after(mirrors.first()).ifPresent(next::add);
        }
      }
      level = next;
    }
    return wanted;
  }
}
