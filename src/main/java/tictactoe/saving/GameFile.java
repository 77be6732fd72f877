package tictactoe.saving;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.GameState;

/**
 * A file of the {@link WaitingRoom}, as one game of this run uses it. Once it has gone, nothing
 * here brings it back: its game was forgotten, or finished at another prompt.
 */
final class GameFile {
  private final WaitingRoom room;
  private final String name;

  /** What it held before this game came onto the board. */
  private final Optional<WaitingGame> found;

  private Optional<WaitingGame> held;

  /** The file of the game that was found or, given none, a new one. */
  GameFile(WaitingRoom room, Optional<WaitingGame> found) {
    this.room = room;
    this.found = found;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    held = found;
  }

  String name() {
    return name;
  }

  Optional<GameState> found() {
    return found.map(WaitingGame::state);
  }

  boolean holds(GameState state) {
    return held.map(WaitingGame::state).equals(Optional.of(state)) && !isGone();
  }

  /** A damaged file is as good as gone, and so is left alone. */
  boolean isGone() {
    return held.isPresent() && room.read(name).isEmpty();
  }

  void write(GameState state) {
    set(Optional.of(new WaitingGame(name, state, Instant.now())));
  }

  void restore() {
    set(found);
  }

  void remove() {
    set(Optional.empty());
  }

  private void set(Optional<WaitingGame> game) {
    if (!game.equals(held) && !isGone()) {
      game.ifPresentOrElse(room::put, () -> room.remove(name));
      held = game;
    }
  }
}
