package tictactoe.reading.games;

import static java.util.stream.Collectors.joining;
import static tictactoe.reading.DataRecord.textOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import tictactoe.notation.Excerpt;
import tictactoe.reading.DataRecord;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Table;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Gathers records of one move each into games, by the value that {@code --game} names. */
final class MoveGrouper {
  private static final int IDS_REMEMBERED = 10_000;
  private static final String SORT = "the games are mixed: sort the rows by game, then by move.";
  private static final JsonNode LOST_MOVE = JsonNodeFactory.instance.stringNode("a row not read");

  private final List<String> names;
  private final ReadLog<?> log;
  private final Consumer<List<DataRecord>> onGame;
  private final Set<String> ids = new LinkedHashSet<>();

  /** The first games wait here, as later rows may show that they are only parts. */
  private final Deque<List<DataRecord>> games = new ArrayDeque<>();

  private String id = "";
  private long faultsSeen;
  private boolean sampled;
  private boolean mixed;

  MoveGrouper(List<String> names, ReadLog<?> log, Consumer<List<DataRecord>> onGame) {
    this.names = names;
    this.log = log;
    this.onGame = onGame;
  }

  void accept(DataRecord move) {
    String its = names.stream().map(name -> textOf(move.get(name)).strip()).collect(joining(" "));
    if (its.isBlank()) {
      log.fault(move.line(), "This move has no " + Excerpt.of(names.get(0)) + " to tell its game.");
      return;
    }
    boolean afterBadRow = log.faults() > faultsSeen;
    if (!mixed && !its.equals(id)) {
      start(its, move.line());
    }
    faultsSeen = log.faults();
    if (!mixed && games.getLast().size() <= Geometry.MAX_CELLS) {
      // That row may have been this game's, and without it each side would get the other's moves.
      JsonNode value = afterBadRow ? LOST_MOVE : move.value();
      games.getLast().add(new DataRecord(move.line(), "", value, move.scopes()));
    }
  }

  /** Hands on the games so far, the last of which must have ended. */
  void finish() {
    if (!sampled && !games.isEmpty() && games.stream().allMatch(game -> game.size() < 3)) {
      throw new Refusal("No game has three moves. Either --game is wrong, or " + SORT);
    }
    sampled = true;
    games.forEach(onGame);
    games.clear();
  }

  private void start(String next, long line) {
    id = next;
    mixed = !ids.add(id);
    if (sampled || games.size() == Table.SAMPLE) {
      finish();
    }
    if (mixed) {
      log.stop(line, "Game " + Excerpt.of(id) + " comes back, so " + SORT);
    } else {
      games.add(new ArrayList<>());
    }
    if (ids.size() > IDS_REMEMBERED) {
      ids.remove(ids.iterator().next());
    }
  }
}
