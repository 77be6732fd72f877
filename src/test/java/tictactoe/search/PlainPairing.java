package tictactoe.search;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import tictactoe.rules.Geometry;

/** Looks for a pairing by trying every pair. */
final class PlainPairing {
  private PlainPairing() {}

  /** Whether these cells can be paired so that each line without a blocker holds a pair. */
  static boolean exists(Geometry geometry, long blockers, long cells) {
    return covers(
        Arrays.stream(geometry.lines()).filter(line -> (line & blockers) == 0).boxed().toList(),
        cells);
  }

  private static boolean covers(List<Long> lines, long cells) {
    if (lines.isEmpty()) {
      return true;
    }
    long tightest =
        cells & Collections.min(lines, comparingInt(line -> Long.bitCount(line & cells)));
    for (long firsts = tightest; firsts != 0; firsts &= firsts - 1) {
      for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
        long pair = Long.lowestOneBit(firsts) | Long.lowestOneBit(seconds);
        if (covers(lines.stream().filter(line -> (line & pair) != pair).toList(), cells & ~pair)) {
          return true;
        }
      }
    }
    return false;
  }
}
