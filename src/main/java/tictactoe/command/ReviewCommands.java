package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Commentary;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Outcome;
import tictactoe.engine.Review;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Mistake;
import tictactoe.report.Output;
import tictactoe.report.RetryReport;
import tictactoe.report.ReviewReport;
import tictactoe.rules.Refusal;

/** Finding a game's mistakes, and learning from them. */
@CommandGroup(name = Purpose.EXPLORE)
record ReviewCommands(Game game, Solvers solvers, Commentary commentary, Output output) {

  @Command(
      description = "Go through the moves played, and mark the mistakes",
      help =
          """
          It covers the moves since the start or the last edit. A mistake is a move that
          gave away a win or a draw. A missed win or block is marked too.

          Example:
            review""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void review(@Option(description = ParameterHelp.TIME) @Nullable Duration time) {
    GameState state = game.state();
    Review review = reviewOf(state, time);
    output.print(new ReviewReport(state.board(), review));
    commentary.afterReview(state, review);
  }

  @Command(
      description = "Go back to the first mistake, and find a better move",
      help =
          """
          It sets up the position before the first mistake that 'review' finds; against
          the computer, before the first of yours. You are told whether your next move
          holds the win or the draw, and a second 'retry' gives another go. The score
          stays, and 'undo' leads back to your game.

          Examples:
            retry
            retry --time 60""")
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void retry(@Option(description = ParameterHelp.TIME) @Nullable Duration time) {
    GameState state = game.state();
    Review review = reviewOf(state, time);
    Mistake mistake =
        Mistake.firstIn(state, review)
            .or(state::retried)
            .orElseThrow(() -> new Refusal(whyNoMistake(state, review)));
    game.retry(mistake);
    output.print(new RetryReport(mistake, game.state()));
  }

  private Review reviewOf(GameState state, @Nullable Duration time) {
    return solvers.fresh().review(state.start(), state.moves(), solvers.budget(time));
  }

  private static String whyNoMistake(GameState state, Review review) {
    List<Review.Step> own =
        review.steps().stream()
            .filter(step -> state.settings().isPerson(step.move().mark()))
            .toList();
    if (own.isEmpty()) {
      return "There is no mistake to retry, as you have not moved since the start or the last edit; play first.";
    }
    if (own.stream().anyMatch(step -> step.mistake().isEmpty())) {
      return "Time ran out before a mistake was proven; 'retry --time SECONDS' searches longer.";
    }
    if (state.settings().computer().isEmpty()) {
      return "There was no mistake to retry; 'puzzle' sets a position to practise on.";
    }
    Review.Step first = own.get(0);
    return first.before() == Outcome.winFor(first.move().mark().other())
        ? "You made no mistake: the game was lost from the start. In 'again', the other side starts."
        : "You made no mistake to retry; 'puzzle' sets a position to practise on.";
  }
}
