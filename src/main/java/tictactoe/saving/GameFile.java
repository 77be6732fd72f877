package tictactoe.saving;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.GameState;

/**
 * The file of one game of this run. It changes only while it holds the game as that stood on the
 * board. So once another prompt has moved in the game, or it has been forgotten, nothing here
 * touches the file or brings it back.
 */
final class GameFile {
  private final WaitingRoom room;
  private final String name;

  /** What it held before this game came onto the board. */
  private final Optional<WaitingGame> found;

  /** Whether it is missing by this prompt's own doing: not written yet, or removed at a finish. */
  private boolean vacant;

  private GameFile(WaitingRoom room, Optional<WaitingGame> found) {
    this.room = room;
    this.found = found;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    vacant = found.isEmpty();
  }

  static GameFile ofNewGame(WaitingRoom room) {
    return new GameFile(room, Optional.empty());
  }

  static GameFile of(WaitingGame waiting, WaitingRoom room) {
    return new GameFile(room, Optional.of(waiting));
  }

  /** Its name, if it has this very game. */
  Optional<String> holding(GameState state) {
    return room.read(name).filter(state::isSameGameAs).map(same -> name);
  }

  boolean mayChange(GameState onBoard) {
    return vacant || holding(onBoard).isPresent();
  }

  /** Stores the game, which has gone from one state to another. */
  void follow(GameState onBoard, GameState now) {
    if (now.isUnderWay()) {
      change(onBoard, Optional.of(new WaitingGame(name, now, Instant.now())));
    } else if (now.board().verdict().isFinishedGame()) {
      change(onBoard, Optional.empty());
    } else {
      leaveAsFound(onBoard);
    }
  }

  void leaveAsFound(GameState onBoard) {
    change(onBoard, found);
  }

  private void change(GameState onBoard, Optional<WaitingGame> next) {
    if (vacant) {
      next.ifPresent(room::add);
      vacant = next.isEmpty();
    } else if (holding(onBoard).isPresent()) {
      room.replace(name, onBoard, next);
      vacant = next.isEmpty();
    }
  }
}
