package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Symmetry;

/** Moves that are mirror images of each other in their position, and so worth the same. */
record MirrorMoves(long mask) {
  /** Every move of a position, each in one set. */
  static List<MirrorMoves> in(Position position) {
    List<Symmetry> symmetries = symmetriesOf(position);
    List<MirrorMoves> sets = new ArrayList<>();
    long rest = position.board().free();
    while (rest != 0) {
      long first = Long.lowestOneBit(rest);
      long mask = first;
      for (Symmetry symmetry : symmetries) {
        mask |= symmetry.apply(first);
      }
      sets.add(new MirrorMoves(mask));
      rest &= ~mask;
    }
    return sets;
  }

  /** The turns and reflections that leave a position as it is. */
  static List<Symmetry> symmetriesOf(Position position) {
    return position.geometry().symmetries().stream()
        .filter(symmetry -> symmetry.preserves(position.moverMarks(), position.opponentMarks()))
        .toList();
  }

  /** The one that stands for all. */
  Cell first() {
    return Cell.firstIn(mask);
  }

  List<Cell> cells() {
    return Cell.allIn(mask);
  }
}
