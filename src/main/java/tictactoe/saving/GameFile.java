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

  /**
   * Only for an earlier save of the game that was found, which must not shorten it. Say that 1 4 2
   * 5 waits, and its save 1 4 is loaded. Up to 1 4 2 there is nothing new to store, and from 1 4 2
   * 5 on it is that game. But 1 4 9 is stored apart, in this second file.
   */
  private final Optional<GameFile> branch;

  /** What this prompt has left in it. */
  private Optional<WaitingGame> held;

  private GameFile(WaitingRoom room, Optional<WaitingGame> found, Optional<GameFile> branch) {
    this.room = room;
    this.found = found;
    this.branch = branch;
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
    return new GameFile(room, Optional.of(longer), Optional.of(ofNewGame(room)));
  }

  /** One that has gone from the start, as no file has its name. */
  static GameFile ofEndedGame(GameState ended, WaitingRoom room) {
    return of(new WaitingGame(WaitingRoom.newFile(), ended, Instant.EPOCH), room);
  }

  /** The name of the file that has the game as it stands here, if one has. */
  Optional<String> holding(GameState state) {
    GameFile file = usedAt(state);
    boolean holds = file.held.map(WaitingGame::state).equals(Optional.of(state));
    return (holds && !file.isGone()) ? Optional.of(file.name) : Optional.empty();
  }

  boolean isGoneAt(GameState state) {
    return usedAt(state).isGone();
  }

  boolean isNamed(String other) {
    return name.equals(other);
  }

  /** Stores the game as it now stands. */
  void follow(GameState now) {
    if (now.board().verdict().isFinishedGame()) {
      remove();
      branch.ifPresent(GameFile::remove);
    } else if (!now.isUnderWay() || isBehind(now)) {
      restore();
    } else if (hasBranched(now)) {
      set(found);
      branch.orElseThrow().write(now);
    } else {
      write(now);
    }
  }

  /** Leaves all as it was found. */
  void restore() {
    set(found);
    branch.ifPresent(GameFile::remove);
  }

  private boolean isBehind(GameState now) {
    return longerGame().filter(longer -> now.leadsTo(longer) && !longer.leadsTo(now)).isPresent();
  }

  private boolean hasBranched(GameState now) {
    return longerGame().filter(longer -> !now.leadsTo(longer) && !longer.leadsTo(now)).isPresent();
  }

  private Optional<GameState> longerGame() {
    return branch.isPresent() ? found.map(WaitingGame::state) : Optional.empty();
  }

  private GameFile usedAt(GameState state) {
    return hasBranched(state) ? branch.orElseThrow() : this;
  }

  /** A damaged file is as good as gone, and so is left alone. */
  private boolean isGone() {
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
