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

  /** What it held before this game came onto the board. For a new game, that is nothing. */
  private final Optional<WaitingGame> found;

  /** What this prompt last read or wrote. It is empty before the first move, and at a finish. */
  private Optional<WaitingGame> left;

  GameFile(WaitingRoom room, Optional<WaitingGame> found) {
    this.room = room;
    this.found = found;
    name = found.map(WaitingGame::file).orElseGet(WaitingRoom::newFile);
    left = found;
  }

  /** What waits in it, if that is this very game. */
  Optional<WaitingGame> holding(GameState state) {
    return room.find(name).filter(waiting -> waiting.state().isSameGameAs(state));
  }

  /** Stores a step of the game, unless the file has gone its own way. Returns whether it did. */
  boolean follow(GameState onBoard, GameState now) {
    if (now.isUnderWay()) {
      return change(onBoard, Optional.of(new WaitingGame(name, now, Instant.now())));
    }
    return change(onBoard, now.board().verdict().isFinishedGame() ? Optional.empty() : found);
  }

  void leaveAsFound(GameState onBoard) {
    change(onBoard, found);
  }

  /**
   * Say that 1 4 2 is resumed and played as 1 4 5. Undoing it all puts 1 4 2 back, which lacks the
   * 5 that a redo then brings.
   */
  boolean lacksRedoneMoves(GameState now) {
    return left.equals(found) && found.filter(it -> !now.leadsTo(it.state())).isPresent();
  }

  private boolean change(GameState onBoard, Optional<WaitingGame> next) {
    if (left.isEmpty()) {
      next.ifPresent(room::add);
    } else if (left.get().state().isSameGameAs(onBoard) && holding(onBoard).isPresent()) {
      room.replace(name, onBoard, next);
    } else {
      return false;
    }
    left = next;
    return true;
  }
}
