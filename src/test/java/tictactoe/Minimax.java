package tictactoe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The reference: minimax with a memo and no cut-offs, which finds lines by walking the grid. */
public final class Minimax {
  private static final int WIN = 100;

  private final Map<Board, Integer> scores = new HashMap<>();

  /** Whether a mark in this cell would give the player enough in a row. */
  public static boolean completesLine(Board board, Mark mark, Cell cell) {
    Geometry geometry = board.geometry();
    int row = (cell.number() - 1) / geometry.columns() + 1;
    int column = (cell.number() - 1) % geometry.columns() + 1;
    for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int run = 1;
      for (int sign : new int[] {1, -1}) {
        int r = row + sign * step[0];
        int c = column + sign * step[1];
        while (geometry.contains(r, c) && geometry.cellAt(r, c).isIn(board.marksOf(mark))) {
          run++;
          r += sign * step[0];
          c += sign * step[1];
        }
      }
      if (run >= geometry.inARow()) {
        return true;
      }
    }
    return false;
  }

  public static List<Cell> winningCells(Board board, Mark mark) {
    return Cell.allIn(board.free()).stream()
        .filter(cell -> completesLine(board, mark, cell))
        .toList();
  }

  /** The cells that the win-and-block rule allows. */
  public static List<Cell> allowed(Position position) {
    List<Cell> wins = winningCells(position.board(), position.turn());
    List<Cell> blocks = winningCells(position.board(), position.turn().other());
    if (!wins.isEmpty()) {
      return wins;
    }
    return blocks.isEmpty() ? Cell.allIn(position.board().free()) : blocks;
  }

  public Value value(Position position) {
    return toValue(score(position.board(), position.turn()), position.turn());
  }

  public Value value(Position position, Cell cell) {
    return toValue(score(position.board(), position.turn(), cell), position.turn());
  }

  public List<Cell> best(Position position) {
    return Cell.allIn(position.board().free()).stream()
        .filter(cell -> value(position, cell).equals(value(position)))
        .toList();
  }

  private static Value toValue(int score, Mark mover) {
    return score == 0
        ? Value.DRAW
        : Value.win(score > 0 ? mover : mover.other(), WIN - Math.abs(score));
  }

  private int score(Board board, Mark mover) {
    Integer best = scores.get(board);
    if (best == null) {
      best =
          Cell.allIn(board.free()).stream()
              .mapToInt(cell -> score(board, mover, cell))
              .max()
              .orElse(0);
      scores.put(board, best);
    }
    return best;
  }

  private int score(Board board, Mark mover, Cell cell) {
    if (completesLine(board, mover, cell)) {
      return WIN - 1;
    }
    int reply = score(board.with(mover, cell), mover.other());
    return Integer.signum(reply) - reply;
  }
}
