package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Boards.position;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

class ComputerPlayerTest {
  private final ComputerPlayer computer = new ComputerPlayer(SearchMonitor.NONE);
  private final Minimax minimax = new Minimax();

  @ParameterizedTest
  @EnumSource
  void everyLevelWinsWhenItCanAndBlocksWhenItMust(Level level) {
    for (Position position : Boards.LIVE) {
      assertThat(choices(position, level, 3))
          .as("%s", position.board())
          .isSubsetOf(Minimax.allowed(position));
    }
    assertThat(choices(position("xx..o...."), level, 20)).containsExactly(new Cell(3));
    assertThat(choices(position("....xxoxo"), level, 20)).hasSameElementsAs(Boards.cells(2, 4));
  }

  @Test
  void hardPlaysOnlyBestCells() {
    for (Position position : Boards.LIVE) {
      assertThat(choices(position, Level.HARD, 3)).isSubsetOf(minimax.best(position));
    }
  }

  @ParameterizedTest
  @EnumSource
  void onlyHardCannotBeBeaten(Level level) {
    for (Mark seat : Mark.values()) {
      boolean beaten =
          LongStream.range(0, 30)
              .anyMatch(seed -> canBeBeaten(Board.empty(Geometry.CLASSIC), seat, level, seed));
      assertThat(beaten).as("as %s", seat).isEqualTo(level != Level.HARD);
    }
  }

  @Test
  void mediumMakesForksAndAvoidsThem() {
    for (Position position : Boards.LIVE) {
      if (minimax.value(position).equals(Value.win(position.turn(), 3))) {
        assertThat(choices(position, Level.MEDIUM, 3)).isSubsetOf(minimax.best(position));
      } else if (minimax.value(position).equals(Value.DRAW)) {
        assertThat(choices(position, Level.MEDIUM, 3))
            .noneMatch(
                cell ->
                    minimax.value(position, cell).equals(Value.win(position.turn().other(), 4)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theSeedPicksAmongEqualMoves(Level level) {
    Position empty = position(".........");
    assertThat(choices(empty, level, 100)).hasSize(9);
    assertThat(computer.choose(empty, level, 7))
        .isEqualTo(new ComputerPlayer(SearchMonitor.NONE).choose(empty, level, 7));
  }

  private Set<Cell> choices(Position position, Level level, int seeds) {
    return LongStream.range(0, seeds)
        .mapToObj(seed -> computer.choose(position, level, seed))
        .collect(Collectors.toSet());
  }

  /** Tries every possible opponent. */
  private boolean canBeBeaten(Board board, Mark seat, Level level, long seed) {
    Position position = Position.ifPlayable(board).orElse(null);
    if (position == null) {
      return Outcome.of(board.verdict().result()) == Outcome.winFor(seat.other());
    }
    List<Cell> moves =
        position.turn() == seat
            ? List.of(computer.choose(position, level, seed))
            : Cell.allIn(board.free());
    return moves.stream().anyMatch(cell -> canBeBeaten(position.play(cell), seat, level, seed));
  }
}
