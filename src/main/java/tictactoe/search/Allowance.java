package tictactoe.search;

/** The nodes that a search may still visit. */
@FunctionalInterface
public interface Allowance {
  Allowance UNLIMITED = () -> true;

  /** Counts one more node, or says that the search must stop. */
  boolean takeNode();
}
