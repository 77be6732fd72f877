package tictactoe.saving;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameId;
import tictactoe.game.GameState;

/** Every unfinished game waits, in a file of its own, until it is finished or forgotten. */
@Component
public final class UnfinishedGames {
  private final StateFolder folder;
  private final WaitingRoom room;
  private final Game game;
  private final Map<GameId, GameFile> files = new HashMap<>();

  UnfinishedGames(StateFolder folder, WaitingRoom room, Game game) {
    this.folder = folder;
    this.room = room;
    this.game = game;
  }

  /** The latest of them, from the one for {@code resume} on, and without that on the board. */
  public List<WaitingGame> waiting(int most) {
    synchronized (folder) {
      Optional<String> onBoard = fileHolding(game.state());
      return room.latestFirst()
          .filter(it -> !onBoard.equals(Optional.of(it.file())))
          .limit(most)
          .toList();
    }
  }

  public List<WaitingGame> waiting() {
    return waiting(Integer.MAX_VALUE);
  }

  /** Whether a game that has just left the board waits as it stood, and has not been resumed. */
  public boolean waits(GameState left) {
    synchronized (folder) {
      return fileHolding(left)
          .filter(name -> fileOf(game.state()).filter(resumed -> resumed.isNamed(name)).isEmpty())
          .isPresent();
    }
  }

  /** Puts a game on the board. It keeps its file. */
  public void resume(WaitingGame waiting) {
    bringBack(waiting.state(), GameFile.of(waiting, room));
  }

  /** Puts a game on the board that waits no more, and does so again only if it is played on. */
  public void revisit(GameState ended) {
    bringBack(ended, GameFile.ofEndedGame(ended, room));
  }

  public void forget(WaitingGame waiting) {
    synchronized (folder) {
      room.remove(waiting.file());
    }
  }

  /** Brings the files in line with what a command has done to the game. */
  void follow(GameState before, GameState now) {
    if (game.hasUndone(before.origin().id())) {
      fileOf(before).ifPresent(GameFile::restore);
    }
    GameFile file = fileOf(now).orElseGet(() -> findFile(now));
    // Undone to the computer's opening, a resumed game waits as it was found, and a move starts
    // another.
    boolean wasUnbegun = before.origin().id().equals(now.origin().id()) && !before.isUnderWay();
    if (game.hasJustMoved() && (wasUnbegun || file.isGone())) {
      file = GameFile.ofNewGame(room);
    }
    files.put(now.origin().id(), file);
    file.follow(now);
  }

  private void bringBack(GameState state, GameFile file) {
    synchronized (folder) {
      game.resume(state);
      files.put(game.state().origin().id(), file);
    }
  }

  /** Only a game that {@code load} has brought may be waiting already. */
  private GameFile findFile(GameState state) {
    if (state.origin().loadedMoves().isEmpty() || !state.isUnderWay()) {
      return GameFile.ofNewGame(room);
    }
    return room.latestFirst()
        .filter(waiting -> state.isSameGameAs(waiting.state()))
        .findFirst()
        .map(same -> GameFile.of(same, room))
        .orElseGet(() -> GameFile.ofNewGame(room));
  }

  private Optional<GameFile> fileOf(GameState state) {
    return Optional.ofNullable(files.get(state.origin().id()));
  }

  private Optional<String> fileHolding(GameState state) {
    return fileOf(state).flatMap(file -> file.holding(state));
  }
}
