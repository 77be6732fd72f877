package tictactoe.files.games;

import static tictactoe.files.games.MoveNotation.SHORTEST_CLEAR_LIST;
import static tictactoe.files.games.MoveNotation.SHORTEST_WHOLE_GAME;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.files.records.Column;
import tictactoe.files.records.JsonTokens;
import tictactoe.files.records.LineBuffer;
import tictactoe.files.records.ReadLog;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Streams a game from each object that has the key, at any depth, or else from each outer list. */
final class GameJsonReader {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Of a list's items, an object's keys, and the entries that wait, so that memory stays flat. */
  private static final int MOST_HELD = 1_000;

  private final GameReader options;
  private final Column key;
  private final List<String> keys;
  private final ReadLog<LoggedGame> log;
  private final JsonTokens tokens;
  private final Deque<JsonNode> openObjects = new ArrayDeque<>();
  private final Set<String> keysSeen = new LinkedHashSet<>();

  /** What is found waits here, as its line may prove invalid, or its object a part of a record. */
  private final Deque<Entry> held = new ArrayDeque<>();

  private long entries;
  private long games;
  private int depthOfGames = -1;

  private record Entry(long serial, long line, Runnable enter) {}

  GameJsonReader(LineBuffer text, GameReader options, ReadLog<LoggedGame> log) {
    this.options = options;
    this.log = log;
    key = options.column().orElse(GameReader.MOVES);
    keys = key.keys();
    tokens = new JsonTokens(text);
  }

  void read() {
    tokens.forEachValue(this::outerValue, this::badLine);
    if (games == 0 && !keysSeen.isEmpty()) {
      log.fault(
          1,
          "No object has moves under the key %s; name one of %s with --column, or with --move if each object is a move."
              .formatted(
                  Excerpt.of(key.text()),
                  Words.or(
                      keysSeen.stream().limit(JsonRecord.KEYS_SHOWN).map(Excerpt::of).toList())));
    }
    for (String name : options.keep().map(Column::names).orElse(List.of())) {
      if (games > 0
          && keysSeen.size() < MOST_HELD
          && keysSeen.stream().noneMatch(name::equalsIgnoreCase)) {
        throw new Refusal("No object has the key " + Excerpt.of(name) + " to keep.");
      }
    }
    held.forEach(entry -> entry.enter().run());
  }

  private void badLine(String cause) {
    long line = tokens.line();
    openObjects.clear();
    held.removeIf(entry -> entry.line() == line);
    hold(line, () -> log.fault(line, cause));
  }

  /** Beside objects, what stands outside them is other data, unless it is clearly a game. */
  private void outerValue(JsonParser parser) {
    long line = tokens.line();
    long before = games;
    JsonNode value = value(parser, SHORTEST_CLEAR_LIST);
    if (games == before
        && !value.isObject()
        && (keysSeen.isEmpty() || isGame(value, SHORTEST_CLEAR_LIST))) {
      holdGame(line, value);
    }
  }

