package tictactoe.engine;

import java.util.function.LongConsumer;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Allowance;
import tictactoe.search.Prover;

/**
 * Whether the attacker can force a line at all, and what follows from either answer.
 *
 * @param ifMoverSucceeds is given the move that does
 */
record Question(
    Position position, Mark attacker, LongConsumer ifMoverSucceeds, Runnable ifMoverFails) {

  /** Returns the step that records the answer, as a proof may be changed by one thread only. */
  Runnable putTo(Prover prover, Allowance allowance) {
    return switch (prover.ask(position, attacker, allowance)) {
      case SUCCEEDS -> {
        long move = prover.move();
        yield () -> ifMoverSucceeds.accept(move);
      }
      case FAILS -> ifMoverFails;
      case UNDECIDED -> () -> {};
    };
  }
}
