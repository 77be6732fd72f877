package tictactoe.search;

import tictactoe.rules.Geometry;
import tictactoe.rules.Symmetry;

/** One table key for a position and all its mirror images: the least of them. */
record MirrorKey(long first, long second) {
  /** With more marks than this, a search seldom meets a mirror image. */
  private static final int MAX_MARKS = 8;

  static MirrorKey of(long first, long second, int marks, Geometry geometry) {
    long leastFirst = first;
    long leastSecond = second;
    if (marks <= MAX_MARKS) {
      for (Symmetry symmetry : geometry.symmetries()) {
        long image = symmetry.apply(first);
        if (image < leastFirst || (image == leastFirst && symmetry.apply(second) < leastSecond)) {
          leastFirst = image;
          leastSecond = symmetry.apply(second);
        }
      }
    }
    return new MirrorKey(leastFirst, leastSecond);
  }
}
