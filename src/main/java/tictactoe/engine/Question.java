package tictactoe.engine;

import java.util.function.LongConsumer;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/**
 * Whether the attacker can force a line at all, and what follows from either answer.
 *
 * @param ifMoverSucceeds is given the move that does
 */
record Question(
    Position position, Mark attacker, LongConsumer ifMoverSucceeds, Runnable ifMoverFails) {

  /** Changes the proof that asked, which only one thread may do. */
  void record(Answer answer, long move) {
    switch (answer) {
      case SUCCEEDS -> ifMoverSucceeds.accept(move);
      case FAILS -> ifMoverFails.run();
      case UNDECIDED -> {}
    }
  }
}
