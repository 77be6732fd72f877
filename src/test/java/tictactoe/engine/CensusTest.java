package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;
import tictactoe.rules.Result;

class CensusTest {
  @Test
  void givesThePublishedFigures() {
    Census classic = Census.of(Boards.empty(3, 3, 3).board(), SearchMonitor.NONE);
    assertThat(classic).isEqualTo(new Census(5_478, 765, 131_184, 77_904, 46_080));
    assertThat(classic.games()).isEqualTo(255_168);
    assertThat(Census.of(Boards.empty(4, 4, 3).board(), SearchMonitor.NONE))
        .extracting(Census::positions, Census::distinct)
        .containsExactly(6_036_001L, 756_387L);
  }

  @Test
  void canBeCancelled() {
    SearchMonitor cancel =
        positions -> {
          throw new Refusal("Cancelled");
        };
    assertThatThrownBy(() -> Census.of(Boards.empty(4, 4, 4).board(), cancel))
        .hasMessage("Cancelled");
  }

  @Test
  void agreesWithPlayingOutClassicPositions() {
    Boards.ALL.stream()
        .filter(board -> board.verdict().isReachable() && board.freeCount() <= 7)
        .forEach(CensusTest::assertAgreesWithPlay);
  }

  @Property(tries = 60, seed = "6")
  void agreesWithPlayingOutAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Boards.randomPosition(Boards.randomGeometry(random), 6, random)
        .map(Position::board)
        .ifPresent(CensusTest::assertAgreesWithPlay);
  }

  @Test
  void refusesMoreThanSixteenFreeCells() {
    Position position = Boards.empty(3, 6, 3).after(new Cell(1)).orElseThrow();
    assertThatThrownBy(() -> Census.of(position.board(), SearchMonitor.NONE))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("17 free cells");
  }

  private static void assertAgreesWithPlay(Board start) {
    Set<Board> boards = new HashSet<>();
    long[] games = new long[Result.values().length];
    playOut(start, boards, games);
    Set<Set<Board>> families = new HashSet<>();
    for (Board board : boards) {
      Set<Board> family = new HashSet<>(Set.of(board));
      board
          .geometry()
          .symmetries()
          .forEach(
              s ->
                  family.add(
                      new Board(board.geometry(), s.apply(board.xs()), s.apply(board.os()))));
      families.add(family);
    }
    assertThat(Census.of(start, SearchMonitor.NONE))
        .isEqualTo(new Census(boards.size(), families.size(), games[0], games[1], games[2]));
  }

  private static void playOut(Board board, Set<Board> boards, long[] games) {
    boards.add(board);
    switch (board.verdict().result()) {
      case X -> games[0]++;
      case O -> games[1]++;
      case DRAW -> games[2]++;
      default -> {
        Position position = Position.of(board);
        Cell.allIn(board.free()).forEach(cell -> playOut(position.play(cell), boards, games));
      }
    }
  }
}
