package tictactoe.grading;

import static java.util.function.Predicate.not;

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
import tictactoe.notation.MoveNotation;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenCells;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.games.LoggedGame;
import tictactoe.report.ReplayedRow;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Move;
import tictactoe.rules.Result;

/** Plays the games of one file, judges each move as {@code review} does, and keeps the counts. */
public final class Referee {
  /** Games share most of their early boards. This many are remembered, which is all of 3x3. */
  private static final int MOST_KNOWN = 20_000;

  private final MoveNotation notation;
  private final Geometry otherStarter;
  private final Solver solver;
  private final Supplier<Budget> budgetForEach;
  private final Map<Board, Outcome> known = new HashMap<>();
  private final Map<Result, Long> results = new EnumMap<>(Result.class);
  private long illegal;
  private long xMistakes;
  private long oMistakes;
  private long unjudged;
  private long startedByO;
  private int longest;
  private String firstIllegal = "";
  private boolean sawZero;

  public Referee(MoveNotation notation, Solver solver, Supplier<Budget> budgetForEach) {
    this.notation = notation;
    otherStarter = notation.geometry().withFirst(notation.geometry().first().other());
    this.solver = solver;
    this.budgetForEach = budgetForEach;
  }

  public ReplayedRow play(LoggedGame game) {
    Geometry geometry =
        game.starter() == notation.geometry().first() ? notation.geometry() : otherStarter;
    List<Board> boards = new ArrayList<>(List.of(Board.empty(geometry)));
    List<Move> moves = new ArrayList<>();
    for (WrittenMove written : game.moves()) {
      Board board = boards.get(moves.size());
      Optional<Mark> mover = board.verdict().turn().filter(written::isFor);
      Optional<Cell> cell = written.cell().filter(wanted -> wanted.isIn(board.free()));
      if (mover.isEmpty() || cell.isEmpty()) {
        noteIllegal(written, moves.size() + 1, game.line());
        break;
      }
      moves.add(new Move(mover.get(), cell.get()));
      boards.add(board.with(mover.get(), cell.get()));
    }
    startedByO += game.starter() == Mark.O ? 1 : 0;
    longest = Math.max(longest, game.moves().size());
    List<Outcome> outcomes = outcomes(boards);
    List<Integer> byX = new ArrayList<>();
    List<Integer> byO = new ArrayList<>();
    int unproven = 0;
    for (int i = 0; i < moves.size(); i++) {
      Optional<Boolean> mistake = outcomes.get(i).differsFrom(outcomes.get(i + 1));
      unproven += mistake.isEmpty() ? 1 : 0;
      if (mistake.orElse(false)) {
        (moves.get(i).mark() == Mark.X ? byX : byO).add(i + 1);
      }
    }
    List<Integer> cells =
        moves.stream().map(move -> WrittenCells.number(move.cell(), notation.fromZero())).toList();
    Optional<Integer> stoppedAt =
        Optional.of(moves.size() + 1).filter(move -> move <= game.moves().size());
    results.merge(boards.get(moves.size()).verdict().result(), 1L, Long::sum);
    xMistakes += byX.size();
    oMistakes += byO.size();
    unjudged += unproven;
    return new ReplayedRow(
        game.line(), boards.get(moves.size()), cells, stoppedAt, byX, byO, unproven, game.kept());
  }

  public boolean allLegal() {
    return illegal == 0;
  }

  public List<String> summary() {
    long games = results.values().stream().mapToLong(Long::longValue).sum();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Replayed %s: X won %s, O won %s, %s drawn, %s unfinished. O started %s."
            .formatted(
                Words.count(games, "game"),
                count(Result.X),
                count(Result.O),
                count(Result.DRAW),
                count(Result.NONE),
                startedByO));
    lines.add(
        "%s with an illegal move%s. Mistakes: %s by X, %s by O."
            .formatted(Words.count(illegal, "game"), firstIllegal, xMistakes, oMistakes));
    if (unjudged > 0) {
      lines.add(Words.count(unjudged, "move") + " not judged; a longer --time may prove more.");
    }
    if (longest < MoveNotation.SHORTEST_CLEAR_LIST) {
      lines.add("None has three moves, so these do not look like whole games; see 'help replay'.");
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
    if (known.size() > MOST_KNOWN) {
      known.clear();
    }
    List<Board> open = boards.stream().filter(not(known::containsKey)).toList();
    List<Outcome> proven = solver.outcomes(open, budgetForEach.get());
    for (int i = 0; i < open.size(); i++) {
      if (proven.get(i) != Outcome.UNKNOWN) {
        known.put(open.get(i), proven.get(i));
      }
    }
    return boards.stream().map(board -> known.getOrDefault(board, Outcome.UNKNOWN)).toList();
  }

  private long count(Result result) {
    return results.getOrDefault(result, 0L);
  }
}
