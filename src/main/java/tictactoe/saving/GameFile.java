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

  /** If this game was loaded from an earlier save of one that waits, the file of that one. */
  private final Optional<GameFile> longer;

  /** What this prompt has left in it. */
  private Optional<WaitingGame> held;

  private GameFile(WaitingRoom room, Optional<WaitingGame> found, Optional<GameFile> longer) {
    this.room = room;
    this.found = found;
    this.longer = longer;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    held = found;
  }

  static GameFile ofNewGame(WaitingRoom room) {
    return new GameFile(room, Optional.empty(), Optional.empty());
  }

  static GameFile of(WaitingGame waiting, WaitingRoom room) {
    return new GameFile(room, Optional.of(waiting), Optional.empty());
  }

  static GameFile ofEarlierSave(WaitingGame longer, WaitingRoom room) {
    return new GameFile(room, Optional.empty(), Optional.of(of(longer, room)));
  }

  /** One that has gone from the start, as no file has its name. */
  static GameFile ofEndedGame(GameState ended, WaitingRoom room) {
    return of(new WaitingGame(WaitingRoom.newFile(), ended, Instant.EPOCH), room);
  }

  String name() {
    return name;
  }

  boolean holds(GameState state) {
    return held.map(WaitingGame::state).equals(Optional.of(state)) && !isGone();
  }

  /** A damaged file is as good as gone, and so is left alone. */
  boolean isGone() {
    return held.isPresent() && room.read(name).isEmpty();
  }

  /**
   * Stores the game as it now stands. Say that 1 4 2 5 waits, and its save 1 4 is loaded. Up to 1 4
   * 2 there is nothing new to store. At 1 4 9 both wait. At 1 4 2 5 the loaded game has caught up,
   * and takes the other's place.
   */
  void follow(GameState now) {
    Optional<GameState> ofLonger =
        longer.filter(it -> !it.isGone()).flatMap(it -> it.found).map(WaitingGame::state);
    boolean caughtUp = ofLonger.filter(it -> it.leadsTo(now)).isPresent();
    boolean behind = !caughtUp && ofLonger.filter(now::leadsTo).isPresent();
    if (now.board().verdict().isFinishedGame()) {
      remove();
      longer.ifPresent(GameFile::remove);
    } else if (caughtUp) {
      write(now);
      longer.ifPresent(GameFile::remove);
    } else if (now.isUnderWay() && !behind) {
      write(now);
      longer.ifPresent(GameFile::restore);
    } else {
      restore();
    }
  }

  /** Leaves all as it was found. */
  void restore() {
    set(found);
    longer.ifPresent(GameFile::restore);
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
