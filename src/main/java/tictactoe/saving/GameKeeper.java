package tictactoe.saving;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;

/** Stores what each command does to a person's game, from {@link #start} until {@link #stop}. */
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

  public void start() {
    synchronized (folder) {
      migration.carryOver();
      lastGame.read();
      seen = game.inEarnest();
    }
  }

  /**
   * Writes whatever has changed, or could not be written before.
   *
   * @return whether all is stored
   */
  public boolean keep() {
    synchronized (folder) {
      GameState present = game.inEarnest();
      if (seen != null && !present.equals(seen)) {
        unfinished.follow(seen, present);
        lastGame.set(present);
        seen = present;
      }
      // An older release's last game may be the only copy of a game, so it is replaced last.
      boolean games = room.store() && migration.finish() && lastGame.store();
      return book.store() && games;
    }
  }

  public void stop() {
    synchronized (folder) {
      keep();
      seen = null;
    }
  }
}
