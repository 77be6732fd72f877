package tictactoe.report;

import java.util.List;
import tictactoe.engine.Reason;
import tictactoe.engine.Remark;
import tictactoe.notation.Words;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;

/** A reason in a player's words. */
final class ReasonText {
  private ReasonText() {}

  /** As in "threatens 7, but X's block there forks 4 and 8". */
  static String of(Reason reason) {
    StringBuilder text = new StringBuilder();
    List<Remark> remarks = reason.remarks();
    for (int i = 0; i < remarks.size(); i++) {
      text.append(i == 0 ? "" : joint(remarks.get(i - 1), remarks.get(i)));
      text.append(of(remarks.get(i), reason.opponent()));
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
            || (first instanceof Remark.Traps traps && traps.replies() > 0);
    return (hasSubject ? "" : "it ") + of(reason);
  }

  private static String joint(Remark before, Remark after) {
    if (after instanceof Remark.DelaysFork) {
      return ", so ";
    } else if (after instanceof Remark.FacesFork) {
      return ", as ";
    } else if (after instanceof Remark.OnlyMove) {
      return " and is ";
    } else if (after instanceof Remark.Traps
        || after instanceof Remark.HoldsOut
        || after instanceof Remark.ForksAfterBlock) {
      return "; ";
    }
    if (before.isDrawback() != after.isDrawback()) {
      return ", but ";
    }
    return after instanceof Remark.BlockDraws || after instanceof Remark.BlockForks
        ? ", and "
        : " and ";
  }

  private static String of(Remark remark, Mark opponent) {
    if (remark instanceof Remark.Wins wins) {
      return "wins now with " + Words.and(wins.lines());
    } else if (remark instanceof Remark.Blocks blocks) {
      return "blocks " + Words.and(blocks.lines());
    } else if (remark instanceof Remark.MissesWin misses) {
      return "misses the win at " + Words.or(misses.cells());
    } else if (remark instanceof Remark.LetsWin lets) {
      return "lets " + opponent + " win at " + Words.or(lets.cells());
    } else if (remark instanceof Remark.Forks forks) {
      return "forks " + Words.and(forks.cells());
    } else if (remark instanceof Remark.Threatens threatens) {
      return "threatens " + threatens.cell();
    } else if (remark instanceof Remark.BlockForks forks) {
      return opponent + "'s block there forks " + Words.and(forks.cells());
    } else if (remark instanceof Remark.DelaysFork) {
      return opponent + " must block and has no time to fork";
    } else if (remark instanceof Remark.LetsFork lets) {
      return "lets " + opponent + " fork at " + Words.or(lets.cells());
    } else if (remark instanceof Remark.StopsFork stops) {
      return "stops " + opponent + "'s fork at " + Words.or(stops.cells());
    } else if (remark instanceof Remark.Crosses crosses) {
      return of(crosses, opponent);
    }
    return ofProof(remark, opponent);
  }

  /** The remarks that rest on a search. */
  private static String ofProof(Remark remark, Mark opponent) {
    if (remark instanceof Remark.ForksAfterBlock forks) {
      return "after the block, " + opponent.other() + " forks at " + Words.or(forks.cells());
    } else if (remark instanceof Remark.WinsByForce wins) {
      return "wins by force" + sequence(wins.moves(), wins.endsInFork());
    } else if (remark instanceof Remark.LosesByForce loses) {
      return "loses by force" + sequence(loses.moves(), loses.endsInFork());
    } else if (remark instanceof Remark.LetsForce lets) {
      return "lets " + opponent + " force a win, starting at " + lets.cell();
    } else if (remark instanceof Remark.OnlyMove) {
      return "the only move that does not lose";
    } else if (remark instanceof Remark.Traps traps) {
      return of(traps, opponent);
    } else if (remark instanceof Remark.Draws) {
      return "leaves neither side a forced win";
    } else if (remark instanceof Remark.BlockDraws) {
      return opponent + "'s block there holds the draw";
    } else if (remark instanceof Remark.LetsDraw lets) {
      return "lets " + opponent + " hold the draw at " + Words.or(lets.cells());
    } else if (remark instanceof Remark.EveryMoveLoses) {
      return "every move loses";
    } else if (remark instanceof Remark.HoldsOut) {
      return "this one holds out longest";
    }
    return opponent + " threatens " + Words.and(((Remark.FacesFork) remark).cells());
  }

  private static String sequence(List<Move> moves, boolean endsInFork) {
    return moves.isEmpty() ? "" : ": " + Phrases.of(moves) + (endsInFork ? " forks" : "...");
  }

  private static String of(Remark.Traps traps, Mark opponent) {
    return switch (traps.replies()) {
      case 0 -> "fills the last cell";
      case 1 -> "leaves one cell, where " + opponent + " cannot win";
      default ->
          "%s of %s's %s replies %s"
              .formatted(
                  traps.losing() == 0 ? "none" : traps.losing(),
                  opponent,
                  traps.replies(),
                  traps.losing() > 1 ? "lose" : "loses");
    };
  }

  private static String of(Remark.Crosses crosses, Mark opponent) {
    String builds = "builds on " + Words.count(crosses.ownLines(), "line");
    String closes = "closes " + Words.count(crosses.opponentLines(), "line") + " to " + opponent;
    if (crosses.ownLines() == 0) {
      return crosses.opponentLines() == 0 ? "is in no open line" : closes;
    }
    return crosses.opponentLines() == 0 ? builds : builds + " and " + closes;
  }
}
