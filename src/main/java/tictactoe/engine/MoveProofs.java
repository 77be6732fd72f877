package tictactoe.engine;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;
import tictactoe.search.Search;

/** Proofs of the positions that moves lead to. {@link Twins} share one. */
final class MoveProofs {
  private final Position position;
  private final List<Twins> moves;
  private final Map<Twins, PositionProof> proofs = new LinkedHashMap<>();

  /** For these cells, and their mirror images. */
  MoveProofs(Position position, List<Cell> cells, Search search) {
    this.position = position;
    moves = Twins.in(position).stream().filter(twins -> cells.contains(twins.first())).toList();
    for (Twins twins : moves) {
      position
          .after(twins.first())
          .ifPresent(next -> proofs.put(twins, new PositionProof(next, search)));
    }
  }

  Collection<PositionProof> proofs() {
    return proofs.values();
  }

  /** What is proven so far, in the order of the cells. */
  List<ProvenMove> proven() {
    Map<Integer, ProvenMove> byCell = new TreeMap<>();
    List<Symmetry> symmetries = Twins.symmetriesOf(position);
    for (Twins twins : moves) {
      PositionProof proof = proofs.get(twins);
      ProvenMove first =
          proof == null
              ? ProvenMove.endingTheGame(position, twins.first())
              : ProvenMove.leadingTo(proof.solution(), twins.first());
      Stream.concat(Stream.of(first), symmetries.stream().map(first::mirrored))
          .forEach(move -> byCell.putIfAbsent(move.cell().number(), move));
    }
    return List.copyOf(byCell.values());
  }
}
