package tictactoe.report;

import static java.util.Objects.requireNonNull;
import static tictactoe.notation.Words.and;
import static tictactoe.notation.Words.or;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import tictactoe.engine.Reason;
import tictactoe.engine.Remark;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

/** A reason in a player's words. */
final class ReasonText {
  private static final int MAX_NAMED_CELLS = 8;

  /** Each kind of remark, with its words given the opponent. A test sees that none is left out. */
  static final Map<Class<?>, BiFunction<Remark, Mark, String>> WORDS =
      Map.ofEntries(
          words(Remark.Wins.class, (it, foe) -> "wins now with " + and(it.lines())),
          words(Remark.Blocks.class, (it, foe) -> "blocks " + and(it.lines())),
          words(Remark.MissesWin.class, (it, foe) -> "misses the win at " + or(it.cells())),
          words(Remark.LetsWin.class, (it, foe) -> "lets " + foe + " win at " + or(it.cells())),
          words(Remark.Forks.class, (it, foe) -> "forks " + and(it.cells())),
          words(Remark.Threatens.class, (it, foe) -> "threatens " + it.cell()),
          words(
              Remark.BlockForks.class,
              (it, foe) -> foe + "'s block there forks " + and(it.cells())),
          words(Remark.DelaysFork.class, (it, foe) -> foe + " must block and has no time to fork"),
          words(Remark.LetsFork.class, (it, foe) -> "lets " + foe + " fork at " + or(it.cells())),
          words(
              Remark.StopsFork.class, (it, foe) -> "stops " + foe + "'s fork at " + or(it.cells())),
          words(Remark.Crosses.class, ReasonText::crosses),
          words(
              Remark.ForksAfterBlock.class,
              (it, foe) -> "after the block, " + foe.other() + " forks at " + or(it.cells())),
          words(
              Remark.WinsByForce.class,
              (it, foe) -> "wins by force" + sequence(it.moves(), it.endsInFork())),
          words(
              Remark.LosesByForce.class,
              (it, foe) -> "loses by force" + sequence(it.moves(), it.endsInFork())),
          words(
              Remark.LetsForce.class,
              (it, foe) -> "lets " + foe + " force a win, starting at " + it.cell()),
          words(Remark.OnlyMove.class, (it, foe) -> "the only move that does not lose"),
          words(Remark.Traps.class, ReasonText::traps),
          words(Remark.Draws.class, (it, foe) -> "holds the draw"),
          words(Remark.Avoids.class, (it, foe) -> "holds the draw, while " + losing(it.losing())),
          words(Remark.EveryMoveDraws.class, (it, foe) -> "every move draws"),
          words(Remark.BlockDraws.class, (it, foe) -> foe + "'s block there holds the draw"),
          words(
              Remark.LetsDraw.class,
              (it, foe) -> "lets " + foe + " hold the draw at " + or(it.cells())),
          words(Remark.EveryMoveLoses.class, (it, foe) -> "every move loses"),
          words(Remark.HoldsOut.class, (it, foe) -> "this one holds out longest"),
          words(Remark.FacesFork.class, (it, foe) -> foe + " threatens " + and(it.cells())),
          words(Remark.FacesThreat.class, (it, foe) -> foe + " threatens " + it.cell()),
          words(
              Remark.FacesForkAt.class,
              (it, foe) -> foe + " threatens to fork at " + or(it.cells())),
          words(Remark.FacesAttack.class, (it, foe) -> foe + "'s attack starts at " + it.cell()));

  /** What comes before a remark that does not simply add to the one before it. */
  private static final Map<Class<?>, String> JOINTS =
      Map.of(
          Remark.DelaysFork.class, ", so ",
          Remark.OnlyMove.class, " and is ",
          Remark.Traps.class, "; ",
          Remark.HoldsOut.class, "; ",
          Remark.ForksAfterBlock.class, "; ",
          Remark.EveryMoveDraws.class, "; ",
          Remark.Avoids.class, "; it ",
          Remark.FacesFork.class, ", as ");

  private ReasonText() {}

  /** As in "threatens 7, but X's block there forks 4 and 8". */
  static String of(Reason reason) {
    StringBuilder text = new StringBuilder();
    List<Remark> remarks = reason.remarks();
    for (int i = 0; i < remarks.size(); i++) {
      Remark remark = remarks.get(i);
      text.append(
          i == 0 ? "" : JOINTS.getOrDefault(remark.getClass(), joint(remarks.get(i - 1), remark)));
      text.append(requireNonNull(WORDS.get(remark.getClass())).apply(remark, reason.opponent()));
    }
    return text.toString();
  }

  /** With a subject, as in "it threatens 7". */
  static String clause(Reason reason) {
    Remark first = reason.remarks().isEmpty() ? null : reason.remarks().get(0);
    if (first instanceof Remark.OnlyMove) {
      return "it is " + of(reason);
    }
    boolean hasSubject =
        first instanceof Remark.EveryMoveLoses
            || first instanceof Remark.EveryMoveDraws
            || (first instanceof Remark.Traps traps && traps.losing() > 0);
    return (hasSubject ? "" : "it ") + of(reason);
  }

  private static <R extends Remark> Map.Entry<Class<?>, BiFunction<Remark, Mark, String>> words(
      Class<R> kind, BiFunction<R, Mark, String> words) {
    return Map.entry(kind, (remark, foe) -> words.apply(kind.cast(remark), foe));
  }

  private static String joint(Remark before, Remark after) {
    if (before.isDrawback() != after.isDrawback()) {
      return ", but ";
    }
    boolean newSubject =
        before instanceof Remark.EveryMoveLoses
            || after instanceof Remark.BlockDraws
            || after instanceof Remark.BlockForks;
    return newSubject ? ", and " : " and ";
  }

  private static String sequence(List<Move> moves, boolean endsInFork) {
    return moves.isEmpty() ? "" : ": " + Phrases.of(moves) + (endsInFork ? " forks" : "...");
  }

  private static String losing(List<Cell> cells) {
    return cells.size() > MAX_NAMED_CELLS
        ? cells.size() + " other moves lose, such as " + and(cells.subList(0, 3))
        : and(cells) + (cells.size() == 1 ? " loses" : " lose");
  }

  private static String traps(Remark.Traps traps, Mark foe) {
    if (traps.losing() == 0) {
      return traps.replies() == 0 ? "fills the last cell" : "draws whatever " + foe + " replies";
    }
    return "%s of %s's %s replies %s"
        .formatted(traps.losing(), foe, traps.replies(), traps.losing() > 1 ? "lose" : "loses");
  }

  private static String crosses(Remark.Crosses crosses, Mark foe) {
    String builds = "builds on " + Words.count(crosses.ownLines(), "line");
    String closes = "closes " + Words.count(crosses.opponentLines(), "line") + " to " + foe;
    if (crosses.ownLines() == 0) {
      return crosses.opponentLines() == 0 ? "is in no open line" : closes;
    }
    return crosses.opponentLines() == 0 ? builds : builds + " and " + closes;
  }
}
