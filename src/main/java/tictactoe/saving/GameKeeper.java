package tictactoe.saving;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameId;
import tictactoe.game.GameState;

/**
 * Says when a person's games are stored: after each command, once the prompt or a guided game has
 * begun.
 */
@Component
public final class GameKeeper {
  private final StateFolder folder;
  private final Game game;
  private final UnfinishedGames unfinished;
  private final WaitingRoom room;
  private final LastGame lastGame;
  private final ScoreBook book;
  private final GameMigration migration;

  /** None while nothing is kept. A state is immutable, so any change is another object. */
  private @Nullable GameState seen;

  GameKeeper(
      StateFolder folder,
      Game game,
      UnfinishedGames unfinished,
      WaitingRoom room,
      LastGame lastGame,
      ScoreBook book,
      GameMigration migration) {
    this.folder = folder;
    this.game = game;
    this.unfinished = unfinished;
    this.room = room;
    this.lastGame = lastGame;
    this.book = book;
    this.migration = migration;
  }

  /** For the prompt, which keeps its games until the run ends. */
  public void start() {
    synchronized (folder) {
      migration.carryOver();
      lastGame.read();
      seen = game.inEarnest();
    }
  }

  /** Away from the prompt, the state folder is in use only while 'play' or a lone 'score' runs. */
  public void keepDuring(Runnable command) {
    if (seen != null) {
      command.run();
      return;
    }
    start();
    try {
      command.run();
    } finally {
      synchronized (folder) {
        keep();
        seen = null;
      }
    }
  }

  /**
   * Follows the person's game through a command file, which may play in it and then replace it. Of
   * the file's own games, only the one that it leaves on the board is kept.
   */
  public void afterCommand() {
    synchronized (folder) {
      GameId own = seen == null ? null : seen.origin().id();
      if (own != null && (own.equals(game.inEarnest().origin().id()) || game.hasUndone(own))) {
        noticeChange();
      }
    }
  }

  /**
   * Writes whatever has changed, or could not be written before.
   *
   * @return whether all is stored
   */
  public boolean keep() {
    synchronized (folder) {
      noticeChange();
      boolean games = room.store();
      // An older release's last game may be the only copy of a game, until it is carried over.
      boolean last = migration.finish() && lastGame.store();
      return book.store() && games && last;
    }
  }

  private void noticeChange() {
    if (seen != null && !seen.equals(game.inEarnest())) {
      GameState present = game.inEarnest();
      unfinished.follow(seen, present);
      lastGame.set(present);
      seen = present;
    }
  }
}
