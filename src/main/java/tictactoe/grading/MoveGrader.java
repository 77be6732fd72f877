package tictactoe.grading;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import tictactoe.engine.Listing;
import tictactoe.engine.SearchMonitor;
import tictactoe.grading.Grading.Grade;
import tictactoe.notation.WrittenCells;
import tictactoe.report.GradedRow;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;

/** Grades moves, by one standard. */
public final class MoveGrader implements Grader {
  private final Geometry geometry;
  private final boolean fromZero;
  private final BiFunction<Position, Optional<Cell>, Grading> standard;

  /** On 3x3 only, where there are few enough to keep, and a program can answer them all. */
  private final Set<Board> answered = new HashSet<>();

  private boolean sawZero;

  public MoveGrader(
      Geometry geometry, boolean fromZero, BiFunction<Position, Optional<Cell>, Grading> standard) {
    this.geometry = geometry;
    this.fromZero = fromZero;
    this.standard = standard;
  }

  @Override
  public Optional<GradedRow> grade(
      long line, Board board, Optional<String> answer, GradeBook book) {
    Optional<Position> position = Position.ifPlayable(board);
    if (position.isEmpty()) {
      book.setAside(board.verdict().isReachable() ? "finished" : "unreachable", line);
      return Optional.empty();
    }
    Optional<Cell> cell = answer.flatMap(text -> WrittenCells.cell(text, geometry, fromZero));
    if (cell.isEmpty() && answer.isPresent()) {
      sawZero |= !fromZero && WrittenCells.countsFromZero(answer.get(), geometry);
      answer.filter(not(WrittenCells::isCell)).ifPresent(text -> book.notUnderstood(text, line));
    }
    if (isClassicSize() && answer.filter(not(String::isBlank)).isPresent()) {
      answered.add(board);
    }
    Grading grading = standard.apply(position.get(), cell);
    Grade grade = answer.isPresent() ? grading.grade() : Grade.UNANSWERED;
    List<Integer> expected = grading.expected().stream().map(this::number).toList();
    return book.enter(grade, line, board, cell.map(this::number), expected);
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (isClassicSize()) {
      AtomicLong all = new AtomicLong();
      Listing.UNFINISHED.forEach(
          Board.empty(geometry), false, SearchMonitor.NONE, each -> all.incrementAndGet());
      notes.add("Answered %s of the %s unfinished positions.".formatted(answered.size(), all));
    }
    if (sawZero) {
      notes.add("Some answers have a 0; if the program counts from 0, add --from-zero.");
    }
    return notes;
  }

  private int number(Cell cell) {
    return WrittenCells.number(cell, fromZero);
  }

  private boolean isClassicSize() {
    return geometry.size().equals(Geometry.CLASSIC.size());
  }
}
