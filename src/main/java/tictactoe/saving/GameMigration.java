package tictactoe.saving;

import static java.util.Comparator.comparingInt;

import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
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
  private boolean underWay;
  private boolean hasFile;

  GameMigration(StateFolder folder, WaitingRoom room) {
    this.folder = folder;
    this.room = room;
  }

  void carryOver() {
    Optional<GameState> kept = folder.read(FILE, SavedGame::parse);
    hasFile = kept.isPresent();
    if (!hasFile && room.exists()) {
      return;
    }
    Optional<GameState> last = folder.read(LastGame.FILE, SavedGame::parse);
    Instant lastPlayed = folder.timeOf(LastGame.FILE);
    // One command may have written both, and the last game is then the one for 'resume'.
    Instant keptSince = folder.timeOf(FILE).minusSeconds(1);
    List<WaitingGame> old =
        Stream.concat(waitingSince(lastPlayed, last), waitingSince(keptSince, kept)).toList();
    // Both files may have the same game, and after an undo one has more of it. That goes first.
    old.stream().sorted(comparingInt(game -> -game.state().moves().size())).forEach(this::admit);
    underWay = hasFile || !old.isEmpty();
  }

  /** Once the room has stored the games, this removes the old file. Returns whether all is done. */
  boolean finish() {
    if (underWay && room.store() && (!hasFile || folder.write(FILE, Files::deleteIfExists))) {
      underWay = false;
    }
    return !underWay;
  }

  /** Its file is named after its content, so two prompts that start together write the same one. */
  private static Stream<WaitingGame> waitingSince(Instant time, Optional<GameState> game) {
    return game.filter(GameState::isUnderWay).stream()
        .map(
            it ->
                new WaitingGame(
                    WaitingRoom.fileFor(SavedGame.asKept(it).toString().hashCode()), it, time));
  }

  private void admit(WaitingGame old) {
    boolean waitsAlready =
        room.latestFirst()
            .anyMatch(it -> it.file().equals(old.file()) || goesOnIn(old.state(), it.state()));
    if (!waitsAlready) {
      room.add(old);
    }
  }

  /** A seed that is not unique serves many games, so then only the same moves show it. */
  private static boolean goesOnIn(GameState game, GameState other) {
    return game.settings().seed().isUnique() ? game.leadsTo(other) : game.isSameGameAs(other);
  }
}
