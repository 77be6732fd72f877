package tictactoe.engine;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Analysis.Option;
import tictactoe.rules.Cell;
import tictactoe.rules.Move;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;
import tictactoe.search.Search;

/** Builds the {@link Analysis} of one position. */
final class Analyst {
  /** The line is mostly read off the table, so it gets a little even when time has run out. */
  private static final long NODES_FOR_THE_LINE = 30_000;

  private final Position position;
  private final Search search;
  private final PositionProof root;

  /** A proof of the position after each move. Symmetric moves share that of the first. */
  private final Map<Cell, PositionProof> replies = new LinkedHashMap<>();

  Analyst(Position position, Search search) {
    this.position = position;
    this.search = search;
    root = new PositionProof(position, Goal.DISTANCE, search);
    for (Cell cell : Cell.allIn(position.board().free())) {
      if (mirrorToFirst(cell).isEmpty()) {
        position
            .after(cell)
            .ifPresent(next -> replies.put(cell, new PositionProof(next, Goal.DISTANCE, search)));
      }
    }
  }

  Analysis analyze(Budget budget) {
    List<PositionProof> proofs = new ArrayList<>(replies.values());
    proofs.add(root);
    PositionProof.pursue(proofs, budget);
    Solution solution = root.solution();
    List<Option> options =
        Cell.allIn(position.board().free()).stream()
            .map(cell -> option(cell, solution))
            .sorted(comparing(Option::value, Value.bestFirstFor(position.turn())))
            .toList();
    Value value = valueGiven(options);
    Cell first = solution.value().isExact() ? solution.cell().orElseThrow() : options.get(0).cell();
    return new Analysis(value, options, value.isExact() ? bestLine(first) : List.of());
  }

  private Option option(Cell cell, Solution ofRoot) {
    Optional<Symmetry> mirror = mirrorToFirst(cell);
    Cell first = mirror.map(symmetry -> symmetry.apply(cell)).orElse(cell);
    PositionProof proof = replies.get(first);
    if (proof == null) {
      boolean wins = cell.isIn(new Tactics(position).wins());
      Value value = wins ? Value.win(position.turn(), 1) : Value.DRAW;
      return new Option(cell, value, Reason.of(position, cell, Optional.empty()));
    }
    Solution reply = proof.solution();
    Value value = reply.value().oneMoveEarlier();
    // The root's proof may have covered its own move where the reply's ran out of time.
    if (!value.isExact() && ofRoot.cell().equals(Optional.of(cell))) {
      value = ofRoot.value();
    }
    boolean loses = reply.value().outcome() == Outcome.winFor(position.turn().other());
    Optional<Cell> refutation =
        reply
            .cell()
            .filter(any -> loses)
            .map(answer -> mirror.map(symmetry -> symmetry.undo(answer)).orElse(answer));
    return new Option(cell, value, Reason.of(position, cell, refutation));
  }

  /** The symmetry of the position that takes a cell to the lowest of its twins, if it has one. */
  private Optional<Symmetry> mirrorToFirst(Cell cell) {
    return position.geometry().symmetries().stream()
        .filter(symmetry -> symmetry.preserves(position.mover(), position.waiter()))
        .filter(symmetry -> symmetry.apply(cell).number() < cell.number())
        .min(comparing(symmetry -> symmetry.apply(cell).number()));
  }

  /** The root's value, unless the moves have proven more. */
  private Value valueGiven(List<Option> options) {
    Value top = options.get(0).value();
    if (options.stream().allMatch(option -> option.value().isExact())) {
      return top;
    }
    boolean wins = top.outcome() == Outcome.winFor(position.turn());
    return wins && !root.value().isExact() ? Value.of(top.outcome()) : root.value();
  }

  private List<Move> bestLine(Cell first) {
    Budget budget = Budget.ofNodes(NODES_FOR_THE_LINE, SearchMonitor.NONE);
    List<Move> line = new ArrayList<>(List.of(new Move(position.turn(), first)));
    Optional<Position> next = position.after(first);
    while (next.isPresent()) {
      Solution solution = PositionProof.solve(next.get(), Goal.DISTANCE, search, budget);
      if (!solution.value().isExact()) {
        break;
      }
      Cell cell = solution.cell().orElseThrow();
      line.add(new Move(next.get().turn(), cell));
      next = next.get().after(cell);
    }
    return line;
  }
}
