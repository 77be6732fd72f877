package tictactoe.engine;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import tictactoe.engine.Explainer.Standing;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

/** Chooses one move to suggest, and finds what speaks for it. */
final class Adviser {
  /** How many promising moves are tested for a draw, before the time goes on all of them. */
  private static final int FAVOURITES = 3;

  private final Position position;
  private final Provers provers;
  private final Tactics tactics;
  private final BestPlay bestPlay;

  Adviser(Position position, Provers provers) {
    this.position = position;
    this.provers = provers;
    tactics = new Tactics(position);
    bestPlay = new BestPlay(provers);
  }

  Hint hint(Budget budget) {
    PositionProof root = new PositionProof(position, provers.search());
    provers.pursue(List.of(root), Goal.DISTANCE, budget);
    Value value = root.value();
    Cell cell =
        bestPlay
            .first(position, root.solution())
            .orElseGet(() -> mostPromising(Cell.allIn(tactics.allowed())));
    if (value.isWinFor(position.turn().other())) {
      return new Hint(cell, value, lastStand(cell, value));
    }
    Standing standing = Standing.in(position, value, List.of());
    return value.equals(Value.DRAW)
        ? draw(root, promisingDraw(budget).orElse(cell), budget)
        : new Hint(cell, value, reason(new ProvenMove(cell, value), standing));
  }

  /** A natural move that draws. The search would name any, even one in a far corner. */
  private Optional<Cell> promisingDraw(Budget budget) {
    List<Cell> allowed = Cell.allIn(tactics.allowed());
    Predicate<Position> drawn =
        next -> provers.solve(next, Goal.OUTCOME, budget).value().equals(Value.DRAW);
    return Heuristic.shortlist(position, allowed, FAVOURITES, provers.search()).stream()
        .filter(cell -> position.after(cell).filter(drawn).isPresent())
        .findFirst();
  }

  /** The most promising of the draws with most traps, or {@code drawing} if they are not proven. */
  private Hint draw(PositionProof root, Cell drawing, Budget budget) {
    provers.pursue(List.of(root), Goal.BEST_CELLS, budget);
    List<Cell> draws = root.solution().best();
    MoveProofs proofs = new MoveProofs(position, draws, provers.search());
    // An only move needs no count, either to choose it or to explain it.
    if (draws.size() > 1) {
      provers.pursue(proofs.proofs(), Goal.BEST_CELLS, budget);
    }
    Map<Cell, ProvenMove> moves = new HashMap<>();
    proofs.proven().stream()
        .filter(move -> move.traps(position).isPresent())
        .forEach(move -> moves.put(move.cell(), move));
    ToIntFunction<Cell> traps =
        cell -> moves.containsKey(cell) ? moves.get(cell).traps(position).orElse(0) : 0;
    int most = draws.stream().mapToInt(traps).max().orElse(0);
    Cell cell =
        draws.isEmpty()
            ? drawing
            : mostPromising(draws.stream().filter(each -> traps.applyAsInt(each) == most).toList());
    ProvenMove move = moves.getOrDefault(cell, new ProvenMove(cell, Value.DRAW));
    Reason reason = reason(move, Standing.in(position, Value.DRAW, draws));
    return new Hint(
        cell, Value.DRAW, most == 0 && draws.size() > 1 ? withWhatItAvoids(reason, draws) : reason);
  }

  /** "No reply loses" would not argue for the move, so say which other moves would lose. */
  private Reason withWhatItAvoids(Reason reason, List<Cell> draws) {
    List<Remark> remarks = new ArrayList<>(reason.remarks());
    remarks.removeIf(remark -> remark instanceof Remark.Traps || remark instanceof Remark.Draws);
    List<Cell> losing =
        Cell.allIn(position.board().free()).stream().filter(not(draws::contains)).toList();
    remarks.add(losing.isEmpty() ? new Remark.EveryMoveDraws() : new Remark.Avoids(losing));
    return new Reason(reason.opponent(), remarks);
  }

  /** For the best move of a lost game, where what is wrong with it is beside the point. */
  private Reason lastStand(Cell cell, Value value) {
    List<Remark> remarks = new ArrayList<>(List.of(new Remark.EveryMoveLoses()));
    List<Cell> threats = Cell.allIn(tactics.blocks());
    if (threats.size() > 1) {
      remarks.add(new Remark.FacesFork(threats));
    } else if (threats.size() == 1) {
      remarks.add(new Remark.FacesThreat(threats.get(0)));
    } else if (tactics.opponentForks() != 0) {
      remarks.add(new Remark.FacesForkAt(Cell.allIn(tactics.opponentForks())));
    } else {
      bestPlay
          .after(position, cell, value, 1)
          .forEach(reply -> remarks.add(new Remark.FacesAttack(reply.cell())));
    }
    if (threats.size() <= 1 && value.isExact()) {
      remarks.add(new Remark.HoldsOut());
    }
    return new Reason(position.turn().other(), remarks);
  }

  private Cell mostPromising(List<Cell> cells) {
    return Heuristic.choose(position, cells, provers.search());
  }

  private Reason reason(ProvenMove move, Standing standing) {
    return Explainer.explain(position, move, standing, bestPlay);
  }
}
