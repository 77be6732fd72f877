package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Budget;
import tictactoe.engine.GameTree;
import tictactoe.files.AtomicFile;
import tictactoe.files.FileProblem;
import tictactoe.game.Game;
import tictactoe.notation.Excerpt;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.TreeReport;
import tictactoe.report.picture.Picture;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** The game laid out to look at: as a tree, or in a picture. */
@CommandGroup(name = Purpose.EXPLORE)
record DiagramCommands(Game game, Solvers solvers, Output output) {
  private static final int MAX_BRANCHES = 2_000;
  private static final int MAX_DRAWN_BOARDS = 200;

  @Command(
      description = "Show the moves that can follow, each with its value",
      help =
          """
          Moves that are mirror images are one branch, and the replies shown are those
          to the first of them. A tree may have 2,000 branches.

          Examples:
            tree
            tree x...o...x --depth 3""")
  @Traits(SAFE_TO_TRY)
  void tree(
      @Option(defaultValue = "2", description = "how many moves to look ahead; 2 unless given")
          Integer depth,
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(index = 0, description = ParameterHelp.BOARD) @Nullable Board board) {
    Position position = Position.of(game.boardOr(board));
    requireWithin(MAX_BRANCHES, position, depth, "2,000 branches");
    output.print(new TreeReport(solvers.fresh().tree(position, depth, solvers.budget(time))));
  }

  @Command(
      group = Purpose.FILES,
      description = "Draw the board, its values or its tree, as SVG",
      help =
          """
          Alone, it draws the board with its last move and winning lines. A tree may
          have 200 boards.

          Examples:
            picture game.svg
            picture trap.svg x...o...x --analyze
            picture openings.svg --depth 2""")
  void picture(
      @Option(description = "write every move's value in its cell") boolean analyze,
      @Option(description = "draw the game tree, so many moves deep") @Nullable Integer depth,
      @Option(description = ParameterHelp.FORCE) boolean force,
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(index = 0, description = "where to write it; the name ends in .svg") Path file,
      @Argument(index = 1, description = ParameterHelp.BOARD) @Nullable Board board) {
    if (analyze && depth != null) {
      throw new Refusal("A picture shows values or a tree; give --analyze or --depth, not both.");
    }
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new FileProblem("save", file, "a picture is SVG; give a name that ends in .svg");
    }
    // Checked now, so that no search is wasted.
    AtomicFile.requireAvailable(file, force);
    Board drawn = game.boardOr(board);
    Optional<Cell> lastMove = board == null ? game.state().lastMove() : Optional.empty();
    Budget budget = solvers.budget(time);
    Picture picture;
    if (depth != null) {
      Position position = Position.of(drawn);
      requireWithin(MAX_DRAWN_BOARDS - 1, position, depth, MAX_DRAWN_BOARDS + " boards");
      picture = Picture.of(solvers.fresh().tree(position, depth, budget), lastMove);
    } else if (analyze) {
      Position position = Position.of(drawn);
      picture = Picture.of(position, lastMove, solvers.fresh().analyze(position, budget));
    } else {
      picture = Picture.of(drawn, lastMove);
    }
    AtomicFile.write(file, picture.svg(), force);
    output.print(new Message("Drew " + Excerpt.ofName(file.toString()) + "."));
  }

  private static void requireWithin(int branches, Position position, int depth, String limit) {
    int deepest = GameTree.depthWithin(branches, position, depth);
    if (deepest < depth) {
      throw new Refusal(
          "That tree has more than %s; the most that fits is --depth %s."
              .formatted(limit, deepest));
    }
  }
}
