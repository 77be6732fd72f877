package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.OpenLines;

/** Why a move is good or bad: the few remarks that a player would make, what helps first. */
public record Reason(Mark opponent, List<Remark> remarks) {
  public Reason {
    remarks = List.copyOf(remarks);
  }

  /**
   * Explains a move.
   *
   * @param refutation the opponent's winning answer, if one is proven
   */
  static Reason of(Position position, Cell cell, Optional<Cell> refutation) {
    return new Reason(position.turn().other(), remarks(position, cell, refutation));
  }

  private static List<Remark> remarks(Position position, Cell cell, Optional<Cell> refutation) {
    Tactics tactics = new Tactics(position);
    if (cell.isIn(tactics.wins())) {
      return List.of(new Remark.Wins(Line.of(position.play(cell), position.turn())));
    }
    List<Remark> remarks = new ArrayList<>();
    if (cell.isIn(tactics.blocks())) {
      Mark opponent = position.turn().other();
      remarks.add(new Remark.Blocks(Line.of(position.board().with(opponent, cell), opponent)));
    }
    long unblocked = tactics.blocks() & ~cell.bit();
    if (tactics.wins() != 0) {
      remarks.add(new Remark.MissesWin(Cell.allIn(tactics.wins())));
    }
    if (unblocked != 0) {
      remarks.add(new Remark.LetsWin(Cell.allIn(unblocked)));
    } else if (tactics.wins() == 0) {
      remarks.addAll(threatsAndForks(position, tactics, cell, refutation));
    }
    return remarks.isEmpty() ? List.of(crossings(position, cell)) : remarks;
  }

  /** Remarks on a move after which nobody has missed or been given an immediate win. */
  private static List<Remark> threatsAndForks(
      Position position, Tactics tactics, Cell cell, Optional<Cell> refutation) {
    Board after = position.play(cell);
    long threats = Tactics.linesOf(after, position.turn()).wins();
    if (Long.bitCount(threats) > 1) {
      return List.of(new Remark.Forks(Cell.allIn(threats)));
    }
    OpenLines opponent = Tactics.linesOf(after, position.turn().other());
    List<Remark> remarks = new ArrayList<>();
    if (threats != 0) {
      remarks.add(new Remark.Threatens(Cell.firstIn(threats)));
    }
    if ((opponent.forks() & threats) != 0) {
      remarks.add(new Remark.BlockForks(Cell.allIn(opponent.withPartners(threats) & ~threats)));
    } else if (opponent.forks() != 0 && threats == 0) {
      remarks.add(new Remark.LetsFork(Cell.allIn(opponent.forks())));
    } else if (refutation.isPresent()) {
      remarks.add(new Remark.LetsForce(refutation.get()));
    } else if (opponent.forks() != 0) {
      remarks.add(new Remark.DelaysFork());
    } else if (tactics.opponentForks() != 0 && tactics.blocks() == 0) {
      remarks.add(new Remark.StopsFork(Cell.allIn(tactics.opponentForks())));
    }
    return remarks;
  }

  private static Remark crossings(Position position, Cell cell) {
    int own = 0;
    int opponents = 0;
    for (long line : position.geometry().lines()) {
      if (cell.isIn(line)) {
        own += (line & position.waiter()) == 0 ? 1 : 0;
        opponents += (line & position.mover()) == 0 ? 1 : 0;
      }
    }
    return new Remark.Crosses(own, opponents);
  }
}
