package tictactoe.engine;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Runs searches that share nothing, each on its own part of one budget. */
final class ParallelSearches {
  private static final long POLL_MILLIS = 20;

  private final int cores;

  ParallelSearches(int cores) {
    this.cores = cores;
  }

  /** On the caller's thread. */
  void runInTurn(List<Consumer<Budget>> jobs, Budget budget) {
    List<Budget> parts = budget.split(jobs.size());
    for (int job = 0; job < jobs.size(); job++) {
      jobs.get(job).accept(parts.get(job));
    }
    budget.chargeFor(parts);
  }

  /** The caller's thread only waits, and tells the monitor. No search outlives the call. */
  void runAtOnce(List<Consumer<Budget>> jobs, Budget budget) {
    List<Budget> parts = budget.split(jobs.size());
    ExecutorService threads = Executors.newFixedThreadPool(Math.min(cores, jobs.size()));
    CompletableFuture<?>[] running = new CompletableFuture<?>[jobs.size()];
    Arrays.setAll(
        running,
        job -> CompletableFuture.runAsync(() -> jobs.get(job).accept(parts.get(job)), threads));
    CompletableFuture<Void> all = CompletableFuture.allOf(running);
    threads.shutdown();
    try {
      while (!all.isDone()) {
        budget.poll();
        all.copy().completeOnTimeout(null, POLL_MILLIS, MILLISECONDS).join();
      }
    } finally {
      parts.forEach(Budget::stop);
      all.join();
    }
    budget.chargeFor(parts);
  }
}
