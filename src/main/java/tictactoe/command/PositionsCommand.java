package tictactoe.command;

import static java.util.Objects.requireNonNullElse;
import static tictactoe.command.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.engine.Listing;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.Game;
import tictactoe.report.Output;
import tictactoe.report.PositionRow;
import tictactoe.rules.Board;

/** Lists positions, for another program to answer or learn from. */
@CommandGroup(name = Purpose.FILES)
class PositionsCommand {
  private final Game game;
  private final SearchMonitor monitor;
  private final Output output;

  PositionsCommand(Game game, SearchMonitor monitor, Output output) {
    this.game = game;
    this.monitor = monitor;
    this.output = output;
  }

  @Command(
      name = "positions",
      description = "List the positions that can follow, as CSV",
      help =
          """
          'reachable' lists those that 'count' counts, and 'all' every way to fill the
          free cells. At most 16 cells may be free.

          Examples:
            positions --which unfinished
            positions ....x.... --distinct --solve""")
  @Traits(SAFE_TO_TRY)
  void positions(
      @Option(
              longName = "which",
              defaultValue = "reachable",
              description = "reachable unless given")
          Listing which,
      @Option(longName = "distinct", description = "keep one of each set of mirror images")
          boolean distinct,
      @Option(longName = "solve", description = ParameterHelp.SOLVE) boolean solve,
      @Option(
              longName = "time",
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = ParameterHelp.TIME_EACH)
          Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Board start = requireNonNullElse(board, game.state().board());
    CsvTable table = new CsvTable(output, PositionRow.header(solve));
    RowSolver solver = new RowSolver(start.geometry(), time, monitor);
    output.inBulk(
        () ->
            which.forEach(
                start,
                distinct,
                monitor,
                each ->
                    table.print(
                        new PositionRow(
                            each, solve, solve ? solver.solve(each) : Optional.empty()))));
    table.begin();
  }
}
