package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.engine.GameTree.Branch;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

class GameTreeTest {
  private final Minimax minimax = new Minimax();

  @Test
  void theEmptyBoardHasThePublishedNumbersOfOpenings() {
    Position empty = Boards.position(".........");
    List<Branch> level = new Solver(Geometry.CLASSIC).tree(empty, 3, SolverTest.ample()).branches();
    List<Integer> sizes = new ArrayList<>();
    while (!level.isEmpty()) {
      sizes.add(level.size());
      level = level.stream().flatMap(branch -> branch.branches().stream()).toList();
    }
    assertThat(sizes).containsExactly(3, 12, 66);
    assertThat(GameTree.depthWithin(81, empty, 9)).isEqualTo(3);
    assertThat(GameTree.depthWithin(80, empty, 9)).isEqualTo(2);
  }

  @Test
  void aTreeThatEndsFitsAtAnyDepth() {
    assertThat(GameTree.depthWithin(50, Boards.position("xoxoxo..."), 999_999_999))
        .isEqualTo(999_999_999);
  }

  @Property(tries = 100, seed = "8")
  void everyMoveIsInOneBranchWithItsTrueValue(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry geometry = random.nextBoolean() ? Geometry.CLASSIC : Boards.randomGeometry(random);
    Optional<Position> position = Boards.randomPosition(geometry, 2 + random.nextInt(7), random);
    Assume.that(position.isPresent());
    GameTree tree = new Solver(geometry).tree(position.get(), 3, SolverTest.ample());
    assertThat(tree.value()).isEqualTo(minimax.value(position.get()));
    assertBranches(position.get(), tree.branches(), 3);
  }

  private void assertBranches(Position position, List<Branch> branches, int depth) {
    assertThat(branches)
        .flatExtracting(Branch::cells)
        .containsExactlyInAnyOrderElementsOf(Cell.allIn(depth == 0 ? 0 : position.board().free()));
    for (Branch branch : branches) {
      assertThat(branch.board()).isEqualTo(position.play(branch.cells().get(0)));
      assertThat(branch.cells())
          .allMatch(cell -> minimax.value(position, cell).equals(branch.value()));
      Position.ifPlayable(branch.board())
          .ifPresent(next -> assertBranches(next, branch.branches(), depth - 1));
    }
  }
}
