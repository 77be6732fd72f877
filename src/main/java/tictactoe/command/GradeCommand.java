package tictactoe.command;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.CsvTable;
import tictactoe.command.support.DataFiles;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.engine.Solver;
import tictactoe.grading.AnswerLines;
import tictactoe.grading.GradeBook;
import tictactoe.grading.Grader;
import tictactoe.grading.Grading;
import tictactoe.grading.MoveGrader;
import tictactoe.grading.WinnerGrader;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.reading.boards.BoardReader;
import tictactoe.reading.boards.FoundBoard;
import tictactoe.reading.boards.Signs;
import tictactoe.report.GradedRow;
import tictactoe.report.Output;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** Checks another program's answers: its moves, or the winners that it names. */
@CommandGroup(name = Purpose.FILES)
record GradeCommand(DataFiles files, Solvers solvers, Output output) {

  @Command(
      description = "Check a program's move or winner for each board",
      help =
          """
          A move must win or block if it can. A COLUMN may be several, as in row,col.

          Example:
            grade boards.txt --moves-in answers.txt --value-only""")
  void grade(
      @Option(
              longName = "moves-in",
              description = "a move a line, for the boards in order; - is stdin")
          @Nullable Path answers,
      @Option(longName = "winners-in", description = "the same, with a result a line")
          @Nullable Path results,
      @Option(description = "where the move is beside each board") @Nullable Column move,
      @Option(description = "where the result is beside each board") @Nullable Column winner,
      @Option(description = "also fail a move that gives away a win or a draw") boolean perfect,
      @Option(longName = "value-only", description = "fail only those, and illegal moves")
          boolean valueOnly,
      @Option(longName = "from-zero", description = ParameterHelp.FROM_ZERO) boolean fromZero,
      @Option(description = ParameterHelp.FORMAT) @Nullable Format format,
      @Option(description = ParameterHelp.MARKS) @Nullable Signs marks,
      @Option(description = ParameterHelp.COLUMN) @Nullable Column column,
      @Option(description = ParameterHelp.TIME_EACH) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARDS_FILE) Path file) {
    if (Stream.of(answers, results, move, winner).filter(Objects::nonNull).count() != 1) {
      throw new Refusal(
          "Say where the answers are with one of --moves-in, --winners-in, --move and --winner.");
    }
    boolean moves = answers != null || move != null;
    if (!moves && (perfect || valueOnly || fromZero)) {
      throw new Refusal("--perfect, --value-only and --from-zero are for moves, not winners.");
    }
    if (perfect && valueOnly) {
      throw new Refusal("--perfect and --value-only are two standards; give one of them.");
    }
    Path lines = moves ? answers : results;
    if (lines != null && DataFiles.isStandardInput(lines) && DataFiles.isStandardInput(file)) {
      throw new Refusal("Only one of the boards and the answers can be on standard input.");
    }
    Grader grader =
        moves
            ? new MoveGrader(files.geometry(), fromZero, standard(perfect, valueOnly, time))
            : new WinnerGrader(requireNonNullElse(marks, Signs.USUAL));
    BoardReader reader = files.reader(file, format, marks, column, moves ? move : winner);
    try (AnswerLines given = lines == null ? null : new AnswerLines(files.open(lines))) {
      grade(file, reader, Optional.ofNullable(given), grader);
    }
  }

  private BiFunction<Position, Optional<Cell>, Grading> standard(
      boolean perfect, boolean valueOnly, @Nullable Duration time) {
    Solver solver = solvers.fresh();
    if (valueOnly) {
      return (position, cell) -> Grading.byValue(position, cell, solver, solvers.budget(time));
    }
    return perfect
        ? (position, cell) -> Grading.perfect(position, cell, solver, solvers.budget(time))
        : Grading::classic;
  }

  private void grade(Path file, BoardReader reader, Optional<AnswerLines> lines, Grader grader) {
    CsvTable failures = new CsvTable(output, GradedRow.HEADER);
    GradeBook book = new GradeBook();
    Consumer<FoundBoard> grade =
        found -> {
          Optional<String> answer =
              lines.isPresent() ? lines.get().next() : Optional.of(found.answer());
          grader.grade(found.line(), found.board(), answer, book).ifPresent(failures::print);
        };
    ReadLog<FoundBoard> log = files.read(file, reader, grade);
    failures.end();
    List<String> summary = new ArrayList<>(book.summary());
    summary.addAll(grader.notes());
    Optional<String> leftOver = lines.flatMap(AnswerLines::leftOver);
    leftOver.ifPresent(summary::add);
    if (lines.isPresent() && log.faults() > 0) {
      summary.add("A row that is no board takes no answer, so later answers may be out of step.");
    }
    files.conclude(log, summary, book.allPassed() && leftOver.isEmpty());
  }
}
