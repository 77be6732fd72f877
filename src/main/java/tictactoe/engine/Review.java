package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.engine.Explainer.Standing;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Position;

/**
 * The moves of a game, each with what it did to the outcome.
 *
 * @param winningLine best play after the {@link #decisiveStep}, as far as it was found
 */
public record Review(List<Step> steps, List<Move> winningLine) {
  /** What a player could have seen at a glance. */
  public enum Miss {
    WIN,
    BLOCK
  }

  /**
   * One move. Both values count their plies from before it, so those of a best move are equal.
   *
   * @param bestValue that of the position, and so of its best move
   * @param value that of this move
   * @param best the best cells before it, or none if they are not all proven
   */
  public record Step(
      Move move,
      Value bestValue,
      Value value,
      List<Cell> best,
      Optional<Miss> missed,
      Reason reason) {
    public Step {
      best = List.copyOf(best);
    }

    public Outcome before() {
      return bestValue.outcome();
    }

    public Outcome after() {
      return value.outcome();
    }

    /** Whether the move gave away a win or a draw, if that is proven either way. */
    public Optional<Boolean> mistake() {
      return before().differsFrom(after());
    }

    public boolean isMistake() {
      return mistake().orElse(false);
    }

    /** Whether no move wins sooner or loses later, or does better, if that is proven either way. */
    public Optional<Boolean> isBest() {
      if (!best.isEmpty()) {
        return Optional.of(best.contains(move.cell()));
      }
      boolean exact = bestValue.isExact() && value.isExact();
      return exact ? Optional.of(value.equals(bestValue)) : Optional.empty();
    }

    /** Whether the mover had nothing left to lose. */
    public boolean wasLost() {
      return bestValue.isWinFor(move.mark().other());
    }

    /** Whether it keeps a win, where another move is proven to win sooner. */
    public boolean isSlowWin() {
      return value.isWinFor(move.mark()) && !isBest().orElse(true);
    }

    /** Whether every move loses, but another is proven to hold out longer. */
    public boolean isHastyDefence() {
      return wasLost() && !isBest().orElse(true);
    }
  }

  /** A change of the outcome across steps, from one index to another, that were not judged. */
  public record HiddenMistake(int first, int last, Outcome from, Outcome to) {
    /** The side that made it. */
    public Mark loser() {
      return from.winner().orElseGet(() -> to.winner().orElseThrow().other());
    }
  }

  public Review {
    steps = List.copyOf(steps);
    winningLine = List.copyOf(winningLine);
  }

  /** The index of the last move that changed the outcome, or what is proven of it, or else -1. */
  public int decisiveStep() {
    int index = steps.size() - 1;
    while (index >= 0 && steps.get(index).before() == steps.get(index).after()) {
      index--;
    }
    return index;
  }

  /** The board that the step at this index was played on, given the one after the last step. */
  public Board boardBefore(int index, Board end) {
    Board earlier = end;
    for (Step step : steps.subList(index, steps.size())) {
      earlier = earlier.without(step.move().cell());
    }
    return earlier;
  }

  /** The indexes of the hasty defences of a side that was lost before the first step. */
  public List<Integer> hastyDefences() {
    return IntStream.range(0, steps.size())
        .filter(
            i -> steps.get(i).isHastyDefence() && steps.get(i).before() == steps.get(0).before())
        .boxed()
        .toList();
  }

  public List<HiddenMistake> hiddenMistakes() {
    List<HiddenMistake> found = new ArrayList<>();
    for (int first = 0, last = 0; last < steps.size(); last++) {
      first = steps.get(last).before() == Outcome.UNKNOWN ? first : last;
      Outcome from = steps.get(first).before();
      Outcome to = steps.get(last).after();
      if (first < last && from.differsFrom(to).orElse(false)) {
        found.add(new HiddenMistake(first, last, from, to));
      }
    }
    return found;
  }

  static Review of(Board start, List<Cell> cells, Provers provers, Budget budget) {
    if (cells.isEmpty()) {
      return new Review(List.of(), List.of());
    }
    List<Position> positions = new ArrayList<>(List.of(Position.of(start)));
    Board board = start;
    for (Cell cell : cells) {
      board = Position.of(board).play(cell);
      Position.ifPlayable(board).ifPresent(positions::add);
    }
    List<PositionProof> proofs =
        positions.stream().map(position -> new PositionProof(position, provers.search())).toList();
    provers.pursue(proofs, Goal.BEST_CELLS, budget);

    BestPlay bestPlay = new BestPlay(provers);
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      ProvenMove move =
          i + 1 < proofs.size()
              ? ProvenMove.leadingTo(proofs.get(i + 1).solution(), cells.get(i))
              : ProvenMove.endingTheGame(positions.get(i), cells.get(i));
      steps.add(step(positions.get(i), proofs.get(i).solution(), move, bestPlay));
    }
    int decisive = new Review(steps, List.of()).decisiveStep();
    boolean playedOn = decisive >= 0 && decisive + 1 < proofs.size();
    Value value = playedOn ? proofs.get(decisive + 1).value().oneMoveEarlier() : Value.UNKNOWN;
    if (value.outcome().winner().isEmpty()) {
      return new Review(steps, List.of());
    }
    return new Review(
        steps,
        new BestPlay(provers)
            .after(positions.get(decisive), cells.get(decisive), value, Integer.MAX_VALUE));
  }

  private static Step step(Position position, Solution before, ProvenMove move, BestPlay bestPlay) {
    Tactics tactics = new Tactics(position);
    Optional<Miss> missed =
        tactics.isHopeless() || move.cell().isIn(tactics.allowed())
            ? Optional.empty()
            : Optional.of(tactics.wins() != 0 ? Miss.WIN : Miss.BLOCK);
    Standing standing = Standing.in(position, before.value(), before.best());
    return new Step(
        new Move(position.turn(), move.cell()),
        before.value(),
        move.value(),
        before.best(),
        missed,
        Explainer.explain(position, move, standing, bestPlay));
  }
}
