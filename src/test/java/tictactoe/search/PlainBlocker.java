package tictactoe.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Geometry;

/** Solves the game of {@link DrawProver}, in which only the attacker's lines count. */
final class PlainBlocker {
  private final long[] lines;
  private final Map<List<Long>, Boolean> memo = new HashMap<>();

  PlainBlocker(Geometry geometry) {
    lines = geometry.lines();
  }

  /** With the attacker to move. */
  boolean holds(long marks, long free) {
    long[] gaps = openGaps(marks, free);
    if (Arrays.stream(gaps).anyMatch(line -> Long.bitCount(line) <= 1)) {
      return false;
    }
    if (Arrays.stream(gaps).mapToDouble(line -> Math.scalb(1.0, -Long.bitCount(line))).sum()
        < 0.5) {
      return true;
    }
    List<Long> key = Arrays.stream(gaps).sorted().boxed().toList();
    Boolean holds = memo.get(key);
    if (holds == null) {
      holds = heaviestFirst(gaps).stream().allMatch(cell -> canAnswer(marks | cell, free & ~cell));
      memo.put(key, holds);
    }
    return holds;
  }

  private boolean canAnswer(long marks, long free) {
    return heaviestFirst(openGaps(marks, free)).stream()
        .anyMatch(cell -> holds(marks, free & ~cell));
  }

  private long[] openGaps(long marks, long free) {
    return Arrays.stream(lines)
        .filter(line -> (line & ~(marks | free)) == 0)
        .map(line -> line & free)
        .toArray();
  }

  private static List<Long> heaviestFirst(long[] gaps) {
    Map<Long, Double> weights = new HashMap<>();
    for (long line : gaps) {
      for (long rest = line; rest != 0; rest &= rest - 1) {
        weights.merge(Long.lowestOneBit(rest), -Math.scalb(1.0, -Long.bitCount(line)), Double::sum);
      }
    }
    return weights.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }
}
