package tictactoe.search;

import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/** A specialist in one question: can the attacker force a line at all, however long it takes? */
public interface Prover {
  /** Whether the side to move succeeds, be it the attacker or the defender. */
  Answer ask(Position position, Mark attacker, Allowance allowance);

  /** After {@link Answer#SUCCEEDS}, a move that does, as a mask. */
  long move();
}
