package tictactoe.engine;

import java.util.List;
import tictactoe.rules.Mark;

/** Why a move is good or bad: the few remarks that a player would make, the decisive one last. */
public record Reason(Mark opponent, List<Remark> remarks) {
  public Reason {
    remarks = List.copyOf(remarks);
  }
}
