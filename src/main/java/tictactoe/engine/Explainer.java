package tictactoe.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Line;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Position;
import tictactoe.search.OpenLines;

/** Finds the {@link Reason} for one move: what it does at once, then what decides its value. */
final class Explainer {
  /** As many as fit a line of text. */
  private static final int MAX_FORCING_MOVES = 5;

  private static final int MAX_NAMED_REPLIES = 4;

  /** A fork, a block, and the winning move. */
  private static final int PLIES_OF_A_FORK = 3;

  /** How a move that draws stands among the others. */
  enum Standing {
    ONLY_DRAW,
    GIVES_AWAY_WIN,
    ORDINARY;

    /** Given the position's value and, if they are known, the moves that may not lose. */
    static Standing in(Position position, Value value, List<Cell> holding) {
      if (value.isWinFor(position.turn())) {
        return GIVES_AWAY_WIN;
      }
      boolean only = holding.size() == 1 && position.board().freeCount() > 1;
      return only ? ONLY_DRAW : ORDINARY;
    }
  }

  private final Position position;
  private final ProvenMove move;
  private final Standing standing;
  private final BestPlay bestPlay;
  private final Mark opponent;
  private final Tactics before;
  private final long threats;
  private final OpenLines opponentLines;
  private final List<Remark> remarks = new ArrayList<>();

  private Explainer(Position position, ProvenMove move, Standing standing, BestPlay bestPlay) {
    this.position = position;
    this.move = move;
    this.standing = standing;
    this.bestPlay = bestPlay;
    opponent = position.turn().other();
    before = new Tactics(position);
    Board after = position.play(move.cell());
    threats = Tactics.linesOf(after, position.turn()).wins();
    opponentLines = Tactics.linesOf(after, opponent);
  }

  static Reason explain(Position position, ProvenMove move, Standing standing, BestPlay bestPlay) {
    Explainer explainer = new Explainer(position, move, standing, bestPlay);
    explainer.remark();
    return new Reason(explainer.opponent, explainer.remarks);
  }

  private void remark() {
    Cell cell = move.cell();
    if (cell.isIn(before.wins())) {
      remarks.add(new Remark.Wins(Line.of(position.play(cell), position.turn())));
      return;
    }
    if (cell.isIn(before.blocks())) {
      remarks.add(new Remark.Blocks(Line.of(position.board().with(opponent, cell), opponent)));
    }
    if (before.wins() != 0) {
      remarks.add(new Remark.MissesWin(Cell.allIn(before.wins())));
    }
    if (opponentLines.wins() != 0) {
      remarks.add(new Remark.LetsWin(Cell.allIn(opponentLines.wins())));
    } else if (Long.bitCount(threats) > 1) {
      remarks.add(new Remark.Forks(Cell.allIn(threats)));
    } else {
      if (threats != 0 && before.wins() == 0) {
        remarks.add(new Remark.Threatens(Cell.firstIn(threats)));
      }
      lookAhead();
    }
  }

  /** For a move after which nobody has a win in hand. */
  private void lookAhead() {
    if ((opponentLines.forks() & threats) != 0) {
      remarks.add(
          new Remark.BlockForks(Cell.allIn(opponentLines.withPartners(threats) & ~threats)));
    } else if (opponentLines.forks() != 0 && threats == 0) {
      remarks.add(new Remark.LetsFork(Cell.allIn(opponentLines.forks())));
    } else if (move.value().isWinFor(position.turn())) {
      remarks.add(win());
    } else if (move.value().isWinFor(opponent)) {
      remarks.add(loss());
    } else if (move.value().equals(Value.DRAW)) {
      draw();
    } else {
      defenceAgainstFork().ifPresent(remarks::add);
      if (remarks.isEmpty()) {
        remarks.add(crossings());
      }
    }
  }

  private Remark win() {
    long forks =
        position
            .after(move.cell())
            .filter(next -> threats != 0)
            .flatMap(next -> next.after(Cell.firstIn(threats)))
            .map(Tactics::new)
            .map(blocked -> blocked.forks() & blocked.allowed())
            .orElse(0L);
    if (forks != 0) {
      return new Remark.ForksAfterBlock(Cell.allIn(forks));
    }
    List<Move> moves = forcingMoves();
    return new Remark.WinsByForce(moves, endsInFork(moves));
  }

  private Remark loss() {
    List<Move> moves = forcingMoves();
    return moves.isEmpty() && move.reply().isPresent()
        ? new Remark.LetsForce(move.reply().get())
        : new Remark.LosesByForce(moves, endsInFork(moves));
  }

  private List<Move> forcingMoves() {
    int wanted = Math.min(movesToTheFork(), MAX_FORCING_MOVES);
    return bestPlay.after(position, move.cell(), move.value(), wanted);
  }

  private boolean endsInFork(List<Move> moves) {
    return !moves.isEmpty() && moves.size() == movesToTheFork();
  }

  /** With best play every win ends in a fork. This is 0 if the length of the win is not proven. */
  private int movesToTheFork() {
    return move.value().plies().orElse(PLIES_OF_A_FORK) - PLIES_OF_A_FORK;
  }

  private void draw() {
    if (standing == Standing.ONLY_DRAW) {
      remarks.removeIf(Remark.Threatens.class::isInstance);
      remarks.add(new Remark.OnlyMove());
    } else if (standing == Standing.GIVES_AWAY_WIN) {
      remarks.add(escape());
    } else {
      Optional<Remark> defence = defenceAgainstFork();
      defence.ifPresent(remarks::add);
      // After a threat, "5 of 6 replies lose" would only repeat that the opponent must block.
      if (defence.isEmpty() || (threats == 0 && move.traps(position).orElse(0) > 0)) {
        remarks.add(traps());
      }
    }
  }

  private Remark escape() {
    if (threats != 0) {
      return new Remark.BlockDraws();
    }
    List<Cell> replies = move.bestReplies();
    return replies.isEmpty() || replies.size() > MAX_NAMED_REPLIES
        ? traps()
        : new Remark.LetsDraw(replies);
  }

  private Remark traps() {
    OptionalInt traps = move.traps(position);
    return traps.isPresent()
        ? new Remark.Traps(traps.getAsInt(), position.board().freeCount() - 1)
        : new Remark.Draws();
  }

  private Optional<Remark> defenceAgainstFork() {
    if (opponentLines.forks() != 0) {
      return Optional.of(new Remark.DelaysFork());
    }
    return before.opponentForks() != 0 && before.blocks() == 0
        ? Optional.of(new Remark.StopsFork(Cell.allIn(before.opponentForks())))
        : Optional.empty();
  }

  private Remark crossings() {
    int own = 0;
    int opponents = 0;
    for (long line : position.geometry().lines()) {
      if (move.cell().isIn(line)) {
        own += (line & position.opponentMarks()) == 0 ? 1 : 0;
        opponents += (line & position.moverMarks()) == 0 ? 1 : 0;
      }
    }
    return new Remark.Crosses(own, opponents);
  }
}
