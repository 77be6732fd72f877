package tictactoe.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tictactoe.Boards;
import tictactoe.Minimax;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.search.Search.Answer;

/** Zones and pairings do their work on open boards, where only a limit on depth lets us check. */
class SearchTest {
  @Property(tries = 250, seed = "4")
  void answersAndZonesAgreeWithAPlainDepthLimitedSearch(@ForAll long seed) {
    Random random = new Random(seed);
    int inARow = 3 + random.nextInt(2);
    Geometry geometry = Geometry.of(inARow + random.nextInt(2), 4 + random.nextInt(3), inARow);
    int free = Math.min(geometry.cellCount() - random.nextInt(5), 14 + random.nextInt(6));
    Optional<Position> found = Boards.randomPosition(geometry, free, random);
    Assume.that(found.isPresent());
    Position position = found.get();
    Search search = new Search(geometry, Memory.FIXED);
    PlainSearch plain = new PlainSearch(geometry.lines(), geometry.allCells(), new HashMap<>());
    for (int plies = 1; plies <= 7; plies++) {
      boolean succeeds = plain.succeeds(position.mover(), position.waiter(), plies);
      assertThat(search.ask(position, plies, Allowance.UNLIMITED))
          .as("%s in %s plies", position.board(), plies)
          .isEqualTo(succeeds ? Answer.SUCCEEDS : Answer.FAILS);
      if (Minimax.winningCells(position.board(), position.turn()).isEmpty()) {
        long gift = position.board().free() & ~search.zone();
        long mover = position.mover() | (succeeds ? 0 : gift);
        long waiter = position.waiter() | (succeeds ? gift : 0);

        assertThat(plain.succeeds(mover, waiter, plies))
            .as(
                "%s in %s plies, with the cells outside the zone given away",
                position.board(), plies)
            .isEqualTo(succeeds);
      }
    }
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record PlainSearch(long[] lines, long cells, Map<List<Long>, Boolean> memo) {
    boolean succeeds(long mover, long waiter, int plies) {
      long free = cells & ~(mover | waiter);
      // Only a gift of cells can have filled a line already.
      for (long line : lines) {
        if ((line & ~mover) == 0 || (line & ~waiter) == 0) {
          return (line & ~mover) == 0;
        }
      }
      for (long line : lines) {
        if (plies > 0 && (line & waiter) == 0 && Long.bitCount(line & free) == 1) {
          return true;
        }
      }
      if (plies <= 1 || free == 0) {
        return plies % 2 == 0;
      }
      // Mixed, as the plain masks would make the hash codes collide.
      List<Long> key = List.of(mover * 0x9E3779B97F4A7C15L, waiter, (long) plies);
      Boolean succeeds = memo.get(key);
      if (succeeds == null) {
        succeeds = false;
        for (long rest = free; rest != 0 && !succeeds; rest &= rest - 1) {
          succeeds = !succeeds(waiter, mover | Long.lowestOneBit(rest), plies - 1);
        }
        memo.put(key, succeeds);
      }
      return succeeds;
    }
  }
}
