package tictactoe.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.engine.Budget;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.files.BoardFile;
import tictactoe.files.Lines;
import tictactoe.game.Game;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.report.JudgedRow;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;

/** Judges a whole file of boards, one row at a time. */
@CommandGroup(name = Purpose.FILES)
class JudgeCommand {
  private final Game game;
  private final Input input;
  private final SearchMonitor monitor;
  private final Output output;

  JudgeCommand(Game game, Input input, SearchMonitor monitor, Output output) {
    this.game = game;
    this.input = input;
    this.monitor = monitor;
    this.output = output;
  }

  @Command(
      name = "judge",
      description = "Judge every board in a file, and print CSV",
      help =
          """
          A row's board is one field, or one field for each cell, and has the size of the
          current game. Other columns, titles and headers are skipped. A row without a
          board is reported, and the rest are still judged.

          Examples:
            judge boards.csv
            judge boards.csv --solve --column 2""")
  void judge(
      @Option(longName = "solve", description = "add each board's value and best cells")
          boolean solve,
      @Option(
              longName = "column",
              description = "the column where the board starts, counting from 1")
          @Nullable Integer column,
      @Option(
              longName = "time",
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = "how long to search each board; 10 unless given")
          Duration time,
      @Argument(index = 0, description = "a table of boards, or - for standard input") Path file) {
    Judging judging = new Judging(game.state().settings().geometry(), solve, time);
    OptionalInt start = column == null ? OptionalInt.empty() : OptionalInt.of(column);
    if (file.toString().equals("-")) {
      judging.run(input.standardInput(), start);
    } else {
      try (Lines lines = Lines.open(file, monitor::checkCancelled)) {
        judging.run(lines, start);
      }
    }
  }

  /** One pass over one file. Its boards share a solver, as they often share positions. */
  private final class Judging {
    private final Geometry geometry;
    private final boolean solve;
    private final Duration time;
    private final Solver solver;
    private boolean headerOwed = !output.isJson();

    Judging(Geometry geometry, boolean solve, Duration time) {
      this.geometry = geometry;
      this.solve = solve;
      this.time = time;
      solver = new Solver(geometry);
    }

    void run(Lines lines, OptionalInt column) {
      BoardFile.Summary summary =
          new BoardFile(lines, geometry, column).read(this::print, output::note);
      String skipped =
          summary.headings() == 0
              ? ""
              : " Skipped %s before the first board, the last being %s."
                  .formatted(
                      Words.count(summary.headings(), "line"), Excerpt.of(summary.lastHeading()));
      output.note("Judged " + Words.count(summary.boards(), "board") + "." + skipped);
      if (summary.faults() > 0) {
        throw new Refusal(
            "Could not read %s of %s; each is reported with its line number."
                .formatted(Words.count(summary.faults(), "row"), lines.name()));
      }
    }

    private void print(Board board, long line) {
      // A long file can be cancelled too, though none of its searches is long enough to ask.
      monitor.checkCancelled();
      if (headerOwed) {
        output.print(new Message(JudgedRow.header(solve)));
        headerOwed = false;
      }
      output.print(new JudgedRow(line, board, solve, solve ? solution(board) : Optional.empty()));
    }

    private Optional<Solution> solution(Board board) {
      return board.verdict().isReachable()
          ? Optional.of(solver.solve(board, Goal.BEST_CELLS, Budget.ofTime(time, monitor)))
          : Optional.empty();
    }
  }
}
