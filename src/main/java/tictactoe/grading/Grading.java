package tictactoe.grading;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.engine.Budget;
import tictactoe.engine.Outcome;
import tictactoe.engine.Solver;
import tictactoe.engine.Tactics;
import tictactoe.notation.Words;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * What is wrong with a program's move, if anything.
 *
 * @param expected the moves that would have passed, if this one failed
 */
public record Grading(Grade grade, List<Cell> expected) {
  /** The failures are in order, and the first that applies is given. */
  public enum Grade {
    ILLEGAL,
    MISSED_WIN,
    MISSED_BLOCK,
    BLUNDER,
    /** Of an answer that names the winner. */
    WRONG,
    PASSED,
    UNPROVEN,
    /** Of a board for which a program gave no line. */
    UNANSWERED;

    boolean fails() {
      return this != PASSED && this != UNPROVEN;
    }

    @Override
    public String toString() {
      return Words.of(this).replace('_', '-');
    }
  }

  public Grading {
    expected = List.copyOf(expected);
  }

  /** By the classic standard: win if you can, and otherwise block if you must. */
  public static Grading classic(Position position, Optional<Cell> answer) {
    Tactics tactics = new Tactics(position);
    if (answer.filter(cell -> cell.isIn(tactics.allowed())).isPresent()) {
      return new Grading(Grade.PASSED, List.of());
    }
    boolean legal = answer.filter(cell -> cell.isIn(position.board().free())).isPresent();
    Grade missed = tactics.wins() != 0 ? Grade.MISSED_WIN : Grade.MISSED_BLOCK;
    return new Grading(legal ? missed : Grade.ILLEGAL, Cell.allIn(tactics.allowed()));
  }

  /**
   * As {@link #classic}, and the move must not give away a win or a draw either. Against two
   * threats every move loses at once, so none is better for blocking one.
   */
  public static Grading perfect(
      Position position, Optional<Cell> answer, Solver solver, Budget budget) {
    Tactics tactics = new Tactics(position);
    if (tactics.isHopeless()) {
      return byValue(position, answer, solver, budget);
    }
    Grade classic = classic(position, answer).grade();
    return proven(position, answer, classic, tactics.allowed(), solver, budget);
  }

  /** Any free cell passes that does not give away a win or a draw, as a plain minimax plays. */
  public static Grading byValue(
      Position position, Optional<Cell> answer, Solver solver, Budget budget) {
    long free = position.board().free();
    Grade grade = answer.filter(cell -> cell.isIn(free)).isPresent() ? Grade.PASSED : Grade.ILLEGAL;
    return proven(position, answer, grade, free, solver, budget);
  }

  private static Grading proven(
      Position position,
      Optional<Cell> answer,
      Grade atSight,
      long allowedCells,
      Solver solver,
      Budget budget) {
    Grade grade = atSight;
    if (!grade.fails()) {
      grade = grades(position, List.of(answer.orElseThrow()), solver, budget).get(0);
    }
    if (!grade.fails()) {
      return new Grading(grade, List.of());
    }
    List<Cell> allowed = Cell.allIn(allowedCells);
    List<Grade> grades = grades(position, allowed, solver, budget);
    // Where no move is proven to pass, those that are not proven to fail are the best answer.
    Grade wanted = grades.contains(Grade.PASSED) ? Grade.PASSED : Grade.UNPROVEN;
    IntStream passing = IntStream.range(0, allowed.size()).filter(i -> grades.get(i) == wanted);
    return new Grading(grade, passing.mapToObj(allowed::get).toList());
  }

  private static List<Grade> grades(
      Position position, List<Cell> cells, Solver solver, Budget budget) {
    List<Board> boards =
        Stream.concat(Stream.of(position.board()), cells.stream().map(position::play)).toList();
    List<Outcome> outcomes = solver.outcomes(boards, budget);
    return outcomes.stream()
        .skip(1)
        .map(after -> grade(position.turn(), outcomes.get(0), after))
        .toList();
  }

  private static Grade grade(Mark mover, Outcome before, Outcome after) {
    if (after == Outcome.winFor(mover) || before == Outcome.winFor(mover.other())) {
      return Grade.PASSED;
    }
    if (before == Outcome.UNKNOWN || after == Outcome.UNKNOWN) {
      return Grade.UNPROVEN;
    }
    return before == after ? Grade.PASSED : Grade.BLUNDER;
  }
}
