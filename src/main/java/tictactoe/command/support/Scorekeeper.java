package tictactoe.command.support;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Refusal;
import tictactoe.saving.LastGame;
import tictactoe.saving.Match;
import tictactoe.saving.ScoreBook;
import tictactoe.saving.StateFolder;

/** Keeps the score and the last game of a person at the keyboard. Any other run has its series. */
@Component
public record Scorekeeper(
    Game game, StateFolder folder, ScoreBook book, LastGame lastGame, Input input, Output output) {
  private static final int SCORES_IN_GREETING = 5;

  /** Says what the last run left. */
  public void greet() {
    showIfKept();
    book.describeOthers(settings()).stream().limit(SCORES_IN_GREETING).forEach(this::say);
    lastGame.resumable().ifPresent(last -> say(offerOf(last)));
  }

  private static String offerOf(GameState resumable) {
    if (resumable.isUnderWay()) {
      return "Type 'resume' to go on with your unfinished game (%s)."
          .formatted(Match.of(resumable.settings()));
    }
    return resumable.board().verdict().isFinishedGame()
        ? "Your last game is over: 'again' starts the next, and 'resume' shows it."
        : "Type 'resume' to bring back your last board.";
  }

  /** The settings that {@code again} and {@code play} go on from. */
  public Settings lastSettings() {
    GameState own = game.series();
    return (isKeeping() && !game.hasOwnSettings() ? lastGame.ofLastRun().orElse(own) : own)
        .settings();
  }

  /** Starts a game. One that is left unfinished for it can be resumed. */
  public void start(Runnable startGame) {
    GameState left = game.inEarnest();
    startGame.run();
    leave(left);
    showIfKept();
  }

  /** Brings back the game that waits, which changes places with any other that is unfinished. */
  public void resume(Consumer<GameState> bringBack) {
    GameState left = game.inEarnest();
    Optional<GameState> interrupted =
        Optional.of(left).filter(it -> it.isUnderWay() && !it.equals(game.state()));
    GameState resumed =
        lastGame
            .resumable()
            .or(() -> interrupted)
            .orElseThrow(() -> new Refusal("There is no game to resume; 'play' starts one."));
    bringBack.accept(resumed);
    if (!left.isSameGameAs(resumed)) {
      leave(left);
    }
    showIfKept();
  }

  private void leave(GameState left) {
    if (!game.isTryingOut()) {
      lastGame.leave(left);
    }
    if (isKeeping() && left.isUnderWay()) {
      say("The game you left unfinished is kept; 'resume' at the prompt brings it back.");
    }
  }

  /** For a person it says which match this is, and lists the others. */
  public void printScore() {
    if (!isKeeping()) {
      output.print(score());
      return;
    }
    output.print(new ReportWithHeading("Match: " + Match.of(settings()) + ".", score()));
    book.describeOthers(settings()).forEach(other -> say("Also " + other));
  }

  public void reset() {
    if (isKeeping()) {
      // Nothing undoes a reset, so the old score is shown one last time.
      say("Starting anew. Until now: " + score().figures());
      book.reset(settings());
    } else {
      game.resetScore();
    }
  }

  /** Plays a turn, and counts the game if that finishes it. */
  Turn playAndCount(Supplier<Turn> play) {
    if (!isKeeping()) {
      return play.get();
    }
    // A signal between the two would store the winning move without its point.
    synchronized (folder) {
      Turn turn = play.get();
      if (turn.state().board().verdict().isFinishedGame()) {
        book.add(turn.state());
      }
      return turn;
    }
  }

  public void afterUndo(GameState undone) {
    if (isKeeping() && book.takeOut(undone)) {
      say("That game no longer counts; 'redo' puts it back.");
      output.say(score());
    }
  }

  public void showIfKept() {
    if (isKeeping() && !score().score().equals(Score.NONE)) {
      output.say(score());
    }
  }

  /** For the end of a game: the score, and why it has not changed if it has not. */
  void showAfter(GameState end) {
    switch (book.creditFor(end)) {
      case COUNTS -> {}
      case RETRIED -> say("That was practice, so the score stays.");
      case NOT_FROM_EMPTY_BOARD -> say("Only a game from the empty board counts.");
      case HELPED -> say("This game does not count, as a person moved for the computer.");
      case COUNTED_BEFORE -> say("This game has counted already, and its first result stands.");
    }
    output.say(score());
  }

  private ScoreReport score() {
    return isKeeping()
        ? book.scoreOf(settings())
        : new ScoreReport(game.series().score(), settings());
  }

  private Settings settings() {
    return game.series().settings();
  }

  private boolean isKeeping() {
    return input.isTyped() && !game.isTryingOut();
  }

  private void say(String line) {
    output.say(line + "\n");
  }
}
