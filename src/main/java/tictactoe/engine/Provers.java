package tictactoe.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.search.DrawProver;
import tictactoe.search.Memory;
import tictactoe.search.Prover;
import tictactoe.search.Search;
import tictactoe.search.WinProver;

/**
 * Sets the provers of one solver to work, in rounds.
 *
 * <p>Nobody knows beforehand which question is the easy one, or for which prover. So in each round
 * every prover has a slice of nodes for every open question, and its table keeps what it finished.
 * They share nothing within a round and are heard in a fixed order after it, so the results are the
 * same on any number of cores.
 */
final class Provers {
  private static final long FIRST_SLICE = 256;

  /** Slices double up to this, and then grow slowly, as the rest of the last round is wasted. */
  private static final long LONG_SLICE = 32_768;

  /** What {@link Search} proves in fewer nodes than this, it proves alone. */
  private static final long SMALL_SEARCH = 100_000;

  /** A round of fewer nodes than this takes less time than starting threads would. */
  private static final long SHORT_ROUND = 4_096;

  private final Geometry geometry;
  private final Memory memory;
  private final ParallelSearches searches;
  private final Search search;
  private List<Prover> specialists = List.of();

  Provers(Geometry geometry, Memory memory, int cores) {
    this.geometry = geometry;
    this.memory = memory;
    searches = new ParallelSearches(cores);
    search = new Search(geometry, memory);
  }

  /** The one prover that can be asked about a number of plies. */
  Search search() {
    return search;
  }

  Solution solve(Position position, Goal goal, Budget budget) {
    PositionProof proof = new PositionProof(position, search);
    pursue(List.of(proof), goal, budget);
    return proof.solution();
  }

  /** Works on the proofs in turn, until each has reached the goal or the budget is spent. */
  void pursue(Collection<PositionProof> proofs, Goal goal, Budget budget) {
    long firstNode = budget.nodes();
    List<PositionProof> open = List.copyOf(proofs);
    for (long slice = FIRST_SLICE; !open.isEmpty() && !budget.isSpent(); slice = grow(slice)) {
      if (specialists.isEmpty() && budget.nodes() - firstNode >= SMALL_SEARCH) {
        // The one with the slower nodes goes first, so that it has a core to itself.
        specialists = List.of(new DrawProver(geometry, memory), new WinProver(geometry, memory));
      }
      if (specialists.isEmpty() || slice == FIRST_SLICE) {
        advance(open, goal, budget, slice);
      } else {
        advanceSideBySide(open, goal, budget, slice);
      }
      open = open.stream().filter(proof -> !proof.hasReached(goal)).toList();
    }
  }

  private void advanceSideBySide(List<PositionProof> proofs, Goal goal, Budget budget, long slice) {
    proofs.forEach(PositionProof::proveByStrategyStealing);
    List<Question> questions =
        proofs.stream().flatMap(proof -> proof.questions(goal).stream()).toList();
    List<ProverJob> specialistJobs =
        questions.isEmpty()
            ? List.of()
            : specialists.stream().map(prover -> new ProverJob(prover, questions)).toList();
    List<Consumer<Budget>> jobs = new ArrayList<>();
    // A question that Search cannot answer quickly is mostly answered by a specialist. So where
    // Search has 1,000 nodes for a question, each specialist has 1,500.
    specialistJobs.forEach(each -> jobs.add(share -> each.answerAll(share, slice * 3 / 2)));
    jobs.add(share -> advance(proofs, goal, share, slice));
    if (slice * questions.size() < SHORT_ROUND) {
      searches.runInTurn(jobs, budget);
    } else {
      searches.runAtOnce(jobs, budget);
    }
    specialistJobs.forEach(ProverJob::recordFindings);
  }

  private static void advance(List<PositionProof> proofs, Goal goal, Budget budget, long slice) {
    for (PositionProof proof : proofs) {
      proof.advance(goal, budget, slice);
    }
  }

  private static long grow(long slice) {
    return slice < LONG_SLICE ? slice * 2 : slice + slice / 8;
  }
}