  /**
   * Reads any value, and holds the games in it.
   *
   * @param shortestGame if this is a list that may be one of games, how long an item shows that
   */
  private JsonNode value(JsonParser parser, int shortestGame) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> list(parser, shortestGame);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          parser.isNaN() ? NODES.nullNode() : NODES.numberNode(parser.getDecimalValue());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      case VALUE_NULL -> NODES.nullNode();
      default -> NODES.stringNode(parser.getString());
    };
  }

  /** A list of games is held game by game, and comes back as missing. */
  private JsonNode list(JsonParser parser, int shortestGame) {
    ArrayNode items = NODES.arrayNode();
    List<Long> lines = new ArrayList<>();
    boolean ofGames = false;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      long line = tokens.line();
      long before = games;
      JsonNode item = value(parser, 0);
      if (items.size() < MOST_HELD) {
        items.add(item);
        lines.add(line);
        ofGames = ofGames || (shortestGame > 0 && games == before && isGame(item, shortestGame));
      }
      for (; ofGames && !items.isEmpty(); lines.remove(0)) {
        holdGame(lines.get(0), items.remove(0));
      }
    }
    return ofGames ? NODES.missingNode() : items;
  }

  private JsonNode object(JsonParser parser) {
    long line = tokens.line();
    int depth = parser.streamReadContext().getNestingDepth();
    boolean isMember = parser.streamReadContext().getParent().inObject();
    long entriesBefore = entries;
    long gamesBefore = games;
    ObjectNode object = NODES.objectNode();
    openObjects.push(object);
    long lineOfMoves = 0;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      boolean wanted = keys.contains(Column.plain(name));
      lineOfMoves = wanted && lineOfMoves == 0 ? tokens.line() : lineOfMoves;
      if (keysSeen.size() < MOST_HELD) {
        keysSeen.add(name);
      }
      // Here an item shorter than a whole game could be one move: [player, row, column, time].
      JsonNode value = value(parser, wanted ? SHORTEST_WHOLE_GAME : 0);
      if ((wanted || object.size() < MOST_HELD) && object.replace(name, value) != null && wanted) {
        hold(line, () -> log.fault(line, "The key " + Excerpt.of(key.text()) + " is given twice."));
      }
    }
    JsonNode moves = JsonRecord.valueOf(key, object);
    JsonNode usual = JsonRecord.valueOf(GameReader.MOVES, object);
    if (moves.isMissingNode() && isOneMove(JsonRecord.valueOf(key, usual.path(0)))) {
      // --column names the keys of this record's moves. Reading the moves themselves says so.
      moves = usual;
    }
    if (!moves.isMissingNode()
        && !isCount(moves, object, isMember)
        && (games == gamesBefore || !moves.isObject())) {
      // A record gives one game, so what was found within it, such as "stats", is dropped.
      while (!held.isEmpty() && held.getLast().serial() >= entriesBefore && games > gamesBefore) {
        held.removeLast();
      }
      depthOfGames = depth;
      holdGame(lineOfMoves == 0 ? line : lineOfMoves, moves);
    } else if (games == gamesBefore) {
      boolean suspect =
          moves.isNumber()
              || object
                  .valueStream()
                  .anyMatch(value -> value.isArray() && isGame(value, SHORTEST_CLEAR_LIST));
      hold(line, () -> enterKeyless(line, depth, suspect));
    }
    return openObjects.pop();
  }

  /** 14253 may be a game, but not in {@code "stats": {...}}, nor beside a list of records. */
  private boolean isCount(JsonNode moves, JsonNode object, boolean isMember) {
    return moves.isNumber()
        && (!isGame(moves, SHORTEST_CLEAR_LIST)
            || object.valueStream().anyMatch(value -> value.path(0).isObject())
            || (isMember && options.column().isEmpty()));
  }

  private boolean isOneMove(JsonNode value) {
    return !value.isMissingNode() && !isGame(value, SHORTEST_WHOLE_GAME);
  }

  private boolean isGame(JsonNode value, int shortest) {
    List<String> items =
        value.isArray()
            ? value.valueStream().map(JsonRecord::textOf).toList()
            : List.of(JsonRecord.textOf(value));
    return (options.move().isPresent() && value.path(0).isObject())
        || options.notation().countCells(items) >= shortest;
  }

  private void holdGame(long line, JsonNode moves) {
    games++;
    JsonRecord game = new JsonRecord(line, moves, List.copyOf(openObjects));
    hold(
        line,
        () -> {
          try {
            log.record(game.read(options));
          } catch (BadText noGame) {
            log.fault(line, noGame.getMessage());
          }
        });
  }

  private void enterKeyless(long line, int depth, boolean suspect) {
    if (depth == depthOfGames && suspect) {
      log.fault(
          line, "This object has no list of moves under the key " + Excerpt.of(key.text()) + ".");
    } else if (depth == depthOfGames) {
      log.skip("keyless object");
    }
  }

  private void hold(long line, Runnable enter) {
    held.addLast(new Entry(entries++, line, enter));
    if (held.size() > MOST_HELD) {
      held.removeFirst().enter().run();
    }
  }
}
