package tictactoe.grading;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tictactoe.engine.Budget;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solver;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.games.LoggedGame;
import tictactoe.reading.games.Playout;
import tictactoe.report.ReplayedRow;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Result;

/** Judges each move of the games of one file as {@code review} does, and keeps the counts. */
public final class Referee {
  /** Games share most of their early boards. This many are remembered, which is all of 3x3. */
  private static final int MOST_KNOWN = 20_000;

  private final boolean fromZero;
  private final Solver solver;
  private final Supplier<Budget> budgetForEach;
  private final Map<Board, Outcome> known = new HashMap<>();
  private final Map<Result, Long> results = new EnumMap<>(Result.class);
  private long illegal;
  private long xMistakes;
  private long oMistakes;
  private long unjudged;
  private long startedByO;

  private String firstIllegal = "";
  private boolean sawZero;

  public Referee(boolean fromZero, Solver solver, Supplier<Budget> budgetForEach) {
    this.fromZero = fromZero;
    this.solver = solver;
    this.budgetForEach = budgetForEach;
  }

  public ReplayedRow judge(LoggedGame logged) {
    Playout game = logged.playout();
    int played = game.legalMoves();
    if (!game.isLegal()) {
      noteIllegal(game.moves().get(played), played + 1, logged.line());
    }
    boolean xStarted = game.lastBoard().geometry().first() == Mark.X;
    List<Outcome> outcomes = outcomes(game.boards());
    List<Integer> byX = new ArrayList<>();
    List<Integer> byO = new ArrayList<>();
    int unproven = 0;
    for (int i = 0; i < played; i++) {
      Optional<Boolean> mistake = outcomes.get(i).differsFrom(outcomes.get(i + 1));
      unproven += mistake.isEmpty() ? 1 : 0;
      if (mistake.orElse(false)) {
        (xStarted == (i % 2 == 0) ? byX : byO).add(i + 1);
      }
    }
    results.merge(game.lastBoard().verdict().result(), 1L, Long::sum);
    startedByO += xStarted ? 0 : 1;
    xMistakes += byX.size();
    oMistakes += byO.size();
    unjudged += unproven;
    List<Integer> cells = game.numbers(fromZero);
    Optional<Integer> stoppedAt = game.isLegal() ? Optional.empty() : Optional.of(played + 1);
    return new ReplayedRow(
        logged.line(), game.lastBoard(), cells, stoppedAt, byX, byO, unproven, logged.kept());
  }

  public boolean allLegal() {
    return illegal == 0;
  }

  public List<String> summary() {
    long games = results.values().stream().mapToLong(Long::longValue).sum();
    List<String> lines = new ArrayList<>();
    String won = "X won " + count(Result.X) + ", O won " + count(Result.O);
    String rest = count(Result.DRAW) + " drawn, " + count(Result.NONE) + " unfinished";
    lines.add(
        "Replayed %s: %s, %s. O started %s."
            .formatted(Words.count(games, "game"), won, rest, startedByO));
    lines.add(
        "%s with an illegal move%s. Mistakes: %s by X, %s by O."
            .formatted(Words.count(illegal, "game"), firstIllegal, xMistakes, oMistakes));
    if (unjudged > 0) {
      lines.add(Words.count(unjudged, "move") + " not judged; a longer --time may prove more.");
    }

    if (sawZero) {
      lines.add("Some moves have a 0; if cells count from 0, add --from-zero.");
    }
    return lines;
  }

  private void noteIllegal(WrittenMove move, int number, long line) {
    if (illegal++ == 0) {
      firstIllegal =
          "; the first is %s, move %s on line %s".formatted(Excerpt.of(move.text()), number, line);
    }
    sawZero |= move.wantsFromZero();
  }

  private List<Outcome> outcomes(List<Board> boards) {
    List<Outcome> outcomes = new ArrayList<>();
    boards.forEach(board -> outcomes.add(known.getOrDefault(board, Outcome.UNKNOWN)));
    int from = outcomes.indexOf(Outcome.UNKNOWN);
    if (from < 0) {
      return outcomes;
    }
    if (known.size() > MOST_KNOWN) {
      known.clear();
    }
    List<Outcome> proven =
        solver.outcomes(boards.subList(from, boards.size()), budgetForEach.get());
    for (int i = from; i < boards.size(); i++) {
      if (proven.get(i - from) != Outcome.UNKNOWN) {
        outcomes.set(i, proven.get(i - from));
        known.put(boards.get(i), outcomes.get(i));
      }
    }
    return outcomes;
  }

  private long count(Result result) {
    return results.getOrDefault(result, 0L);
  }
}
