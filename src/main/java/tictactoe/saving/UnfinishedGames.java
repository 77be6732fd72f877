package tictactoe.saving;

import java.time.Instant;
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
  private final Map<GameId, Place> places = new HashMap<>();

  /**
   * Where a game of this run is kept.
   *
   * @param longer if it was loaded from an earlier save of a waiting game, the file of that game
   */
  private record Place(GameFile own, Optional<GameFile> longer) {}

  UnfinishedGames(StateFolder folder, WaitingRoom room, Game game) {
    this.folder = folder;
    this.room = room;
    this.game = game;
  }

  /** The latest of them, from the one for {@code resume} on, and without that on the board. */
  public List<WaitingGame> waiting(int most) {
    synchronized (folder) {
      return room.latestFirst().filter(it -> !isOnBoard(it.file())).limit(most).toList();
    }
  }

  public List<WaitingGame> waiting() {
    return waiting(Integer.MAX_VALUE);
  }

  /** Whether a game that has just left the board waits as it stood. */
  public boolean waits(GameState left) {
    synchronized (folder) {
      GameFile file = placeOf(left).own();
      return file.holds(left) && !file.name().equals(placeOf(game.state()).own().name());
    }
  }

  /** Puts a game on the board. It keeps its file. */
  public void resume(WaitingGame waiting) {
    synchronized (folder) {
      game.resume(waiting.state());
      places.put(game.state().origin().id(), placeIn(Optional.of(waiting)));
    }
  }

  /** Puts a game on the board that has no file any more, and gets one only if it is played on. */
  public void revisit(GameState ended) {
    resume(new WaitingGame(WaitingRoom.newFile(), ended, Instant.now()));
  }

  public void forget(WaitingGame waiting) {
    synchronized (folder) {
      room.remove(waiting.file());
    }
  }

  /** Brings the files in line with what a command has done to the game. */
  void follow(GameState before, GameState now) {
    if (game.hasUndone(before.origin().id())) {
      placeOf(before).own().restore();
      placeOf(before).longer().ifPresent(GameFile::restore);
    }
    Place place = placeOf(now);
    if (now.isPlayedOnFrom(before) && place.own().isGone()) {
      place = new Place(new GameFile(room, Optional.empty()), place.longer());
      places.put(now.origin().id(), place);
    }
    keep(now, place);
  }

  /**
   * Say that 1 4 2 5 waits, and its save 1 4 is loaded. Up to 1 4 2, the longer game holds all that
   * there is to keep. At 1 4 9 both wait. At 1 4 2 5, or at any finish, its wait ends.
   */
  private static void keep(GameState now, Place place) {
    Optional<GameState> longer = place.longer().flatMap(GameFile::found);
    boolean finished = now.board().verdict().isFinishedGame();
    boolean caughtUp = longer.filter(it -> it.leadsTo(now)).isPresent();
    boolean behind = !caughtUp && longer.filter(now::leadsTo).isPresent();
    if (finished) {
      place.own().remove();
    } else if (now.isUnderWay() && !behind) {
      place.own().write(now);
    } else {
      place.own().restore();
    }
    place.longer().ifPresent(finished || caughtUp ? GameFile::remove : GameFile::restore);
  }

  private Place placeOf(GameState state) {
    return places.computeIfAbsent(state.origin().id(), id -> findPlace(state));
  }

  /** Only a game that {@code load} has brought may be waiting already. */
  private Place findPlace(GameState state) {
    boolean loaded = state.origin().loadedMoves().isPresent() && state.isUnderWay();
    Optional<WaitingGame> same =
        loaded
            ? room.latestFirst().filter(it -> state.isSameGameAs(it.state())).findFirst()
            : Optional.empty();
    return same.filter(it -> !it.state().leadsTo(state)).isPresent()
        ? new Place(new GameFile(room, Optional.empty()), Optional.of(new GameFile(room, same)))
        : placeIn(same);
  }

  private Place placeIn(Optional<WaitingGame> found) {
    return new Place(new GameFile(room, found), Optional.empty());
  }

  private boolean isOnBoard(String file) {
    GameFile own = placeOf(game.state()).own();
    return own.name().equals(file) && own.holds(game.state());
  }
}
