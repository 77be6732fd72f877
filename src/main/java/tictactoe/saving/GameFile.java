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

  /** What this prompt last read or wrote. It is empty while this prompt expects no file. */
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
  boolean follow(GameState from, GameState now) {
    if (now.isUnderWay()) {
      return change(from, Optional.of(new WaitingGame(name, now, Instant.now())));
    }
    // It is finished, and waits no more, or undo has taken every move, and it is put back as found.
    return change(from, now.board().verdict().isFinishedGame() ? Optional.empty() : found);
  }

  void leaveAsFound(GameState from) {
    change(from, found);
  }

  /**
   * Whether undo has put it back as found, which lacks some of these moves. Resume 1 4 2, play it
   * as 1 4 5 and undo it all: the file has 1 4 2 again, but redo leads to 1 4 5.
   */
  boolean wasPutBackWithout(GameState now) {
    return left.equals(found) && found.filter(it -> !now.leadsTo(it.state())).isPresent();
  }

  private boolean change(GameState from, Optional<WaitingGame> next) {
    if (left.isEmpty()) {
      next.ifPresent(room::add);
    } else if (left.get().state().isSameGameAs(from) && holding(from).isPresent()) {
      room.replace(name, from, next);
    } else {
      return false;
    }
    left = next;
    return true;
  }
}
