package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Input;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Budget;
import tictactoe.engine.Census;
import tictactoe.engine.Goal;
import tictactoe.engine.SearchMonitor;
import tictactoe.game.Game;
import tictactoe.report.AnalysisReport;
import tictactoe.report.CensusReport;
import tictactoe.report.HintReport;
import tictactoe.report.Output;
import tictactoe.report.SolutionReport;
import tictactoe.rules.Board;
import tictactoe.rules.Position;

/** Who will win, and why. */
@CommandGroup(name = Purpose.EXPLORE)
record AnalysisCommands(
    Game game, Solvers solvers, SearchMonitor monitor, Input input, Output output) {
  private static final Duration HINT_AT_THE_PROMPT = Duration.ofSeconds(2);

  @Command(
      description = "Show what every move is worth, and why",
      help =
          """
          Stars mark the best cells: the quickest win, a draw, or the slowest loss.
          "X wins in 2" counts X's own moves. Among draws, those that more replies lose
          to come first. Where no best move is proven, it offers guesses.

          Examples:
            analyze
            analyze x...o...x""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void analyze(
      @Option(description = "give each move a line, even past one screen") boolean all,
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Position position = position(board);
    output.print(
        new AnalysisReport(position, solvers.fresh().analyze(position, solvers.budget(time)), all));
  }

  @Command(
      description = "Say who wins with best play, how soon, and how",
      help =
          """
          The value is proven, or it is unknown.

          Examples:
            solve xo.......
            solve --time 60""")
  @Traits(SAFE_TO_TRY)
  void solve(
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Position position = position(board);
    output.print(
        new SolutionReport(
            position, solvers.fresh().solve(position, Goal.DISTANCE, solvers.budget(time))));
  }

  @Command(
      description = "Suggest one best move, and say why",
      help =
          """
          A fork is a move that threatens to win in two cells at once, so that a block
          comes too late. A trap is a reply that loses: among moves that draw, the hint
          is one that leaves the most traps.

          Examples:
            hint
            hint xx..o....""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void hint(
      @Option(description = "how long to search; 2 at the prompt, otherwise 10")
          @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Position position = position(board);
    Budget budget = solvers.budget(time == null && input.isAtPrompt() ? HINT_AT_THE_PROMPT : time);
    output.print(new HintReport(position, solvers.fresh().hint(position, budget)));
  }

  @Command(
      description = "Count the positions and games that can follow",
      help =
          """
          The board itself is one of the positions. At most 16 cells may be free.

          Examples:
            count
            count ....x....""")
  @Traits(SAFE_TO_TRY)
  void count(@Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Board start = game.boardOr(board);
    output.print(new CensusReport(start, Census.of(start, monitor)));
  }

  private Position position(@Nullable Board board) {
    return Position.of(game.boardOr(board));
  }
}
