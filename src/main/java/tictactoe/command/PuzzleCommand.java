package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RuleOptions;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Budget;
import tictactoe.engine.Solver;
import tictactoe.engine.Value;
import tictactoe.game.Game;
import tictactoe.notation.Size;
import tictactoe.report.Output;
import tictactoe.report.PuzzleReport;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Position;
import tictactoe.rules.Refusal;

/** Sets a position to practise on. The usual commands then play it. */
@CommandGroup(name = Purpose.PLAY)
record PuzzleCommand(Game game, Solvers solvers, Output output) {
  /** How often to draw again, where a board has so few puzzles that the same one comes up. */
  private static final int TRIES = 5;

  @Command(
      description = "Set a position in which you can force a win",
      help =
          """
          The computer defends. 'hint' helps, and 'undo' takes a move back and at last
          leads back to your game. Unless given, the size is as it is now.

          Examples:
            puzzle
            puzzle --size 6x6 --in-a-row 4 --wins-in 3""")
  @Traits(SAFE_TO_TRY)
  void puzzle(
      @Option(
              longName = "wins-in",
              defaultValue = "2",
              description = "how many moves of yours it takes; 2 unless given")
          Integer n,
      @Option(description = ParameterHelp.SIZE) @Nullable Size size,
      @Option(longName = "in-a-row", description = ParameterHelp.KEPT_LINE) @Nullable Integer k,
      @Option(description = "gives the same puzzle each time") @Nullable Long seed,
      @Option(description = ParameterHelp.TIME) @Nullable Duration time) {
    Geometry current = game.geometry();
    Geometry geometry = new RuleOptions(size, k, current.first()).orKept(current);
    Position start = Position.of(Board.empty(geometry));
    Budget budget = solvers.budget(time);
    long used = seed == null ? game.nextPuzzleSeed() : seed;
    Position puzzle =
        new Solver(geometry).puzzle(start, n, used, budget).orElseThrow(() -> noPuzzle(start, n));
    for (int i = 1; i < TRIES && seed == null && puzzle.board().equals(game.state().start()); i++) {
      puzzle = new Solver(geometry).puzzle(start, n, ++used, budget).orElse(puzzle);
    }
    game.setPuzzle(puzzle, used);
    output.print(new PuzzleReport(game.state(), Value.win(puzzle.turn(), 2 * n - 1)));
  }

  private static Refusal noPuzzle(Position start, int winsIn) {
    return new Refusal(
        "No puzzle with a win in %s was found on %s; try another --wins-in or --size."
            .formatted(winsIn, start.geometry()));
  }
}
