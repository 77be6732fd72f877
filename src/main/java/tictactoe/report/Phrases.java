package tictactoe.report;

import java.util.List;
import tictactoe.engine.Reason;
import tictactoe.engine.Remark;
import tictactoe.engine.Value;
import tictactoe.notation.Words;
import tictactoe.rules.Mark;

/** Values and reasons in a player's words. */
final class Phrases {
  static final String MORE_TIME = "a longer --time may prove more";

  private Phrases() {}

  /** As in "X wins in 2", counting the winner's own moves. */
  static String of(Value value) {
    String distance = value.plies().isPresent() ? " in " + winnersMoves(value) : "";
    return value
        .outcome()
        .winner()
        .map(winner -> winner + " wins" + distance)
        .orElse(Words.of(value.outcome()));
  }

  static int winnersMoves(Value value) {
    return (value.plies().orElseThrow() + 1) / 2;
  }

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

  private static String joint(Remark before, Remark after) {
    if (after instanceof Remark.DelaysFork) {
      return ", so ";
    }
    return before.isDrawback() == after.isDrawback() ? " and " : ", but ";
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
    } else if (remark instanceof Remark.LetsForce lets) {
      return "lets " + opponent + " force a win, starting at " + lets.cell();
    }
    return of((Remark.Crosses) remark, opponent);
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
