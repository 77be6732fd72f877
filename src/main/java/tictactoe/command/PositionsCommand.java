package tictactoe.command;

import static java.util.stream.Collectors.joining;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.CsvTable;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Listing;
import tictactoe.engine.SearchMonitor;
import tictactoe.engine.Solution;
import tictactoe.game.Game;
import tictactoe.notation.BoardNotation;
import tictactoe.reading.boards.Signs;
import tictactoe.report.Output;
import tictactoe.report.PositionRow;
import tictactoe.report.PositionRow.Detail;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/** Lists positions, for another program to answer or learn from. */
@CommandGroup(name = Purpose.FILES)
record PositionsCommand(Game game, Solvers solvers, SearchMonitor monitor, Output output) {
  /** Another sign might need quotes in CSV, or run as a formula in a spreadsheet, as = would. */
  private static final Pattern PLAIN_SIGN = Pattern.compile("-?\\d+(\\.\\d+)?|\\p{L}|\\.");

  @Command(
      description = "List the positions that can follow, as CSV",
      help =
          """
          'reachable' lists those that 'count' counts, and 'all' every way to fill the
          free cells. At most 16 cells may be free.

          Examples:
            positions --which unfinished --bare
            positions ....x.... --distinct --solve --marks 1,-1,0""")
  @Traits(SAFE_TO_TRY)
  void positions(
      @Option(defaultValue = "reachable", description = "reachable unless given") Listing which,
      @Option(description = "only those with this side to move") @Nullable Mark turn,
      @Option(description = "keep one of each set of mirror images") boolean distinct,
      @Option(description = "the boards alone, with no header") boolean bare,
      @Option(description = "a column for each cell, in these signs") @Nullable Signs marks,
      @Option(description = ParameterHelp.SOLVE) boolean solve,
      @Option(description = ParameterHelp.TIME_EACH) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    if (bare && solve) {
      throw new Refusal("--bare leaves no room for the columns of --solve; give one of them.");
    }
    if (marks != null && !marks.own().stream().allMatch(PLAIN_SIGN.asMatchPredicate())) {
      throw new Refusal("Each sign must be a number, a letter or a dot, as in --marks 1,-1,0.");
    }
    Board start = game.boardOr(board);
    Detail detail = bare ? Detail.BARE : solve ? Detail.SOLUTION : Detail.VERDICT;
    String names = marks == null ? "board" : namesOfCells(start);
    CsvTable table = new CsvTable(output, bare ? "" : names + detail.header);
    Function<Board, Optional<Solution>> solver = solvers.forRows(solve, time);
    Consumer<Board> print =
        each -> {
          if (turn == null || each.verdict().turn().equals(Optional.of(turn))) {
            String cells =
                marks == null ? BoardNotation.format(each) : String.join(",", marks.spell(each));
            table.print(new PositionRow(Optional.empty(), each, cells, detail, solver.apply(each)));
          }
        };
    which.forEach(start, distinct, monitor, print);
    table.end();
  }

  private static String namesOfCells(Board board) {
    return IntStream.rangeClosed(1, board.geometry().cellCount())
        .mapToObj(cell -> "c" + cell)
        .collect(joining(","));
  }
}
