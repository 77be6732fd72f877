package tictactoe.search;

import tictactoe.rules.Geometry;

/**
 * How many cells the defender is short of a pairing, in which each of the {@link Bundles} has two
 * cells of its core. Where cells are scarce, a bundle is cut in two if that helps: fewer lines have
 * a larger core.
 */
final class Shortage {
  private final Bundles bundles;
  private final Matching matching;
  private int lack;
  private long crowded;

  /** The cells that the matching can spare, or 0 until a cut needs to know. */
  private long spare;

  Shortage(Bundles bundles, Geometry geometry) {
    this.bundles = bundles;
    matching = new Matching(geometry.lines().length);
  }

  /** For the bundles as they are now. Zero is a pairing. */
  int measure() {
    matching.clear();
    for (int bundle = 0; bundle < bundles.count(); bundle++) {
      matching.add(bundles.core(bundle));
    }
    lack = matching.complete();
    crowded = matching.crowded();
    spare = 0;
    for (int bundle = 0; bundle < bundles.count() && lack > 0; bundle++) {
      if (wants(bundles.core(bundle)) == 2) {
        cut(bundle);
      }
    }
    return lack;
  }

  /** After a measure of zero, the cells that the pairing cannot do without. */
  long essentialCells() {
    return matching.essential();
  }

  /** After a measure of zero, the pairs. */
  long[] pairs() {
    return matching.pairs();
  }

  /** After a measure, the sum of 2^-size over the cores. Small cores are soon lost. */
  float narrowness() {
    int sum = 0;
    for (int set = 0; set < matching.count(); set++) {
      sum += matching.set(set) == 0 ? 0 : OpenLines.ONE >> Long.bitCount(matching.set(set));
    }
    return (float) sum / OpenLines.ONE;
  }

  /** Cuts a bundle at the first place that leaves fewer cells lacking, if there is one. */
  private void cut(int bundle) {
    for (int cut = 1; cut < bundles.size(bundle); cut++) {
      long head = bundles.core(bundle, 0, cut);
      long tail = bundles.core(bundle, cut, bundles.size(bundle));
      if (wants(head) + wants(tail) < 2 && canGain(head | tail)) {
        matching.replace(bundle, head);
        int added = matching.add(tail);
        int newLack = matching.complete();
        if (newLack < lack) {
          lack = newLack;
          crowded = matching.crowded();
          spare = 0;
          return;
        }
        matching.replace(bundle, bundles.core(bundle));
        matching.replace(added, 0);
      }
    }
  }

  /** A cut asks for two more cells, so it leaves fewer lacking only if it can get three. */
  private boolean canGain(long cores) {
    spare = spare != 0 ? spare : ~matching.essential();
    return Long.bitCount(cores & spare) >= 3;
  }

  /** How many of the scarce cells a core needs for its pair. */
  private int wants(long core) {
    return Math.max(0, 2 - Long.bitCount(core & ~crowded));
  }
}
