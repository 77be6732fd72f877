package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Coach;
import tictactoe.command.support.Completions;
import tictactoe.command.support.LastReview;
import tictactoe.command.support.Offers;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RetryChoice;
import tictactoe.command.support.Solvers;
import tictactoe.command.support.Traits;
import tictactoe.engine.Review;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Practice;
import tictactoe.game.ReviewedGame;
import tictactoe.game.ReviewedMove;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.report.Phrases;
import tictactoe.report.RetryReport;
import tictactoe.report.ReviewReport;
import tictactoe.rules.Refusal;

/** Finding a game's mistakes, and learning from them. */
@CommandGroup(name = Purpose.EXPLORE)
record ReviewCommands(
    Game game, Solvers solvers, LastReview lastReview, Coach coach, Output output) {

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
    ReviewedGame reviewed = reviewOf(game.state(), time);
    output.print(new ReviewReport(reviewed.state(), reviewed.review()));
    lastReview.set(reviewed);
    coach.afterReview(reviewed);
  }

  @Command(
      description = "Go back to a mistake, and find a better move",
      help =
          """
          Alone, it sets up the position before the first mistake that 'review' finds;
          against the computer, before the first of yours. You are told whether your next
          move holds the win or the draw, and a second 'retry' gives another go. The score
          stays, and 'undo' leads back to your game.

          Examples:
            retry
            retry next
            retry 7 --time 60""",
      completionProvider = Completions.NEXT_MISTAKE)
  @Traits({SAFE_TO_TRY, RUNS_IN_PLAY})
  void retry(
      @Option(description = ParameterHelp.TIME) @Nullable Duration time,
      @Argument(
              index = 0,
              description = "a move of the last 'review', or else of the real game; or next")
          @Nullable RetryChoice which) {
    GameState state = game.state();
    Practice practice;
    if (which == null || (which.isNext() && state.practice().isEmpty())) {
      practice = firstMistake(reviewOf(state, time));
    } else if (which.isNext()) {
      practice = nextMistake(state.practice().orElseThrow(), time);
    } else {
      practice = numberedMove(which, time);
    }
    if (state.practice().isEmpty()) {
      lastReview.backToTheRealGame();
    }
    game.retry(practice);
    output.print(new RetryReport(practice.move().step(), game.state()));
  }

  private ReviewedGame reviewOf(GameState state, @Nullable Duration time) {
    return new ReviewedGame(
        state, solvers.fresh().review(state.start(), state.moves(), solvers.budget(time)));
  }

  /** In practice with no new mistake, it is another go at the same move. */
  private Practice firstMistake(ReviewedGame reviewed) {
    Optional<Practice> practice =
        reviewed.mistakes().stream()
            .findFirst()
            .map(mistake -> Practice.of(reviewed, mistake))
            .or(reviewed.state()::practice);
    if (practice.isEmpty()) {
      // What the refusal offers may be proven by this review alone.
      lastReview.set(reviewed);
    }
    return practice.orElseThrow(() -> new Refusal(whyNoMistake(reviewed)));
  }

  /** The real game has been reviewed already, and is searched again only if a time is given. */
  private Practice nextMistake(Practice current, @Nullable Duration time) {
    Practice practice =
        time == null ? current : current.with(reviewOf(current.played().state(), time));
    lastReview.backToTheRealGame();
    return practice
        .next()
        .orElseThrow(() -> new Refusal(whyNoNext(practice, coach.offerOfNext(current))));
  }

  /** A move that has been judged is searched again only if a time is given. */
  private Practice numberedMove(RetryChoice which, @Nullable Duration time) {
    int number = which.number().value();
    GameState state =
        lastReview
            .gameWith(number)
            .filter(it -> it.ownMoveNumbers().contains(number))
            .orElseThrow(() -> new Refusal(whyNoSuchMove(which)));
    ReviewedGame reviewed =
        lastReview
            .of(state)
            .filter(known -> time == null && known.move(number).step().mistake().isPresent())
            .orElseGet(() -> reviewOf(state, time));
    return Practice.of(reviewed, reviewed.move(number));
  }

  private String whyNoSuchMove(RetryChoice which) {
    int number = which.number().value();
    String where =
        game.state().practice().isPresent() ? "the last review or the real game" : "this game";
    String cause =
        lastReview.gameWith(number).isPresent()
            ? "Move " + number + " is the computer's"
            : Excerpt.of(which.text()) + " is no move of " + where;
    List<Integer> own = lastReview.ownMoveNumbers();
    if (own.isEmpty()) {
      return cause + "; you have not moved in it yet.";
    }
    boolean hasNoGap = own.size() > 2 && own.get(own.size() - 1) == own.size();
    String numbers = hasNoGap ? "1 to " + own.size() : Words.or(own);
    return cause + "; use " + numbers + ", as 'review' numbers them.";
  }

  private static String whyNoNext(Practice practice, Optional<String> offer) {
    if (practice.laterMoves().stream().anyMatch(move -> move.step().mistake().isEmpty())) {
      return "Time ran out before a later mistake was proven; 'retry next --time SECONDS' searches longer."
          + after(offer);
    }
    return "No mistake comes after move %s of the real game. %s"
        .formatted(practice.reached(), offer.orElse("Play on from here, or start another game."));
  }

  private static String whyNoMistake(ReviewedGame reviewed) {
    List<Review.Step> own = reviewed.ownMoves().stream().map(ReviewedMove::step).toList();
    if (own.isEmpty()) {
      return "There is no mistake to retry, as you have not moved since the start or the last edit; play first.";
    }
    Optional<String> longerDefence = Offers.ofLongerDefence(reviewed.hastyDefences());
    if (own.stream().anyMatch(step -> step.mistake().isEmpty())) {
      return "Time ran out before a mistake was proven; 'retry --time SECONDS' searches longer."
          + after(Offers.ofTurningPoint(reviewed))
          + after(longerDefence);
    }
    GameState state = reviewed.state();
    boolean againstComputer = state.settings().computer().isPresent();
    String none = againstComputer ? "You made no mistake" : "There was no mistake";
    String puzzle = "'puzzle' sets a position to practise on.";
    if (longerDefence.isEmpty() && !(againstComputer && own.get(0).wasLost())) {
      return none + " to retry; " + puzzle;
    }
    String otherwise = state.start().isEmpty() ? "In 'again', the other side starts." : puzzle;
    return "%s, as the game was lost %s. %s"
        .formatted(none, Phrases.sinceTheOutset(state), longerDefence.orElse(otherwise));
  }

  private static String after(Optional<String> sentence) {
    return sentence.map(it -> " " + it).orElse("");
  }
}
