package tictactoe.saving;

import static java.util.function.Predicate.not;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
      return room.latestFirst().filter(not(this::isOnBoard)).limit(most).toList();
    }
  }

  /**
   * Finds the file of a game that was just loaded, and returns the others from the same reading.
   */
  public List<WaitingGame> admitLoadedGame() {
    synchronized (folder) {
      List<WaitingGame> all = room.latestFirst().toList();
      files.put(game.state().origin().id(), fileAmong(all.stream(), game.state()));
      return all.stream().filter(not(this::isOnBoard)).toList();
    }
  }

  /** The same moves are not enough, as two games may have them. */
  public boolean isOnBoard(WaitingGame waiting) {
    return waiting.state().isSameGameAs(game.state())
        && find(game.state()).filter(own -> own.file().equals(waiting.file())).isPresent();
  }

  /** A game of this run as it waits, if its file has it just as it stands here. */
  public Optional<WaitingGame> find(GameState state) {
    synchronized (folder) {
      return fileOf(state).holding(state);
    }
  }

  /** Puts a game on the board. It keeps its file. */
  public void resume(WaitingGame waiting) {
    synchronized (folder) {
      game.resume(waiting.state());
      files.put(game.state().origin().id(), new GameFile(room, Optional.of(waiting)));
    }
  }

  /** Puts a game on the board as one whose file has gone, so it waits only if it is played on. */
  public void revisit(GameState ended) {
    resume(new WaitingGame(WaitingRoom.newFile(), ended, Instant.EPOCH));
  }

  /** Brings the files in line with what a command has done to the board. */
  void follow(GameState before, GameState now) {
    if (game.hasUndone(before.origin().id())) {
      // Undo took back a whole game, resume or load, so it is as if that had never come.
      fileOf(before).leaveAsFound(before);
    }
    // A game that has only just come onto the board has taken no step yet.
    GameState from = before.origin().id().equals(now.origin().id()) ? before : now;
    GameFile file = fileOf(now);
    boolean stored = file.follow(from, now);
    // If not, the file has another game or none: it was played on elsewhere, forgotten or put back.
    // Moves that are in no file then wait as a second game. A mere undo changes nothing.
    if (!stored && (game.hasJustMoved() || file.wasPutBackWithout(now))) {
      GameFile secondGame = new GameFile(room, Optional.empty());
      secondGame.follow(from, now);
      files.put(now.origin().id(), secondGame);
    }
  }

  /** A game that has no file yet may be waiting already only if {@code load} has brought it. */
  private GameFile fileOf(GameState state) {
    boolean mayWait = state.origin().loadedMoves().isPresent() && state.isUnderWay();
    return files.computeIfAbsent(
        state.origin().id(), id -> fileAmong(mayWait ? room.latestFirst() : Stream.empty(), state));
  }

  private GameFile fileAmong(Stream<WaitingGame> games, GameState state) {
    return new GameFile(room, games.filter(it -> it.state().isSameGameAs(state)).findFirst());
  }
}
