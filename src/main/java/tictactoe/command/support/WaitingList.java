package tictactoe.command.support;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.notation.BadText;
import tictactoe.notation.ListNumber;
import tictactoe.notation.ListNumbers;
import tictactoe.rules.Refusal;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;
import tictactoe.saving.WaitingRoom;

/**
 * The waiting games as this prompt last listed them. A number stays with its game while others come
 * and go, so after "--forget 1" the game that the screen shows as 2 is still 2.
 */
@Component
public final class WaitingList {
  private static final String LIST_ANEW = "'resume --list' shows the games as they are now.";

  private final Game game;
  private final UnfinishedGames unfinished;
  private final WaitingRoom room;

  /** None until a list, or a --forget, has fixed the numbers. */
  private @Nullable List<WaitingGame> shown;

  /** What each --forget dropped, the latest first. */
  private final Deque<List<WaitingGame>> forgotten = new ArrayDeque<>();

  WaitingList(Game game, UnfinishedGames unfinished, WaitingRoom room) {
    this.game = game;
    this.unfinished = unfinished;
    this.room = room;
  }

  /** Numbers the games anew, from the latest. */
  public NavigableMap<Integer, WaitingGame> list() {
    List<WaitingGame> games = unfinished.waiting(Integer.MAX_VALUE);
    if (!game.isTryingOut()) {
      shown = games;
    }
    NavigableMap<Integer, WaitingGame> numbered = new TreeMap<>();
    games.forEach(waiting -> numbered.put(numbered.size() + 1, waiting));
    return numbered;
  }

  /** The game of that number, as it stands now. */
  public WaitingGame find(ListNumber number) {
    WaitingGame listed =
        number
            .in(firstListed(number.value()))
            .orElseThrow(() -> BadText.isNot(number.text(), "a number in the list", numbers()));
    return room.find(listed.file())
        .orElseThrow(
            () ->
                new Refusal(
                    "Game %s waits no more; %s".formatted(number.value(), wayBackTo(listed))));
  }

  /** Drops all of those games, or none. Returns them by their numbers. */
  public NavigableMap<Integer, WaitingGame> forget(ListNumbers numbers) {
    List<WaitingGame> listed = firstListed(Integer.MAX_VALUE);
    NavigableMap<Integer, WaitingGame> dropped = new TreeMap<>();
    for (int number : numbers.upTo(listed.size(), this::notInTheList)) {
      WaitingGame then = listed.get(number - 1);
      WaitingGame now = room.find(then.file()).orElseThrow(() -> keepAll(number, "waits no more"));
      if (unfinished.isOnBoard(now)) {
        throw keepAll(number, "is on the board");
      }
      if (!now.state().isSameGameAs(then.state())) {
        throw keepAll(number, "has been played on since the list");
      }
      dropped.put(number, now);
    }
    if (!game.isTryingOut()) {
      shown = listed;
      forgotten.push(List.copyOf(dropped.values()));
      room.forget(forgotten.element());
    }
    return dropped;
  }

  /** Takes back the latest {@link #forget} that still stands, and returns its games. */
  public List<WaitingGame> restore() {
    if (!canRestore()) {
      throw new Refusal(
          "There is nothing to restore; it only takes back a --forget at this prompt.");
    }
    List<WaitingGame> games = forgotten.element();
    if (!game.isTryingOut()) {
      room.restore(forgotten.pop());
    }
    return games;
  }

  public boolean canRestore() {
    return !forgotten.isEmpty();
  }

  /** The first few numbers whose games still wait. */
  List<Integer> numbersInUse(int most) {
    List<WaitingGame> listed = firstListed(most);
    return IntStream.rangeClosed(1, listed.size())
        .filter(number -> room.find(listed.get(number - 1).file()).isPresent())
        .limit(most)
        .boxed()
        .toList();
  }

  /** Before any list, only as many games are read as are needed. */
  private List<WaitingGame> firstListed(int needed) {
    return shown == null ? unfinished.waiting(needed) : shown;
  }

  private String wayBackTo(WaitingGame gone) {
    int times = 0;
    for (List<WaitingGame> games : forgotten) {
      times++;
      if (games.stream().anyMatch(it -> it.file().equals(gone.file()))) {
        String often = times == 1 ? "" : ", typed " + times + " times,";
        return "'resume --restore'" + often + " brings it back.";
      }
    }
    return LIST_ANEW;
  }

  private BadText notInTheList(String part) {
    String what = part.contains("-") ? "a range in the list" : "a number in the list";
    return BadText.isNot(part, what + ", so no game is forgotten", numbers());
  }

  private static Refusal keepAll(int number, String cause) {
    return new Refusal("Game %s %s, so none is forgotten; %s".formatted(number, cause, LIST_ANEW));
  }

  private String numbers() {
    int count = firstListed(Integer.MAX_VALUE).size();
    String use = count == 1 ? "it has only number 1" : "use 1 to " + count;
    return (count == 0 ? "it is empty" : use) + ", or see 'resume --list'";
  }
}
