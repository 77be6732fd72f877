package tictactoe.saving;

import static java.util.Comparator.comparingInt;

import java.nio.file.Files;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tictactoe.game.GameState;

/**
 * All that is known of where older releases kept unfinished games: in {@code last-game.json}, and
 * in 2.1.0 also in {@code unfinished-game.json}.
 *
 * <p>They are carried over while that second file is there, or the {@link WaitingRoom} is not.
 * After that, an unfinished last game has a file of its own, or has been forgotten or finished. A
 * run that is cut off in between leaves the next to do the rest.
 */
@Component
final class GameMigration {
  private static final String FILE = "unfinished-game.json";

  private final StateFolder folder;
  private final WaitingRoom room;
  private boolean fileRemains;

  GameMigration(StateFolder folder, WaitingRoom room) {
    this.folder = folder;
    this.room = room;
  }

  void carryOver() {
    Optional<GameState> kept = folder.read(FILE, SavedGame::parse);
    fileRemains = kept.isPresent();
    if (!fileRemains && room.exists()) {
      return;
    }
    Optional<GameState> last = folder.read(LastGame.FILE, SavedGame::parse);
    Instant lastPlayed = folder.timeOf(LastGame.FILE);
    // One command may have written both, and the last game is then the one for 'resume'.
    Instant keptSince = folder.timeOf(FILE).minusSeconds(1);
    Stream.concat(waitingSince(lastPlayed, last), waitingSince(keptSince, kept))
        .sorted(comparingInt(game -> -game.state().moves().size()))
        .forEach(this::admit);
  }

  /** Once the room has stored its games, this removes the old file. Returns whether it is gone. */
  boolean finish() {
    fileRemains = fileRemains && !folder.write(FILE, Files::deleteIfExists);
    return !fileRemains;
  }

  private static Stream<WaitingGame> waitingSince(Instant time, Optional<GameState> game) {
    return game.filter(GameState::isUnderWay).stream()
        .map(it -> new WaitingGame(WaitingRoom.newFile(), it, time));
  }

  /** Both files may have the same game, and after an undo one has more of it. */
  private void admit(WaitingGame old) {
    GameState game = old.state();
    if (room.latestFirst()
        .map(WaitingGame::state)
        .noneMatch(it -> game.isSameGameAs(it) && game.leadsTo(it))) {
      room.put(old);
    }
  }
}
