package tictactoe.engine;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.Analysis.Option;
import tictactoe.engine.Explainer.Standing;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

/** Weighs the moves of one position against each other. */
final class Analyst {
  private static final int MAX_GUESSES = 3;

  /** If the position takes all the time, its moves still get this fraction of its nodes. */
  private static final int OVERTIME_SHARE = 32;

  private final Position position;
  private final Provers provers;
  private final PositionProof root;
  private final BestPlay bestPlay;

  Analyst(Position position, Provers provers) {
    this.position = position;
    this.provers = provers;
    root = new PositionProof(position, provers.search());
    bestPlay = new BestPlay(provers);
  }

  Analysis analyze(Budget budget) {
    List<ProvenMove> moves = proveEveryMove(budget);
    Value value =
        root.value().orBetter(moves.stream().map(ProvenMove::value).toList(), position.turn());
    List<Move> line = value.isExact() ? bestLine(moves, value) : List.of();
    Standing standing = standing(moves, value);
    List<Option> options = moves.stream().map(move -> option(move, standing)).toList();
    boolean proven = value.isExact() || value.isWinFor(position.turn());
    return new Analysis(value, options, line, proven ? List.of() : guesses(moves));
  }

  /** From best to worst. The position comes first, then its moves, and then their traps. */
  private List<ProvenMove> proveEveryMove(Budget budget) {
    MoveProofs moves =
        new MoveProofs(position, Cell.allIn(position.board().free()), provers.search());
    provers.pursue(List.of(root), Goal.DISTANCE, budget);
    provers.pursue(
        moves.proofs(), Goal.DISTANCE, budget.isSpent() ? budget.overtime(OVERTIME_SHARE) : budget);
    provers.pursue(
        moves.proofs().stream().filter(proof -> proof.value().equals(Value.DRAW)).toList(),
        Goal.BEST_CELLS,
        budget);
    Solution solution = root.solution();
    return moves.proven().stream()
        // If a move's own proof ran out of time, the position's proof may have settled that move.
        .map(
            move ->
                !move.value().isExact() && solution.cell().equals(Optional.of(move.cell()))
                    ? new ProvenMove(move.cell(), solution.value())
                    : move)
        .sorted(comparing(ProvenMove::value, Value.bestFirstFor(position.turn())))
        .toList();
  }

  /** Among equals the search's own choice wins, as it lies on the most lines. */
  private Comparator<ProvenMove> byTraps(Cell searchChoice) {
    return Comparator.<ProvenMove>comparingInt(move -> move.traps(position).orElse(-1))
        .thenComparing(move -> move.cell().equals(searchChoice));
  }

  private List<Move> bestLine(List<ProvenMove> moves, Value value) {
    Cell first =
        moves.stream()
            .filter(move -> move.value().equals(value))
            .max(byTraps(bestPlay.first(position, root.solution()).orElse(moves.get(0).cell())))
            .orElseThrow()
            .cell();
    List<Move> line = new ArrayList<>(List.of(new Move(position.turn(), first)));
    line.addAll(bestPlay.after(position, first, value, Integer.MAX_VALUE));
    return line;
  }

  private Standing standing(List<ProvenMove> moves, Value value) {
    List<Cell> notLost =
        moves.stream()
            .filter(move -> !move.value().isWinFor(position.turn().other()))
            .map(ProvenMove::cell)
            .toList();
    return Standing.in(position, value, notLost);
  }

  /** A few moves that look good, but none that is proven to lose while another might not. */
  private List<Cell> guesses(List<ProvenMove> moves) {
    long allowedMask = new Tactics(position).allowed();
    List<ProvenMove> allowed =
        moves.stream().filter(move -> move.cell().isIn(allowedMask)).toList();
    Value top = allowed.get(0).value();
    boolean decided = top.outcome().winner().isPresent();
    List<Cell> cells =
        allowed.stream()
            .filter(
                it -> decided ? it.value().equals(top) : it.value().outcome().winner().isEmpty())
            .map(ProvenMove::cell)
            .toList();
    return Heuristic.shortlist(position, cells, MAX_GUESSES, provers.search());
  }

  private Option option(ProvenMove move, Standing standing) {
    Reason reason = Explainer.explain(position, move, standing, bestPlay);
    return new Option(move.cell(), move.value(), reason, move.traps(position));
  }
}
