package tictactoe.saving;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.GameState;

/**
 * The file of one game of this run. Once it has gone, nothing here brings it back: its game was
 * forgotten, or finished at another prompt.
 */
final class GameFile {
  private final WaitingRoom room;
  private final String name;

  /** What it held before this game came onto the board. */
  private final Optional<WaitingGame> found;

  /** What this prompt has left in it. */
  private Optional<WaitingGame> held;

  private GameFile(WaitingRoom room, Optional<WaitingGame> found) {
    this.room = room;
    this.found = found;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    held = found;
  }

  static GameFile ofNewGame(WaitingRoom room) {
    return new GameFile(room, Optional.empty());
  }

  static GameFile of(WaitingGame waiting, WaitingRoom room) {
    return new GameFile(room, Optional.of(waiting));
  }

  /** One that has gone from the start, as no file has its name. */
  static GameFile ofEndedGame(GameState ended, WaitingRoom room) {
    return of(new WaitingGame(WaitingRoom.newFile(), ended, Instant.EPOCH), room);
  }

  /** The name of the file that has the game as it stands here, if one has. */
  Optional<String> holding(GameState state) {
    boolean holds = held.map(WaitingGame::state).equals(Optional.of(state));
    return (holds && !isGone()) ? Optional.of(name) : Optional.empty();
  }

  boolean isNamed(String other) {
    return name.equals(other);
  }

  /** Stores the game as it now stands. */
  void follow(GameState now) {
    if (now.board().verdict().isFinishedGame()) {
      remove();
    } else if (now.isUnderWay()) {
      write(now);
    } else {
      restore();
    }
  }

  /** Leaves all as it was found. */
  void restore() {
    set(found);
  }

  /** A damaged file is as good as gone, and so is left alone. */
  boolean isGone() {
    return held.isPresent() && room.read(name).isEmpty();
  }

  private void write(GameState state) {
    set(Optional.of(new WaitingGame(name, state, Instant.now())));
  }

  private void remove() {
    set(Optional.empty());
  }

  private void set(Optional<WaitingGame> game) {
    if (!game.equals(held) && !isGone()) {
      game.ifPresentOrElse(room::put, () -> room.remove(name));
      held = game;
    }
  }
}
