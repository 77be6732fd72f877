package tictactoe.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import tictactoe.engine.Reason;
import tictactoe.engine.Remark;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

/** A reason in a player's words. */
final class ReasonText {
  private static final int MAX_NAMED_CELLS = 8;
  private static final String HOLDS_THE_DRAW = "holds the draw";

  /** Each kind of remark, with its words. A test sees that none is left out. */
  static final Map<Class<?>, BiFunction<Remark, ReasonText, String>> WORDS =
      Map.ofEntries(
          words(Remark.Wins.class, (it, say) -> "wins now with " + say.lines(it.lines())),
          words(Remark.Blocks.class, (it, say) -> "blocks " + say.lines(it.lines())),
          words(
              Remark.MissesWin.class, (it, say) -> "misses the win at " + say.names.or(it.cells())),
          words(
              Remark.LetsWin.class,
              (it, say) -> "lets " + say.foe + " win at " + say.names.or(it.cells())),
          words(Remark.Forks.class, (it, say) -> "forks " + say.names.and(it.cells())),
          words(Remark.Threatens.class, (it, say) -> "threatens " + say.names.of(it.cell())),
          words(
              Remark.BlockForks.class,
              (it, say) -> say.foe + "'s block there forks " + say.names.and(it.cells())),
          words(
              Remark.DelaysFork.class,
              (it, say) -> say.foe + " must block and has no time to fork"),
          words(
              Remark.LetsFork.class,
              (it, say) -> "lets " + say.foe + " fork at " + say.names.or(it.cells())),
          words(
              Remark.StopsFork.class,
              (it, say) -> "stops " + say.foe + "'s fork at " + say.names.or(it.cells())),
          words(Remark.Crosses.class, (it, say) -> say.crosses(it)),
          words(
              Remark.ForksAfterBlock.class,
              (it, say) ->
                  "after the block, " + say.foe.other() + " forks at " + say.names.or(it.cells())),
          words(
              Remark.WinsByForce.class,
              (it, say) -> "wins by force" + say.sequence(it.moves(), it.endsInFork())),
          words(
              Remark.LosesByForce.class,
              (it, say) -> "loses by force" + say.sequence(it.moves(), it.endsInFork())),
          words(
              Remark.LetsForce.class,
              (it, say) ->
                  "lets " + say.foe + " force a win, starting at " + say.names.of(it.cell())),
          words(Remark.OnlyMove.class, (it, say) -> "the only move that does not lose"),
          words(Remark.Traps.class, (it, say) -> say.traps(it)),
          words(Remark.Draws.class, (it, say) -> say.draw),
          words(Remark.Avoids.class, (it, say) -> say.draw + ", while " + say.losing(it.losing())),
          words(Remark.EveryMoveDraws.class, (it, say) -> "every move draws"),
          words(Remark.BlockDraws.class, (it, say) -> say.foe + "'s block there " + say.draw),
          words(
              Remark.LetsDraw.class,
              (it, say) -> "lets " + say.foe + " hold the draw at " + say.names.or(it.cells())),
          words(Remark.EveryMoveLoses.class, (it, say) -> "every move loses"),
          words(Remark.HoldsOut.class, (it, say) -> "this one holds out longest"),
          words(
              Remark.FacesFork.class,
              (it, say) -> say.foe + " threatens " + say.names.and(it.cells())),
          words(
              Remark.FacesThreat.class,
              (it, say) -> say.foe + " threatens " + say.names.of(it.cell())),
          words(
              Remark.FacesForkAt.class,
              (it, say) -> say.foe + " threatens to fork at " + say.names.or(it.cells())),
          words(
              Remark.FacesAttack.class,
              (it, say) -> say.foe + "'s attack starts at " + say.names.of(it.cell())));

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

  private final Mark foe;
  private final CellNames names;
  private final String draw;

  private ReasonText(Mark foe, CellNames names, String draw) {
    this.foe = foe;
    this.names = names;
    this.draw = draw;
  }

  /** As in "threatens 7, but X's block there forks 4 and 8". */
  static String of(Reason reason) {
    return of(reason, CellNames.NUMBERS);
  }

  static String of(Reason reason, CellNames names) {
    return of(reason, names, HOLDS_THE_DRAW);
  }

  private static String of(Reason reason, CellNames names, String draw) {
    ReasonText say = new ReasonText(reason.opponent(), names, draw);
    StringBuilder text = new StringBuilder();
    List<Remark> remarks = reason.remarks();
    for (int i = 0; i < remarks.size(); i++) {
      Remark remark = remarks.get(i);
      text.append(
          i == 0 ? "" : JOINTS.getOrDefault(remark.getClass(), joint(remarks.get(i - 1), remark)));
      text.append(requireNonNull(WORDS.get(remark.getClass())).apply(remark, say));
    }
    return text.toString();
  }

  /** With a subject, as in "it threatens 7". */
  static String clause(Reason reason) {
    return clause(reason, CellNames.NUMBERS, HOLDS_THE_DRAW);
  }

  /** With other words for what a drawing move does, such as "leaves a draw". */
  static String clause(Reason reason, CellNames names, String draw) {
    Remark first = reason.remarks().isEmpty() ? null : reason.remarks().get(0);
    if (first instanceof Remark.OnlyMove) {
      return "it is " + of(reason, names, draw);
    }
    boolean hasSubject =
        first instanceof Remark.EveryMoveLoses
            || first instanceof Remark.EveryMoveDraws
            || (first instanceof Remark.Traps traps && traps.losing() > 0);
    return (hasSubject ? "" : "it ") + of(reason, names, draw);
  }

  private static <R extends Remark>
      Map.Entry<Class<?>, BiFunction<Remark, ReasonText, String>> words(
          Class<R> kind, BiFunction<R, ReasonText, String> words) {
    return Map.entry(kind, (remark, say) -> words.apply(kind.cast(remark), say));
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

  private String lines(List<Line> lines) {
    return Words.and(lines.stream().map(names::of).toList());
  }

  private String sequence(List<Move> moves, boolean endsInFork) {
    return moves.isEmpty() ? "" : ": " + names.of(moves) + (endsInFork ? " forks" : "...");
  }

  private String losing(List<Cell> cells) {
    return cells.size() > MAX_NAMED_CELLS
        ? cells.size() + " other moves lose, such as " + names.and(cells.subList(0, 3))
        : names.and(cells) + (cells.size() == 1 ? " loses" : " lose");
  }

  private String traps(Remark.Traps traps) {
    if (traps.losing() == 0) {
      return traps.replies() == 0 ? "fills the last cell" : "draws whatever " + foe + " replies";
    }
    return "%s of %s's %s replies %s"
        .formatted(traps.losing(), foe, traps.replies(), traps.losing() > 1 ? "lose" : "loses");
  }

  private String crosses(Remark.Crosses crosses) {
    String builds = "builds on " + Words.count(crosses.ownLines(), "line");
    String closes = "closes " + Words.count(crosses.opponentLines(), "line") + " to " + foe;
    if (crosses.ownLines() == 0) {
      return crosses.opponentLines() == 0 ? "is in no open line" : closes;
    }
    return crosses.opponentLines() == 0 ? builds : builds + " and " + closes;
  }
}
