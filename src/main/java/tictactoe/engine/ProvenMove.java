package tictactoe.engine;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;

/**
 * What is proven about one move.
 *
 * @param reply the best answer to it that is known
 * @param bestReplies all the best answers, or none if they are not all proven
 */
record ProvenMove(Cell cell, Value value, Optional<Cell> reply, List<Cell> bestReplies) {
  /** A move of which only the value is known. */
  ProvenMove(Cell cell, Value value) {
    this(cell, value, Optional.empty(), List.of());
  }

  /** The move that leads to a position with this solution. */
  static ProvenMove leadingTo(Solution after, Cell cell) {
    return new ProvenMove(cell, after.value().oneMoveEarlier(), after.cell(), after.best());
  }

  /** A move that wins at once or fills the board. */
  static ProvenMove endingTheGame(Position position, Cell cell) {
    boolean wins = cell.isIn(new Tactics(position).wins());
    return new ProvenMove(cell, wins ? Value.win(position.turn(), 1) : Value.DRAW);
  }

  ProvenMove mirrored(Symmetry symmetry) {
    return new ProvenMove(
        symmetry.apply(cell),
        value,
        reply.map(symmetry::apply),
        bestReplies.stream().map(symmetry::apply).sorted(comparingInt(Cell::number)).toList());
  }

  /** How many replies lose, if the move draws and that is proven of each. */
  OptionalInt traps(Position position) {
    int replies = position.board().freeCount() - 1;
    boolean proven = value.equals(Value.DRAW) && (replies == 0 || !bestReplies.isEmpty());
    return proven ? OptionalInt.of(replies - bestReplies.size()) : OptionalInt.empty();
  }
}
