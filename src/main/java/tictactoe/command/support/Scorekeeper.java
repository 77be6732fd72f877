package tictactoe.command.support;

import static java.util.function.Predicate.not;

import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Cell;
import tictactoe.rules.Refusal;
import tictactoe.saving.Credit;
import tictactoe.saving.GameKeeper;
import tictactoe.saving.LastGame;
import tictactoe.saving.Match;
import tictactoe.saving.ScoreBook;
import tictactoe.saving.StateFolder;
import tictactoe.saving.UnfinishedGames;

/** Keeps the score and the games of a person at the keyboard. Any other run has its series. */
@Component
public record Scorekeeper(
    Game game,
    StateFolder folder,
    GameKeeper keeper,
    ScoreBook book,
    LastGame lastGame,
    UnfinishedGames unfinished,
    Input input,
    Output output) {
  /** The settings that {@code again} and {@code play} go on from. */
  public Settings lastSettings() {
    GameState own = game.series();
    return (isKeeping() && !game.hasOwnSettings() ? lastGame.ofLastRun().orElse(own) : own)
        .settings();
  }

  /** Puts another game on the board, and says if the one that it replaces waits. */
  public void start(Runnable startGame) {
    GameState left = game.inEarnest();
    startGame.run();
    if (isKeeping() && unfinished.find(left).filter(not(unfinished::isOnBoard)).isPresent()) {
      say("The game you left unfinished is kept; 'resume' at the prompt brings it back.");
    }
    showIfKept();
  }

  public void printScore() {
    if (isKeeping()) {
      printKeptScores();
    } else if (hasNoSeries()) {
      // As at the prompt, what an older release kept is carried over first.
      keeper.keepDuring(this::printKeptScores);
    } else {
      output.print(score());
    }
  }

  public void reset() {
    if (hasNoSeries()) {
      throw new Refusal(
          "Nothing was reset. Type 'score --reset' at the prompt, in a game of the match that is to start anew.");
    }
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

  /** Takes back a step, and its point if it finished a game. Returns whether it had one. */
  public boolean undoAndUncount(Runnable undo) {
    if (!isKeeping()) {
      undo.run();
      return false;
    }
    // A signal waits for all three. A kill cannot, so the game is stored before its point goes.
    synchronized (folder) {
      GameState undone = game.state();
      undo.run();
      keeper.keep();
      return book.takeOut(undone);
    }
  }

  public void showUncounted() {
    say("That game no longer counts.");
    output.say(score());
  }

  public void showIfKept() {
    if (isKeeping() && !score().score().equals(Score.NONE)) {
      output.say(score());
    }
  }

  /** Whether a dead draw is to have its point. It ends alike however the board is filled. */
  boolean willCount(GameState deadDraw) {
    GameState end = deadDraw;
    for (Cell cell : Cell.allIn(deadDraw.board().free())) {
      end = end.play(cell, end.isComputersTurn());
    }
    return book.creditFor(end) == Credit.COUNTS;
  }

  /** For the end of a game: the score, and why it has not changed if it has not. */
  void showAfter(GameState end) {
    switch (book.creditFor(end)) {
      case COUNTS -> {}
      case RETRIED -> say("That was practice, so the score stays.");
      case NOT_FROM_EMPTY_BOARD -> say("Only a game from the empty board counts.");
      case HELPED -> say("This game does not count, as a person moved for the computer.");
      case COUNTED_BEFORE -> say("This game has counted already, and its first result stands.");
      case SHARED_SEED ->
          say(
              "A game with this seed that began with these moves (%s) has counted, so this one does not count."
                  .formatted(Words.spaced(end.origin().loadedMoves().orElseThrow())));
    }
    output.say(score());
  }

  /** Says which match this is, and lists the others. */
  private void printKeptScores() {
    String match = "Match: " + Match.of(settings()) + ".";
    output.print(new ReportWithHeading(match, book.scoreOf(settings())));
    book.describeOthers(settings()).forEach(other -> say("Also " + other));
  }

  /** 'tictactoe score' has played nothing, so it means the kept score. A try touches no file. */
  private boolean hasNoSeries() {
    return input.isOnlyCommand() && !game.isTryingOut();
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
