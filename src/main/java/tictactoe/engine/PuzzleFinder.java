package tictactoe.engine;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/** Plays careless but plausible games, until one comes to a position that makes a good puzzle. */
final class PuzzleFinder {
  /** Of this many, the one with the fewest winning moves is taken. */
  private static final int CANDIDATES = 3;

  /** Limits in nodes, so that the choice does not depend on the machine. */
  private static final long NODES_A_TRY = 4_000;

  private static final long NODES_A_CANDIDATE = 100_000;
  private static final long NODES_TO_BE_CHOOSY = 400_000;

  /** After so many games that show nothing new, a small board has shown all that it has. */
  private static final int STALE_GAMES = 3_000;

  private static final int MOST_SEEN = 50_000;
  private static final int CELLS_TO_ONE_NOTICED = 10;
  private static final int MOVES_TO_A_MISSED_BLOCK = 8;

  private final Provers provers;
  private final long plies;
  private final Random dice;
  private final Budget budget;
  private final Set<Board> seen = new HashSet<>();
  private final List<Candidate> candidates = new ArrayList<>();

  private record Candidate(Position position, long winningMoves) {}

  PuzzleFinder(Provers provers, int winsIn, long seed, Budget budget) {
    this.provers = provers;
    this.budget = budget;
    plies = 2L * winsIn - 1;
    // Random alone would give much the same first numbers for seeds 1, 2 and 3.
    dice = new Random(new SplittableRandom(seed).nextLong());
  }

  Optional<Position> find(Position start) {
    for (int stale = 0; stale < STALE_GAMES && !budget.isSpent() && !hasEnough(); ) {
      if (seen.size() > MOST_SEEN) {
        seen.clear();
      }
      int known = seen.size();
      playOneGame(start);
      stale = seen.size() > known ? 0 : stale + 1;
      budget.poll();
    }
    return candidates.stream().min(comparingLong(Candidate::winningMoves)).map(Candidate::position);
  }

  private boolean hasEnough() {
    return candidates.size() >= (budget.nodes() < NODES_TO_BE_CHOOSY ? CANDIDATES : 1);
  }

  private void playOneGame(Position start) {
    Optional<Position> next = start.after(plausibleMove(start));
    while (next.isPresent() && next.get().board().freeCount() >= plies) {
      Position position = next.get();
      Optional<Candidate> found = seen.add(position.board()) ? examine(position) : Optional.empty();
      found.ifPresent(candidates::add);
      next = found.isPresent() ? Optional.empty() : position.after(plausibleMove(position));
    }
  }

  private Optional<Candidate> examine(Position position) {
    // A forced block is no puzzle.
    if ((plies > 1 && new Tactics(position).blocks() != 0)
        || ask(position, plies) != Answer.SUCCEEDS
        || (plies > 1 && ask(position, plies - 2) != Answer.FAILS)) {
      return Optional.empty();
    }
    MoveProofs proofs =
        new MoveProofs(position, Cell.allIn(position.board().free()), provers.search());
    List<Value> values =
        budget.within(
            NODES_A_CANDIDATE,
            part -> {
              provers.pursue(proofs.proofs(), Goal.OUTCOME, part);
              return proofs.proven().stream().map(ProvenMove::value).toList();
            });
    long winning = values.stream().filter(value -> value.isWinFor(position.turn())).count();
    long unknown = values.stream().filter(Value.UNKNOWN::equals).count();
    return winning + unknown < values.size()
        ? Optional.of(new Candidate(position, winning))
        : Optional.empty();
  }

  private Answer ask(Position position, long within) {
    return provers.search().ask(position, (int) within, budget.slice(NODES_A_TRY));
  }

  /** It mostly wins and blocks. Otherwise it takes the best of a few cells that catch its eye. */
  private Cell plausibleMove(Position position) {
    Tactics tactics = new Tactics(position);
    boolean careless =
        tactics.wins() == 0 && plies == 1 && dice.nextInt(MOVES_TO_A_MISSED_BLOCK) == 0;
    List<Cell> cells = Cell.allIn(careless ? position.board().free() : tactics.allowed());
    long noticed = 0;
    for (int i = 0; i < 1 + cells.size() / CELLS_TO_ONE_NOTICED; i++) {
      noticed |= cells.get(dice.nextInt(cells.size())).bit();
    }
    return tactics.busiest(noticed);
  }
}
