package tictactoe.engine;

/** How much to prove about a position. Each goal takes in those before it, and costs more. */
public enum Goal {
  /** Who wins. */
  OUTCOME,
  /** And how soon. */
  DISTANCE,
  /** And every move that achieves that. */
  BEST_CELLS
}
