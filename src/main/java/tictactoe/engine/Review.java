package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;
import tictactoe.search.Search;

/** The moves of a game, each with what it did to the outcome. */
public record Review(List<Step> steps) {
  /**
   * One move.
   *
   * @param best the best cells before it, or none if they are not all proven
   */
  public record Step(Move move, Outcome before, Outcome after, List<Cell> best) {
    public Step {
      best = List.copyOf(best);
    }

    /** Whether the move gave away a win or a draw, if that is proven either way. */
    public Optional<Boolean> mistake() {
      boolean proven = before != Outcome.UNKNOWN && after != Outcome.UNKNOWN;
      return proven ? Optional.of(before != after) : Optional.empty();
    }
  }

  public Review {
    steps = List.copyOf(steps);
  }

  static Review of(Board start, List<Cell> cells, Search search, Budget budget) {
    List<Move> moves = new ArrayList<>();
    List<PositionProof> proofs = new ArrayList<>();
    Board board = start;
    for (Cell cell : cells) {
      Position position = Position.of(board);
      moves.add(new Move(position.turn(), cell));
      proofs.add(new PositionProof(position, Goal.BEST_CELLS, search));
      board = position.play(cell);
    }
    if (moves.isEmpty()) {
      return new Review(List.of());
    }
    Position.ifPlayable(board)
        .ifPresent(last -> proofs.add(new PositionProof(last, Goal.OUTCOME, search)));
    PositionProof.pursue(proofs, budget);

    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      Solution before = proofs.get(i).solution();
      Outcome after =
          i + 1 < proofs.size()
              ? proofs.get(i + 1).value().outcome()
              : Outcome.of(board.verdict().result());
      steps.add(new Step(moves.get(i), before.value().outcome(), after, before.best()));
    }
    return new Review(steps);
  }
}
