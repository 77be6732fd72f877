package tictactoe.engine;

/** Hears from a running search many times a second, and may cancel it by throwing. */
@FunctionalInterface
public interface SearchMonitor {
  SearchMonitor NONE = nodes -> {};

  void searched(long nodes);

  /** Gives the monitor its chance to cancel, for work that has no nodes to report. */
  default void checkCancelled() {
    searched(0);
  }
}
