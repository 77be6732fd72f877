package tictactoe.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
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
import tictactoe.engine.Solution;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.reading.boards.FoundBoard;
import tictactoe.reading.boards.Signs;
import tictactoe.report.Output;
import tictactoe.report.PositionRow;
import tictactoe.report.PositionRow.Detail;
import tictactoe.rules.Board;

/** Judges a whole file of boards, one at a time. */
@CommandGroup(name = Purpose.FILES)
record JudgeCommand(DataFiles files, Solvers solvers, Output output) {

  @Command(
      description = "Judge every board in a file, and print CSV",
      help =
          """
          The boards have the size of the current game. In a table, a board is one field,
          or one field for each cell; other columns, titles and headers are skipped. What
          cannot be read is reported, and the rest is still judged.

          Examples:
            judge boards.csv --solve
            judge data.csv --marks 1,-1,0 --column 2
            judge drawn.txt --format grid""")
  void judge(
      @Option(description = ParameterHelp.SOLVE) boolean solve,
      @Option(description = ParameterHelp.FORMAT) @Nullable Format format,
      @Option(description = ParameterHelp.MARKS) @Nullable Signs marks,
      @Option(description = ParameterHelp.COLUMN) @Nullable Column column,
      @Option(description = ParameterHelp.TIME_EACH) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARDS_FILE) Path file) {
    Detail detail = solve ? Detail.SOLUTION : Detail.VERDICT;
    CsvTable table = new CsvTable(output, "line,board" + detail.header);
    Function<Board, Optional<Solution>> solver = solvers.forRows(solve, time);
    AtomicLong unreachable = new AtomicLong();
    Consumer<FoundBoard> print =
        found -> {
          Board board = found.board();
          unreachable.addAndGet(board.verdict().isReachable() ? 0 : 1);
          Optional<Long> line = Optional.of(found.line());
          String cells = BoardNotation.format(board);
          table.print(new PositionRow(line, board, cells, detail, solver.apply(board)));
        };
    ReadLog<?> log = files.read(file, files.reader(file, format, marks, column, null), print);
    String odd = unreachable.get() == 0 ? "" : ", " + unreachable + " unreachable";
    files.conclude(log, List.of("Judged " + Words.count(log.records(), "board") + odd + "."), true);
  }
}
