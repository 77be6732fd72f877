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

/** Weighs the moves of one position against each other, for an analysis or a hint. */
final class Analyst {
  private static final int MAX_GUESSES = 3;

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
    List<Option> options =
        moves.stream()
            .map(
                move ->
                    new Option(
                        move.cell(), move.value(), reason(move, standing), move.traps(position)))
            .toList();
    return new Analysis(value, options, line, value.isExact() ? List.of() : guesses(moves));
  }

  Hint hint(Budget budget) {
    provers.pursue(List.of(root), Goal.DISTANCE, budget);
    Value value = root.value();
    Cell cell = rootMove().orElseGet(this::guess);
    if (value.isWinFor(position.turn().other())) {
      return new Hint(cell, value, Explainer.lastStand(position, value));
    }
    ProvenMove move =
        value.equals(Value.DRAW) ? trickiestDraw(cell, budget) : new ProvenMove(cell, value);
    return new Hint(
        move.cell(), value, reason(move, Standing.in(position, value, root.solution().best())));
  }

  /** A move that achieves the position's value, if that is known. */
  private Optional<Cell> rootMove() {
    Value value = root.value();
    boolean lost = value.isExact() && value.isWinFor(position.turn().other());
    Optional<Cell> defence =
        lost ? bestPlay.towardsWin(position, value.plies().orElseThrow()) : Optional.empty();
    return defence.or(root.solution()::cell);
  }

  /** From best to worst. The traps come after the values, in the time left. */
  private List<ProvenMove> proveEveryMove(Budget budget) {
    MoveProofs moves =
        new MoveProofs(position, Cell.allIn(position.board().free()), provers.search());
    List<PositionProof> proofs = new ArrayList<>(moves.proofs());
    proofs.add(root);
    provers.pursue(proofs, Goal.DISTANCE, budget);
    provers.pursue(
        moves.proofs().stream().filter(proof -> proof.value().equals(Value.DRAW)).toList(),
        Goal.BEST_CELLS,
        budget);
    Solution solution = root.solution();
    return moves.proven().stream()
        // The root's proof may have covered its own move where the reply's ran out of time.
        .map(
            move ->
                !move.value().isExact() && solution.cell().equals(Optional.of(move.cell()))
                    ? new ProvenMove(move.cell(), solution.value())
                    : move)
        .sorted(comparing(ProvenMove::value, Value.bestFirstFor(position.turn())))
        .toList();
  }

  /** The drawing move with the most traps, or this one if no traps are proven in time. */
  private ProvenMove trickiestDraw(Cell drawing, Budget budget) {
    provers.pursue(List.of(root), Goal.BEST_CELLS, budget);
    List<Cell> draws = root.solution().best();
    MoveProofs moves = new MoveProofs(position, draws, provers.search());
    // An only move needs no count, either to choose it or to explain it.
    if (draws.size() > 1) {
      provers.pursue(moves.proofs(), Goal.BEST_CELLS, budget);
    }
    return moves.proven().stream()
        .filter(move -> move.traps(position).isPresent())
        .max(byTraps(drawing))
        .orElse(new ProvenMove(drawing, Value.DRAW));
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
            .max(byTraps(rootMove().orElse(moves.get(0).cell())))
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

  /**
   * The best proven wins if there are any, and no move that is proven to lose while another might
   * not.
   */
  private List<Cell> guesses(List<ProvenMove> moves) {
    long allowedMask = new Tactics(position).allowed();
    List<ProvenMove> allowed =
        moves.stream().filter(move -> move.cell().isIn(allowedMask)).toList();
    Value top = allowed.get(0).value();
    boolean decided = top.outcome().winner().isPresent();
    List<Cell> cells =
        allowed.stream()
            .filter(
                move ->
                    decided ? move.value().equals(top) : move.value().outcome().winner().isEmpty())
            .map(ProvenMove::cell)
            .toList();
    return Heuristic.shortlist(position, cells, MAX_GUESSES, provers.search());
  }

  private Cell guess() {
    return Heuristic.choose(
        position, Cell.allIn(new Tactics(position).allowed()), provers.search());
  }

  private Reason reason(ProvenMove move, Standing standing) {
    return Explainer.explain(position, move, standing, bestPlay);
  }
}
