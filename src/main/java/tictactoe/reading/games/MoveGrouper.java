package tictactoe.reading.games;

import static java.util.stream.Collectors.joining;
import static tictactoe.reading.DataRecord.textOf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import tictactoe.notation.Excerpt;
import tictactoe.reading.DataRecord;
import tictactoe.reading.ReadLog;
import tictactoe.reading.Table;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Gathers records of one move each into games, by the value that {@code --game} names. */
final class MoveGrouper {
  private static final int IDS_REMEMBERED = 10_000;
  private static final String SORT =
      "the games are mixed: sort the rows by game, and then by move.";

  private final List<String> names;
  private final ReadLog<?> log;
  private final BiConsumer<DataRecord, JsonNode> onGame;
  private final Set<String> ids = new LinkedHashSet<>();

  /** The first games wait here, as later rows may show that they are only parts. */
  private final Deque<Game> games = new ArrayDeque<>();

  private long faultsSeen;
  private boolean sampled;
  private boolean mixed;

  private static final class Game {
    final ArrayNode moves = JsonNodeFactory.instance.arrayNode();
    final ArrayNode details = JsonNodeFactory.instance.arrayNode();
    List<ObjectNode> lastScopes = List.of();
    String id = "";
    long line;
    boolean besideBadRow;
  }

  /** A game is handed on as one record, with a list of what stands beside each move. */
  MoveGrouper(List<String> names, ReadLog<?> log, BiConsumer<DataRecord, JsonNode> onGame) {
    this.names = names;
    this.log = log;
    this.onGame = onGame;
  }

  void accept(DataRecord move) {
    String id = names.stream().map(name -> textOf(move.get(name)).strip()).collect(joining(" "));
    if (id.isBlank()) {
      log.fault(move.line(), "This move has no " + Excerpt.of(names.get(0)) + " to tell its game.");
      return;
    }
    // A row that could not be read may belong to the game before it, or to the one after.
    boolean afterBadRow = noteBadRow();
    if (!mixed && (games.isEmpty() || !games.getLast().id.equals(id))) {
      start(id, move.line());
    }
    Game game = games.peekLast();
    if (game != null && game.moves.size() <= Geometry.MAX_CELLS) {
      game.besideBadRow |= afterBadRow;
      game.lastScopes = move.scopes();
      game.moves.add(move.value());
      if (game.details.size() < 2) {
        game.details.add(move.own());
      }
    }
    faultsSeen = log.faults();
  }

  /** Hands on the games so far, the last of which must have ended. */
  void finish() {
    noteBadRow();
    if (!sampled && !games.isEmpty() && games.stream().allMatch(game -> game.moves.size() < 3)) {
      throw new Refusal("No game has three moves. Either --game is wrong, or " + SORT);
    }
    sampled = true;
    for (Game game; (game = games.poll()) != null; ) {
      if (game.besideBadRow) {
        log.fault(game.line, "This game may lack a move, as a row in it or beside it is bad.");
      } else {
        onGame.accept(new DataRecord(game.line, "", game.moves, game.lastScopes), game.details);
      }
    }
  }

  private void start(String id, long line) {
    mixed = !ids.add(id);
    if (sampled || games.size() == Table.SAMPLE) {
      finish();
    }
    if (mixed) {
      log.stop(line, "Game " + Excerpt.of(id) + " comes back, so " + SORT);
      return;
    }
    if (ids.size() > IDS_REMEMBERED) {
      ids.remove(ids.iterator().next());
    }
    games.add(new Game());
    games.getLast().id = id;
    games.getLast().line = line;
  }

  private boolean noteBadRow() {
    boolean bad = log.faults() > faultsSeen;
    if (bad && !games.isEmpty()) {
      games.getLast().besideBadRow = true;
    }
    return bad;
  }
}
