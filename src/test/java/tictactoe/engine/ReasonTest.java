package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.Minimax.winningCells;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

class ReasonTest {
  private final Minimax minimax = new Minimax();

  @Test
  void everyRemarkIsTrueInEveryClassicPosition() {
    Boards.LIVE.forEach(this::assertRemarksAreTrue);
  }

  @Property(tries = 150, seed = "5")
  void everyRemarkIsTrueOnAnyShape(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = Boards.randomGeometry(random);
    Boards.randomPosition(geometry, 9, random).ifPresent(this::assertRemarksAreTrue);
  }

  @Test
  void explainsTheOppositeCornersTrap() {
    Position position = Boards.position("x...o...x");
    assertThat(Reason.of(position, new Cell(3), Optional.empty()).remarks())
        .containsExactly(
            new Remark.Threatens(new Cell(7)), new Remark.BlockForks(Boards.cells(4, 8)));
    assertThat(Reason.of(position, new Cell(2), Optional.empty()).remarks())
        .containsExactly(new Remark.Threatens(new Cell(8)), new Remark.DelaysFork());
  }

  @Test
  void namesAForkThatIsMadeOrStopped() {
    assertThat(Reason.of(Boards.position("xo..x...o"), new Cell(7), Optional.empty()).remarks())
        .containsExactly(new Remark.Forks(Boards.cells(3, 4)));
    assertThat(Reason.of(Boards.position("......xxo"), new Cell(2), Optional.empty()).remarks())
        .containsExactly(new Remark.StopsFork(Boards.cells(5)));
  }

  private void assertRemarksAreTrue(Position position) {
    for (Analysis.Option option :
        new Solver(position.geometry()).analyze(position, SolverTest.ample()).options()) {
      List<Remark> remarks = option.reason().remarks();
      assertThat(remarks)
          .as("%s at %s", position.board(), option.cell())
          .isNotEmpty()
          .allMatch(remark -> isTrue(remark, position, option.cell()));
      if (option.value().outcome() == Outcome.winFor(position.turn().other())) {
        assertThat(remarks.get(remarks.size() - 1))
            .as("the cause of a loss")
            .isInstanceOfAny(
                Remark.LetsWin.class,
                Remark.LetsFork.class,
                Remark.BlockForks.class,
                Remark.LetsForce.class,
                Remark.MissesWin.class);
      }
    }
  }

  private boolean isTrue(Remark remark, Position position, Cell cell) {
    Mark mover = position.turn();
    Mark opponent = mover.other();
    Board before = position.board();
    Board after = position.play(cell);
    List<Cell> threats = winningCells(after, mover);
    if (remark instanceof Remark.Wins wins) {
      return completes(wins.lines(), before.marksOf(mover), cell);
    } else if (remark instanceof Remark.Blocks blocks) {
      return completes(blocks.lines(), before.marksOf(opponent), cell);
    } else if (remark instanceof Remark.MissesWin misses) {
      return misses.cells().equals(winningCells(before, mover)) && !misses.cells().contains(cell);
    } else if (remark instanceof Remark.LetsWin lets) {
      return !lets.cells().isEmpty() && lets.cells().equals(winningCells(after, opponent));
    } else if (remark instanceof Remark.Forks forks) {
      return threats.size() > 1 && forks.cells().equals(threats);
    } else if (remark instanceof Remark.Threatens threatens) {
      return threats.equals(List.of(threatens.cell()));
    } else if (remark instanceof Remark.BlockForks forks) {
      return forks.cells().size() > 1
          && forks.cells().equals(winningCells(after.with(opponent, threats.get(0)), opponent));
    } else if (remark instanceof Remark.DelaysFork) {
      return !forkCells(after, opponent).isEmpty()
          && !forkCells(after, opponent).contains(threats.get(0));
    } else if (remark instanceof Remark.LetsFork lets) {
      return threats.isEmpty()
          && !lets.cells().isEmpty()
          && lets.cells().equals(forkCells(after, opponent));
    } else if (remark instanceof Remark.StopsFork stops) {
      return !stops.cells().isEmpty()
          && stops.cells().equals(forkCells(before, opponent))
          && forkCells(after, opponent).isEmpty();
    } else if (remark instanceof Remark.LetsForce lets) {
      return minimax.value(Position.of(after), lets.cell()).outcome() == Outcome.winFor(opponent);
    }
    return remark.equals(
        new Remark.Crosses(openLines(before, mover, cell), openLines(before, opponent, cell)));
  }

  private static boolean completes(List<Line> lines, long marks, Cell cell) {
    return !lines.isEmpty()
        && lines.stream().allMatch(line -> (line.mask() & ~marks) == cell.bit());
  }

  /** The cells that make two threats that were not there before. */
  private static List<Cell> forkCells(Board board, Mark mark) {
    List<Cell> old = winningCells(board, mark);
    return Cell.allIn(board.free()).stream()
        .filter(
            cell ->
                winningCells(board.with(mark, cell), mark).stream()
                        .filter(win -> !old.contains(win))
                        .count()
                    > 1)
        .toList();
  }

  private static int openLines(Board board, Mark mark, Cell cell) {
    return (int)
        Arrays.stream(board.geometry().lines())
            .filter(line -> cell.isIn(line) && (line & board.marksOf(mark.other())) == 0)
            .count();
  }
}
