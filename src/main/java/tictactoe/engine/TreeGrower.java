package tictactoe.engine;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.GameTree.Branch;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** Builds a {@link GameTree}. A board that several orders of moves reach is proven once. */
final class TreeGrower {
  private final Provers provers;
  private final Map<Board, PositionProof> proofs = new LinkedHashMap<>();

  TreeGrower(Provers provers) {
    this.provers = provers;
  }

  GameTree grow(Position root, int depth, Budget budget) {
    collect(root, depth);
    provers.pursue(proofs.values(), Goal.DISTANCE, budget);
    List<Branch> branches = branches(root, depth);
    return new GameTree(root, value(root, branches), branches);
  }

  private void collect(Position position, int depth) {
    boolean isNew =
        proofs.putIfAbsent(position.board(), new PositionProof(position, provers.search())) == null;
    if (isNew && depth > 0) {
      for (MirrorMoves mirrors : MirrorMoves.in(position)) {
        position.after(mirrors.first()).ifPresent(next -> collect(next, depth - 1));
      }
    }
  }

  private List<Branch> branches(Position position, int depth) {
    if (depth == 0) {
      return List.of();
    }
    return MirrorMoves.in(position).stream()
        .map(mirrors -> branch(position, mirrors, depth))
        .sorted(comparing(Branch::value, Value.bestFirstFor(position.turn())))
        .toList();
  }

  private Branch branch(Position position, MirrorMoves mirrors, int depth) {
    Cell cell = mirrors.first();
    Optional<Position> next = position.after(cell);
    List<Branch> replies = next.map(after -> branches(after, depth - 1)).orElse(List.of());
    Value value =
        next.map(after -> value(after, replies).oneMoveEarlier())
            .orElseGet(() -> ProvenMove.endingTheGame(position, cell).value());
    return new Branch(position.turn(), mirrors.cells(), position.play(cell), value, replies);
  }

  private Value value(Position position, List<Branch> branches) {
    Value own = requireNonNull(proofs.get(position.board())).value();
    return branches.isEmpty()
        ? own
        : own.orBetter(branches.stream().map(Branch::value).toList(), position.turn());
  }
}
