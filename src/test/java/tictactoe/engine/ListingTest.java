package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.Boards;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;

class ListingTest {
  @ParameterizedTest
  @CsvSource({
    "REACHABLE, 5478, 765",
    "UNFINISHED, 4520, 627",
    "FINISHED, 958, 138",
    "ALL, 19683, 2862"
  })
  void listsThePublishedNumbersOfBoards(Listing listing, int all, int distinct) {
    Board empty = Boards.board(".........");
    assertThat(list(listing, empty, false)).hasSize(all).doesNotHaveDuplicates();
    assertThat(list(listing, empty, true)).hasSize(distinct);
  }

  @Property(tries = 200, seed = "17")
  void listsWhatPlayReachesAndTheCensusCounts(@ForAll long seed) {
    Board start = Boards.LIVE.get(new Random(seed).nextInt(Boards.LIVE.size())).board();
    Set<Board> reached = new HashSet<>();
    play(start, reached);

    assertThat(Set.copyOf(list(Listing.REACHABLE, start, false))).isEqualTo(reached);
    assertThat(list(Listing.REACHABLE, start, true))
        .hasSize((int) Census.of(start, SearchMonitor.NONE).distinct());
  }

  @Test
  void aFinishedBoardLeadsOnlyToItselfButCanStillBeFilled() {
    Board won = Boards.board("xxxoo....");
    assertThat(list(Listing.FINISHED, won, false)).containsExactly(won);
    assertThat(list(Listing.UNFINISHED, won, false)).isEmpty();
    assertThat(list(Listing.ALL, won, false)).hasSize(81);
  }

  private static void play(Board board, Set<Board> reached) {
    if (reached.add(board)) {
      Position.ifPlayable(board)
          .ifPresent(
              position ->
                  Cell.allIn(board.free()).forEach(cell -> play(position.play(cell), reached)));
    }
  }

  private static List<Board> list(Listing listing, Board start, boolean distinct) {
    List<Board> boards = new ArrayList<>();
    listing.forEach(start, distinct, SearchMonitor.NONE, boards::add);
    return boards;
  }
}
