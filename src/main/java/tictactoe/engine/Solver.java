package tictactoe.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.rules.Verdict;
import tictactoe.search.Memory;

/**
 * The exact solver for one geometry. It remembers its proofs from call to call, so a caller who
 * wants answers that do not depend on earlier ones makes a new one. It is not thread-safe.
 */
public final class Solver {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final Provers provers;

  public Solver(Geometry geometry) {
    this(geometry, Memory.ofHeap());
  }

  Solver(Geometry geometry, Memory memory) {
    this(geometry, memory, CORES);
  }

  Solver(Geometry geometry, Memory memory, int cores) {
    provers = new Provers(geometry, memory, cores);
  }

  public Solution solve(Position position, Goal goal, Budget budget) {
    return provers.solve(position, goal, budget);
  }

  /** As for a position, but a finished board will do too: it is worth its result. */
  public Solution solve(Board reachable, Goal goal, Budget budget) {
    Verdict verdict = reachable.verdict();
    return verdict.isFinishedGame()
        ? new Solution(Value.of(Outcome.of(verdict.result())), Optional.empty(), List.of())
        : solve(Position.of(reachable), goal, budget);
  }

  /** Who wins on each of these reachable boards. They share the budget fairly. */
  public List<Outcome> outcomes(List<Board> boards, Budget budget) {
    Map<Board, PositionProof> proofs = new LinkedHashMap<>();
    boards.stream()
        .flatMap(board -> Position.ifPlayable(board).stream())
        .forEach(it -> proofs.put(it.board(), new PositionProof(it, provers.search())));
    provers.pursue(proofs.values(), Goal.OUTCOME, budget);
    Map<Board, Outcome> proven = new HashMap<>();
    proofs.forEach((board, proof) -> proven.put(board, proof.value().outcome()));
    return boards.stream()
        .map(it -> proven.getOrDefault(it, Outcome.of(it.verdict().result())))
        .toList();
  }

  /** One best move or, if none is proven within the budget, one that looks good. */
  public Hint hint(Position position, Budget budget) {
    return new Adviser(position, provers).hint(budget);
  }

  /** The most promising of these cells, and the first among equals. This proves nothing. */
  Cell guess(Position position, List<Cell> cells) {
    return Heuristic.choose(position, cells, provers.search());
  }

  public Analysis analyze(Position position, Budget budget) {
    return new Analyst(position, provers).analyze(budget);
  }

  /** The tree to this depth, however large: {@link GameTree#depthWithin} tells beforehand. */
  public GameTree tree(Position position, int depth, Budget budget) {
    return new TreeGrower(provers).grow(position, depth, budget);
  }

  /**
   * A position that follows from the start, where the side to move wins in exactly so many of its
   * own moves and some move does not win. The same seed gives the same one, if time allows.
   */
  public Optional<Position> puzzle(Position start, int winsIn, long seed, Budget budget) {
    return new PuzzleFinder(provers, winsIn, seed, budget).find(start);
  }

  /** Judges each of the moves that were played from a starting board. */
  public Review review(Board start, List<Cell> moves, Budget budget) {
    return Review.of(start, moves, provers, budget);
  }
}
