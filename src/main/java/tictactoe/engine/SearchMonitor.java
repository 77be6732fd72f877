package tictactoe.engine;

/** Hears from a running search many times a second, and may cancel it by throwing. */
@FunctionalInterface
public interface SearchMonitor {
  SearchMonitor NONE = nodes -> {};

  void searched(long nodes);
}
