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

/** Proofs of the positions that moves lead to. {@link MirrorMoves} share one. */
final class MoveProofs {
  private final Position position;
  private final List<MirrorMoves> moves;
  private final Map<MirrorMoves, PositionProof> proofs = new LinkedHashMap<>();

  /** For these cells, and their mirror images. */
  MoveProofs(Position position, List<Cell> cells, Search search) {
    this.position = position;
    moves =
        MirrorMoves.in(position).stream()
            .filter(mirrors -> cells.contains(mirrors.first()))
            .toList();
    for (MirrorMoves mirrors : moves) {
      position
          .after(mirrors.first())
          .ifPresent(next -> proofs.put(mirrors, new PositionProof(next, search)));
    }
  }

  Collection<PositionProof> proofs() {
    return proofs.values();
  }

  /** What is proven so far, in the order of the cells. */
  List<ProvenMove> proven() {
    Map<Integer, ProvenMove> byCell = new TreeMap<>();
    List<Symmetry> symmetries = MirrorMoves.symmetriesOf(position);
    for (MirrorMoves mirrors : moves) {
      PositionProof proof = proofs.get(mirrors);
      ProvenMove first =
          proof == null
              ? ProvenMove.endingTheGame(position, mirrors.first())
              : ProvenMove.leadingTo(proof.solution(), mirrors.first());
      Stream.concat(Stream.of(first), symmetries.stream().map(first::mirrored))
          .forEach(move -> byCell.putIfAbsent(move.cell().number(), move));
    }
    return List.copyOf(byCell.values());
  }
}
