package tictactoe.search;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Geometry;

/**
 * Chooses the moves that {@link DrawProver} tries for the defender. A risk of {@link #SAFE} is a
 * proof. All else here bears on speed alone.
 */
final class Defences {
  static final double SAFE = 0;
  static final double HOPELESS = Double.POSITIVE_INFINITY;
  static final int CANDIDATES = 6;

  /** The table holds only positions with the attacker to move, and no limit on the plies. */
  static final int ATTACKER_TO_MOVE = 1;

  // A risk predicts the logarithm of the nodes to come. docs/solver.md says how to fit these.
  private static final double SHORTAGE_WEIGHT = 2.488;
  private static final double NARROWNESS_WEIGHT = 2.415;
  private static final double TWO_GAPS_WEIGHT = 1.008;
  private static final double THREE_GAPS_WEIGHT = 0.115;

  /** Above this risk, a good choice saves more nodes than looking ahead for it costs. */
  private static final double HIGH_RISK = 11;

  private static final int ATTACKS_FORESEEN = 10;

  private final Geometry geometry;
  private final Bundles bundles;
  private final Shortage shortage;
  private final TranspositionTable table;
  private final OpenLines lines;
  private final MoveOrder order;

  record Defence(long cell, double risk) {}

  private record Forecast(Defence defence, double work) {}

  Defences(Geometry geometry, Bundles bundles, TranspositionTable table) {
    this.geometry = geometry;
    this.bundles = bundles;
    this.table = table;
    shortage = new Shortage(bundles, geometry);
    lines = new OpenLines(geometry);
    order = new MoveOrder(geometry);
  }

  /** The most promising first. */
  List<Defence> against(long marks, long free, int ply) {
    List<Defence> defences = byRisk(marks, free, ply);
    if (defences.size() < 2 || defences.get(0).risk() <= HIGH_RISK) {
      return defences;
    }
    return defences.stream()
        .map(each -> new Forecast(each, workAhead(marks, free & ~each.cell(), ply + 1)))
        .sorted(comparingDouble(Forecast::work))
        .map(Forecast::defence)
        .toList();
  }

  /** How hard it looks to withstand the attacker, who is to move. */
  double risk(long marks, long free, int ply) {
    bundles.survey(marks, free);
    long inPlay = bundles.dropSettled();
    MirrorKey key = MirrorKey.of(marks & inPlay, free & inPlay, ply, geometry);
    int entry = table.find(key.first(), key.second(), ATTACKER_TO_MOVE);
    if (entry != TranspositionTable.MISSING) {
      return table.attackerWins(entry) ? HOPELESS : SAFE;
    }
    int lack = shortage.measure();
    if (lack == 0) {
      return SAFE;
    }
    bundles.copyTo(lines);
    if ((lines.wins() | lines.forks()) != 0) {
      return HOPELESS;
    }
    return SHORTAGE_WEIGHT * Math.sqrt(lack)
        + NARROWNESS_WEIGHT * shortage.narrowness()
        + TWO_GAPS_WEIGHT * lines.countWithGaps(2)
        + THREE_GAPS_WEIGHT * lines.countWithGaps(3);
  }

  private List<Defence> byRisk(long marks, long free, int ply) {
    bundles.survey(marks, free);
    rankCells();
    List<Defence> defences = new ArrayList<>();
    long stoppers = lines.wins() != 0 ? lines.wins() : lines.forkStoppers() & free;
    for (long cell : order.undominated(stoppers, CANDIDATES)) {
      double risk = risk(marks, free & ~cell, ply + 1);
      if (risk == SAFE) {
        return List.of(new Defence(cell, SAFE));
      }
      if (risk != HOPELESS) {
        defences.add(new Defence(cell, risk));
      }
    }
    defences.sort(comparingDouble(Defence::risk));
    return defences;
  }

  /** The work that the strongest attacks would make, if each met its least risky reply. */
  private double workAhead(long marks, long free, int ply) {
    bundles.survey(marks, free);
    long inPlay = bundles.dropSettled();
    rankCells();
    double work = 0;
    for (long attack : order.undominated(free & inPlay, ATTACKS_FORESEEN)) {
      List<Defence> replies = byRisk((marks & inPlay) | attack, free & inPlay & ~attack, ply + 1);
      if (replies.isEmpty()) {
        return HOPELESS;
      }
      // Math.exp may round differently from one machine to the next.
      work += StrictMath.exp(replies.get(0).risk());
    }
    return work;
  }

  private void rankCells() {
    bundles.copyTo(lines);
    order.rank(lines);
  }
}
