package tictactoe.engine;

import static tictactoe.Minimax.winningCells;

import java.util.Arrays;
import java.util.List;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

/** Checks what a remark claims against the plain minimax. */
record RemarkTruth(Minimax minimax) {
  boolean isTrue(Remark remark, Position position, Cell cell) {
    Mark mover = position.turn();
    Mark opponent = mover.other();
    Board before = position.board();
    Board after = position.play(cell);
    List<Cell> threats = winningCells(after, mover);
    if (remark instanceof Remark.Wins wins) {
      return completes(wins.lines(), before.marksOf(mover), cell);
    } else if (remark instanceof Remark.Blocks blocks) {
      return completes(blocks.lines(), before.marksOf(opponent), cell);
    } else if (remark instanceof Remark.MissesWin misses) {
      return misses.cells().equals(winningCells(before, mover)) && !misses.cells().contains(cell);
    } else if (remark instanceof Remark.LetsWin lets) {
      return !lets.cells().isEmpty() && lets.cells().equals(winningCells(after, opponent));
    } else if (remark instanceof Remark.Forks forks) {
      return threats.size() > 1 && forks.cells().equals(threats);
    } else if (remark instanceof Remark.Threatens threatens) {
      return threats.equals(List.of(threatens.cell()));
    } else if (remark instanceof Remark.BlockForks forks) {
      return forks.cells().size() > 1
          && forks.cells().equals(winningCells(after.with(opponent, threats.get(0)), opponent));
    } else if (remark instanceof Remark.DelaysFork) {
      return !forkCells(after, opponent).isEmpty()
          && !forkCells(after, opponent).contains(threats.get(0));
    } else if (remark instanceof Remark.LetsFork lets) {
      return threats.isEmpty()
          && !lets.cells().isEmpty()
          && lets.cells().equals(forkCells(after, opponent));
    } else if (remark instanceof Remark.StopsFork stops) {
      return !stops.cells().isEmpty()
          && stops.cells().equals(forkCells(before, opponent))
          && forkCells(after, opponent).isEmpty();
    } else if (remark instanceof Remark.LetsForce lets) {
      return minimax.value(Position.of(after), lets.cell()).outcome() == Outcome.winFor(opponent);
    }
    if (remark instanceof Remark.Crosses crosses) {
      return crosses.equals(
          new Remark.Crosses(openLines(before, mover, cell), openLines(before, opponent, cell)));
    }
    return isProven(remark, position, cell);
  }

  private boolean isProven(Remark remark, Position position, Cell cell) {
    Mark mover = position.turn();
    Value value = minimax.value(position, cell);
    Board after = position.play(cell);
    List<Cell> bestReplies = position.after(cell).map(minimax::best).orElse(List.of());
    boolean draws = value.equals(Value.DRAW);
    boolean couldWin = minimax.value(position).isWinFor(mover);
    if (remark instanceof Remark.ForksAfterBlock forks) {
      Position blocked = Position.of(after.with(mover.other(), winningCells(after, mover).get(0)));
      return value.equals(Value.win(mover, 5)) && forks.cells().equals(minimax.best(blocked));
    } else if (remark instanceof Remark.WinsByForce wins) {
      return value.isWinFor(mover) && isBestPlay(after, wins.moves(), wins.endsInFork(), mover);
    } else if (remark instanceof Remark.LosesByForce loses) {
      return value.isWinFor(mover.other())
          && isBestPlay(after, loses.moves(), loses.endsInFork(), mover.other());
    } else if (remark instanceof Remark.OnlyMove) {
      return draws && minimax.best(position).equals(List.of(cell));
    } else if (remark instanceof Remark.Traps traps) {
      return draws
          && traps.equals(
              new Remark.Traps(after.freeCount() - bestReplies.size(), after.freeCount()));
    } else if (remark instanceof Remark.BlockDraws) {
      return draws && couldWin && bestReplies.equals(winningCells(after, mover));
    } else if (remark instanceof Remark.LetsDraw lets) {
      return draws && couldWin && bestReplies.equals(lets.cells());
    } else if (remark instanceof Remark.Avoids avoids) {
      return draws
          && !avoids.losing().isEmpty()
          && avoids
              .losing()
              .equals(
                  Cell.allIn(position.board().free()).stream()
                      .filter(other -> minimax.value(position, other).isWinFor(mover.other()))
                      .toList());
    } else if (remark instanceof Remark.EveryMoveDraws) {
      return draws && minimax.best(position).equals(Cell.allIn(position.board().free()));
    } else if (remark instanceof Remark.FacesThreat threat) {
      return winningCells(position.board(), mover.other()).equals(List.of(threat.cell()));
    } else if (remark instanceof Remark.FacesForkAt fork) {
      return !fork.cells().isEmpty()
          && fork.cells().equals(forkCells(position.board(), mover.other()));
    } else if (remark instanceof Remark.FacesAttack attack) {
      return value.isWinFor(mover.other()) && bestReplies.contains(attack.cell());
    } else if (remark instanceof Remark.EveryMoveLoses) {
      return minimax.value(position).isWinFor(mover.other());
    } else if (remark instanceof Remark.HoldsOut) {
      return minimax.best(position).contains(cell);
    } else if (remark instanceof Remark.FacesFork fork) {
      return fork.cells().size() > 1
          && fork.cells().equals(winningCells(position.board(), mover.other()));
    }
    return remark instanceof Remark.Draws && draws;
  }

  private boolean isBestPlay(Board start, List<Move> moves, boolean endsInFork, Mark winner) {
    Board board = start;
    for (Move move : moves) {
      Position position = Position.of(board);
      if (move.mark() != position.turn() || !minimax.best(position).contains(move.cell())) {
        return false;
      }
      board = position.play(move.cell());
    }
    return endsInFork == (winningCells(board, winner).size() > 1);
  }

  private static boolean completes(List<Line> lines, long marks, Cell cell) {
    return !lines.isEmpty()
        && lines.stream().allMatch(line -> (line.mask() & ~marks) == cell.bit());
  }

  /** The cells that make two threats that were not there before. */
  private static List<Cell> forkCells(Board board, Mark mark) {
    List<Cell> old = winningCells(board, mark);
    return Cell.allIn(board.free()).stream()
        .filter(
            cell ->
                winningCells(board.with(mark, cell), mark).stream()
                        .filter(win -> !old.contains(win))
                        .count()
                    > 1)
        .toList();
  }

  private static int openLines(Board board, Mark mark, Cell cell) {
    return (int)
        Arrays.stream(board.geometry().lines())
            .filter(line -> cell.isIn(line) && (line & board.marksOf(mark.other())) == 0)
            .count();
  }
}
