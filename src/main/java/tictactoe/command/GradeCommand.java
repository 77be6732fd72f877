package tictactoe.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.engine.Budget;
import tictactoe.engine.Grading;
import tictactoe.engine.Grading.Grade;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solver;
import tictactoe.files.boards.Signs;
import tictactoe.files.records.Account;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.Query.Found;
import tictactoe.report.GradedRow;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;
import tictactoe.rules.Result;

/** Checks another program's answers: its moves, or the winners that it names. */
@CommandGroup(name = Purpose.FILES)
class GradeCommand {
  private final BoardFiles files;
  private final SearchMonitor monitor;
  private final Output output;

  GradeCommand(BoardFiles files, SearchMonitor monitor, Output output) {
    this.files = files;
    this.monitor = monitor;
    this.output = output;
  }

  @Command(
      name = "grade",
      description = "Check the move or winner beside each board",
      help =
          """
          A move must win if it can, and otherwise block if it must. Only the failures
          are printed, as CSV, with the answers that would have passed.

          Examples:
            grade answers.csv --move 2 --perfect
            grade results.jsonl --winner result""")
  void grade(
      @Option(longName = "move", description = "where the move is: a number, name or JSON key")
          @Nullable Column move,
      @Option(longName = "winner", description = "where the result is, in place of --move")
          @Nullable Column winner,
      @Option(
              longName = "perfect",
              description = "also fail a move that gives away a win or a draw")
          boolean perfect,
      @Option(longName = "from-zero", description = "cells, rows and columns count from 0")
          boolean fromZero,
      @Option(longName = "format", description = ParameterHelp.FORMAT) @Nullable Format format,
      @Option(longName = "marks", description = ParameterHelp.MARKS) @Nullable Signs marks,
      @Option(longName = "column", description = ParameterHelp.COLUMN) @Nullable Column column,
      @Option(
              longName = "time",
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = ParameterHelp.TIME_EACH)
          Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARDS_FILE) Path file) {
    if ((move == null) == (winner == null)) {
      throw new Refusal("Say where the answers are with either --move COLUMN or --winner COLUMN.");
    }
    if (winner != null && (perfect || fromZero)) {
      throw new Refusal("--perfect and --from-zero are for moves; drop them, or use --move.");
    }
    Marking marking = new Marking(perfect, fromZero, time);
    Account<Board> totals =
        files.read(
            file,
            new BoardFiles.Options(
                format, marks, column, Optional.ofNullable(move == null ? winner : move)),
            move == null ? marking::markWinner : marking::markMove);
    marking.finish(totals);
  }

  /** One pass over one file. */
  private final class Marking {
    private final CsvTable failures = new CsvTable(output, GradedRow.HEADER);
    private final GradeBook book = new GradeBook();
    private final Solver solver = new Solver(files.geometry());
    private final boolean perfect;
    private final boolean fromZero;
    private final Duration time;

    Marking(boolean perfect, boolean fromZero, Duration time) {
      this.perfect = perfect;
      this.fromZero = fromZero;
      this.time = time;
    }

    void markMove(Found<Board> row) {
      Optional<Position> position = Position.ifPlayable(row.value());
      if (position.isEmpty()) {
        book.setAside(row.value().verdict().isReachable() ? "finished" : "unreachable", row.line());
        return;
      }
      Geometry geometry = row.value().geometry();
      Optional<Cell> answer = Answers.cell(row.answer(), geometry, fromZero);
      if (answer.isEmpty() && !fromZero && Answers.countsFromZero(row.answer(), geometry)) {
        book.noteZero();
      }
      Grading grading =
          perfect
              ? Grading.perfect(position.get(), answer, solver, Budget.ofTime(time, monitor))
              : Grading.classic(position.get(), answer);
      enter(
          row,
          answer.map(this::number),
          grading.grade(),
          grading.expected().stream().map(this::number).toList());
    }

    void markWinner(Found<Board> row) {
      Result result = row.value().verdict().result();
      Optional<Result> answer = Answers.result(row.answer());
      enter(
          row,
          answer,
          answer.equals(Optional.of(result)) ? Grade.PASSED : Grade.WRONG,
          List.of(result));
    }

    void finish(Account<Board> totals) {
      failures.begin();
      totals.summary().forEach(output::note);
      if (!book.allPassed() && totals.faults() == 0 && totals.stop().isEmpty()) {
        throw new Refusal(book.summary());
      }
      output.note(book.summary());
      BoardFiles.requireWhole(totals);
    }

    private void enter(Found<Board> row, Optional<?> answer, Grade grade, List<?> expected) {
      book.enter(grade, row.line());
      if (grade.fails()) {
        failures.print(new GradedRow(row.line(), row.value(), answer, grade, expected));
      }
    }

    private int number(Cell cell) {
      return fromZero ? cell.number() - 1 : cell.number();
    }
  }
}
