package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

class DrawProverTest {
  /** The real game forgives a wrong defence too often, so this compares with the simpler one. */
  @ParameterizedTest
  @CsvSource({
    "3, 4, 3, 7",
    "4, 5, 4, 17",
    "4, 7, 4, 18",
    "5, 6, 4, 17",
    "6, 6, 5, 24",
    "6, 7, 5, 23",
    "8, 8, 5, 24"
  })
  void claimsOnlyWhatHoldsAndMissesLittle(int rows, int columns, int inARow, int free) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    DrawProver prover = new DrawProver(geometry, Memory.FIXED);
    PlainBlocker plain = new PlainBlocker(geometry);
    Random random = new Random(6);
    int held = 0;
    int proven = 0;
    for (int i = 0; i < 60; i++) {
      Optional<Position> found = Boards.randomPosition(geometry, free - i % 4, random);
      if (found.isPresent()) {
        Position position = found.get();
        long cells = position.board().free();
        Answer attack = prover.ask(position, position.turn(), Allowance.UNLIMITED);
        boolean holds = plain.holds(position.moverMarks(), cells);
        assertThat(attack)
            .as("%s", position.board())
            .isIn(Answer.UNDECIDED, holds ? Answer.FAILS : Answer.UNDECIDED);
        held += holds ? 1 : 0;
        proven += attack == Answer.FAILS ? 1 : 0;

        Answer defence = prover.ask(position, position.turn().other(), Allowance.UNLIMITED);
        assertThat(defence).isNotEqualTo(Answer.FAILS);
        if (defence == Answer.SUCCEEDS) {
          assertThat(plain.holds(position.opponentMarks(), cells & ~prover.move()))
              .as("%s", position.board())
              .isTrue();
        }
      }
    }
    assertThat(proven).isPositive().isGreaterThanOrEqualTo(held * 9 / 10);
  }

  @ParameterizedTest
  @CsvSource({"4, 7, 4, 26", "5, 6, 4, 27", "7, 8, 5, 46", "8, 8, 5, 46", "5, 12, 5, 48"})
  void agreesWithSearchOnOpenBoards(int rows, int columns, int inARow, int free) {
    Geometry geometry = Geometry.of(rows, columns, inARow);
    assertThat(
            OpenBoards.answersCheckedBySearch(
                new DrawProver(geometry, Memory.FIXED), geometry, free))
        .isGreaterThan(10);
  }

  /** 4x8/4 is a draw only thanks to the defender's threats. */
  @ParameterizedTest
  @CsvSource({"4, 8, 4", "5, 6, 4", "4, 4, 3", "3, 3, 3"})
  void provesNothingWhereBlockingIsNotEnough(int rows, int columns, int inARow) {
    Position empty = Boards.empty(rows, columns, inARow);
    assertThat(
            new DrawProver(empty.geometry(), Memory.FIXED).ask(empty, Mark.X, Allowance.UNLIMITED))
        .isEqualTo(Answer.UNDECIDED);
  }

  /** A cut-off that goes too far shows as fewer nodes, and often as nothing else. */
  @Test
  void holdsSixByNineInExactlySoManyNodes() {
    Position empty = Boards.empty(6, 9, 5);
    CountedNodes nodes = new CountedNodes(Long.MAX_VALUE);
    assertThat(new DrawProver(empty.geometry(), Memory.FIXED).ask(empty, Mark.X, nodes))
        .isEqualTo(Answer.FAILS);
    assertThat(nodes.taken()).isEqualTo(104_213);
  }
}
