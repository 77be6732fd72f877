package tictactoe.reading.games;

import static tictactoe.notation.MoveNotation.SHORTEST_CLEAR_LIST;
import static tictactoe.notation.MoveNotation.SHORTEST_WHOLE_GAME;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.files.Lines;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.JsonTokens;
import tictactoe.reading.ReadLog;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Streams a game from each object that has the key, at any depth, or else from each outer list. */
final class GameJsonReader {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Of a list's items, an object's keys, and the entries that wait, so that memory stays flat. */
  private static final int MOST_HELD = 1_000;

  private final GameReader options;
  private final Column key;
  private final JsonMoveLists lists;
  private final List<String> keys;

  /** Those that a game may take from an object around it. */
  private final List<String> sharedKeys;

  private final Set<String> neverKept;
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

  GameJsonReader(Lines text, GameReader options, ReadLog<LoggedGame> log) {
    this.options = options;
    this.log = log;
    key = options.column().orElse(GameReader.MOVES);
    lists = new JsonMoveLists(key, options);
    keys = key.keys();
    neverKept = new LinkedHashSet<>(options.keep().map(Column::names).orElse(List.of()));
    sharedKeys = new ArrayList<>(options.starter().orElse(GameReader.FIRST).keys());
    options.keep().map(Column::keys).ifPresent(sharedKeys::addAll);
    tokens = new JsonTokens(text);
  }

  void read() {
    tokens.forEachValue(this::outerValue, this::badLine);
    if (games == 0 && !keysSeen.isEmpty()) {
      log.fault(
          1,
          "No object has a list of moves under the key %s. Name the list's key with --column and, if its items are objects, their keys with --move. The keys are %s."
              .formatted(
                  Excerpt.of(key.text()), Words.and(keysSeen.stream().map(Excerpt::of).toList())));
    }
    held.forEach(entry -> entry.enter().run());
    if (log.records() > 0) {
      neverKept.forEach(
          name -> log.fault(1, "No game has the key " + Excerpt.of(name) + " to keep."));
    }
  }

  private void badLine(String cause) {
    long line = tokens.line();
    openObjects.clear();
    held.removeIf(entry -> entry.line() == line);
    holdFault(line, cause);
  }

  /** Beside objects, what stands outside them is other data, unless it is clearly a game. */
  private void outerValue(JsonParser parser) {
    long line = tokens.line();
    long before = games;
    JsonNode value = value(parser, SHORTEST_CLEAR_LIST);
    if (games == before
        && !value.isObject()
        && (keysSeen.isEmpty() || lists.isGame(value, SHORTEST_CLEAR_LIST))) {
      holdGame(line, value);
    }
  }

  /**
   * Reads any value, and holds the games in it.
   *
   * @param shortestGame a list with an item of so many moves is one of games; 0 if it cannot be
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
        ofGames =
            ofGames || (shortestGame > 0 && games == before && lists.isGame(item, shortestGame));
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
      if (keysSeen.size() < JsonRecord.KEYS_SHOWN) {
        keysSeen.add(name);
      }
      boolean someAreGone = games > gamesBefore && entries - entriesBefore > MOST_HELD;
      if (someAreGone && sharedKeys.contains(Column.plain(name))) {
        holdFault(tokens.line(), Excerpt.of(name) + " comes too late; put it above the games.");
      }
      // Here an item shorter than a whole game could be one move: [player, row, column, time].
      JsonNode value = value(parser, wanted ? SHORTEST_WHOLE_GAME : 0);
      if ((wanted || object.size() < MOST_HELD) && object.replace(name, value) != null && wanted) {
        holdFault(line, "The key " + Excerpt.of(key.text()) + " is given twice.");
      }
    }
    JsonNode moves = lists.movesOf(object, isMember);
    if (games == gamesBefore && moves.isMissingNode()) {
      boolean suspect = lists.seemsToHaveGame(object);
      hold(line, () -> enterKeyless(line, depth, suspect));
    } else if (games == gamesBefore || lists.isGame(moves, 1) || moves.path(0).isObject()) {
      // A record gives one game, so another list within it, as under "analysis", is dropped.
      if (games > gamesBefore) {
        dropSince(entriesBefore);
        hold(line, () -> log.skip("inner list"));
      }
      depthOfGames = depth;
      holdGame(lineOfMoves == 0 ? line : lineOfMoves, moves);
    } else if (lists.hasOneForEachSide(object)) {
      dropSince(entriesBefore);
      holdFault(line, "This record has two lists of moves; give one, with both sides in turn.");
    }
    return openObjects.pop();
  }

  private void holdGame(long line, JsonNode moves) {
    games++;
    JsonRecord json = new JsonRecord(line, moves, List.copyOf(openObjects));
    hold(
        line,
        () -> {
          try {
            LoggedGame game = json.toGame(options);
            neverKept.removeIf(name -> !(game.kept().get(name) instanceof MissingNode));
            log.record(game);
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

  private void dropSince(long serial) {
    while (!held.isEmpty() && held.getLast().serial() >= serial) {
      held.removeLast();
    }
  }

  private void holdFault(long line, String problem) {
    hold(line, () -> log.fault(line, problem));
  }

  private void hold(long line, Runnable enter) {
    held.addLast(new Entry(entries++, line, enter));
    if (held.size() > MOST_HELD) {
      held.removeFirst().enter().run();
    }
  }
}
