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

  /** What this prompt last read or wrote. It is empty before the first move, and at a finish. */
  private Optional<WaitingGame> left;

  private GameFile(WaitingRoom room, Optional<WaitingGame> found) {
    this.room = room;
    this.found = found;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    left = found;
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
    return left.map(it -> it.state().isSameGameAs(onBoard) && holding(onBoard).isPresent())
        .orElse(true);
  }

  /**
   * Whether it is as it was found, and lacks some of these moves. Say that 1 4 2 is resumed and
   * played as 1 4 5. Undoing it all puts 1 4 2 back, and a redo then leads to 1 4 5 again.
   */
  boolean isAsFoundWithout(GameState now) {
    return left.equals(found)
        && found.filter(it -> !now.leadsTo(it.state()) && mayChange(it.state())).isPresent();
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
    if (mayChange(onBoard)) {
      if (left.isEmpty()) {
        next.ifPresent(room::add);
      } else {
        room.replace(name, onBoard, next);
      }
      left = next;
    }
  }
}
