package tictactoe.command;

import static java.util.Objects.requireNonNullElse;
import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Players;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RuleOptions;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.Seed;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.notation.Size;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;

/** Starting games, and keeping their score. */
@CommandGroup(name = Purpose.PLAY)
record SeriesCommands(Game game, Scorekeeper scorekeeper, Output output) {

  @Command(
      name = "new",
      description = "Start a game",
      help =
          """
          Alone, it is a rematch with the last settings. With any option, the rest take
          their defaults. A computer that starts opens at once.

          Examples:
            new --players 1
            new --computer x --level easy
            new --size 6x6 --in-a-row 4""")
  @Traits(SAFE_TO_TRY)
  void start(
      @Option(description = "how many humans; --computer or --level implies 1")
          @Nullable Players players,
      @Option(description = "the computer's side; O unless given") @Nullable Mark computer,
      @Option(description = "how well it plays; hard unless given") @Nullable Level level,
      @Option(description = "who starts; X unless given") @Nullable Mark first,
      @Option(description = "makes the computer's choices repeatable") @Nullable Long seed,
      @Option(description = ParameterHelp.SIZE) @Nullable Size size,
      @Option(
              longName = "in-a-row",
              description = "marks that win; default: the shorter side, up to 5")
          @Nullable Integer k) {
    if (Stream.of(players, computer, level, first, seed, size, k).allMatch(Objects::isNull)) {
      announce(() -> game.rematch(game.series().settings()));
      return;
    }
    Settings settings =
        new Settings(
            new RuleOptions(size, k, first).orDefaults(),
            seat(players, computer, level),
            requireNonNullElse(level, Settings.DEFAULT.level()),
            seed == null ? Settings.DEFAULT.seed() : new Seed(seed, true));
    announce(() -> game.start(settings));
  }

  @Command(
      description = "Play the next game, with the other side starting",
      help =
          """
          The settings and marks stay, and the score carries on.

          Example:
            again""")
  @Traits(SAFE_TO_TRY)
  void again() {
    announce(() -> game.again(scorekeeper.lastSettings()));
  }

  @Command(
      description = "Show the score of this match",
      help =
          """
          A game counts once it is finished, if it was played from the empty board. The
          prompt keeps a score for each board and opponent, from one run to the next,
          and 'tictactoe score' shows it too. In a command file, a pipe or a list of -c,
          it is that of the games since the settings changed.

          Examples:
            score
            score --reset""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void score(@Option(description = "start this score anew") boolean reset) {
    if (reset) {
      scorekeeper.reset();
    }
    scorekeeper.printScore();
  }

  private void announce(Supplier<Turn> start) {
    scorekeeper.start(() -> output.print(ReportWithHeading.ofNewGame(start.get())));
  }

  private static Optional<Mark> seat(
      @Nullable Players players, @Nullable Mark computer, @Nullable Level level) {
    if (players == Players.TWO && computer != null) {
      throw new Refusal("Two human players leave no seat for --computer; drop one of the options.");
    }
    boolean seated = players == null ? computer != null || level != null : players == Players.ONE;
    return seated ? Optional.of(requireNonNullElse(computer, Mark.O)) : Optional.empty();
  }
}
