package tictactoe.reading.games;

import static java.util.Comparator.comparing;
import static tictactoe.reading.DataRecord.textOf;
import static tictactoe.reading.games.Starters.markUnder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.notation.MoveNotation;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.JsonReader;
import tictactoe.reading.JsonWalk;
import tictactoe.reading.ReadLog;
import tictactoe.reading.games.GameReader.NoGames;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeType;
import tools.jackson.databind.node.ObjectNode;

/** Reads the lists that a walk through JSON finds as deep as its best path, and any whole game. */
final class GameJsonReader implements JsonReader {
  private static final int SAMPLE = 500;
  private static final Set<String> OF_SAVED_GAME =
      Set.of("format", "rows", "columns", "inarow", "start");

  /** Keys that differ only in their numbers, as game1 and game2 do, are one path. */
  private static final Pattern NUMBER = Pattern.compile("\\d++");

  private final GameReader options;
  private final ReadLog<LoggedGame> log;
  private final MoveLists lists;
  private final GameMaker maker;
  private final List<String> keptKeys;
  private final List<String> sideKeys;
  private final List<String> moveKeys;
  private final List<DataRecord> sample = new ArrayList<>();
  private final Set<JsonNodeType> typesOfGames = EnumSet.noneOf(JsonNodeType.class);
  private @Nullable String bestPath;
  private boolean anyWhole;

  GameJsonReader(GameReader options, ReadLog<LoggedGame> log) {
    this.options = options;
    this.log = log;
    lists = new MoveLists(options);
    Starters starters = new Starters(options.starter().map(keys -> keys.names().get(0)), log);
    maker = new GameMaker(options, lists, starters, Column::names, log);
    keptKeys = keysOf(Stream.of(options.keep()));
    sideKeys = keysOf(Stream.of(options.keep(), options.game(), options.starter()));
    moveKeys = keysOf(Stream.of(options.move()));
  }

  void read(Lines text) {
    new JsonWalk(text, this, log).read();
    if (!sample.isEmpty()) {
      choosePath();
    }
    maker.finish();
  }

  @Override
  public Column key() {
    return options.place().orElse(GameReader.MOVES);
  }

  /** Under the key, four numbers could be one move: [player, row, column, time]. */
  @Override
  public boolean isRecord(JsonNode value, boolean underKey) {
    if (options.game().isPresent()) {
      return !DataRecord.pick(options.game().get(), value).isMissingNode();
    }
    int enough = value.path(0).isObject() ? 1 : underKey ? 5 : MoveNotation.SHORTEST_CLEAR_LIST;
    int size = value.isArray() ? value.size() : value.isObject() ? 0 : textOf(value).length();
    return size >= enough && lists.tryOut(value).legalMoves() >= enough;
  }

  @Override
  public boolean needs(String key, JsonNode value) {
    boolean saved = value.isValueNode() && OF_SAVED_GAME.contains(key);
    return saved
        || sideKeys.contains(key)
        || moveKeys.contains(key)
        || markUnder(key, value).isPresent();
  }

  @Override
  public boolean copies(String key) {
    return keptKeys.contains(key);
  }

  @Override
  public boolean inherits(String key, JsonNode value) {
    boolean mayTellStarter = options.starter().isEmpty() && Starters.mayGoBy(key);
    return sideKeys.contains(key) || (mayTellStarter && markUnder(key, value).isPresent());
  }

  @Override
  public void accept(DataRecord found) {
    JsonNode value = found.value();
    if (options.game().isPresent()) {
      maker.accept(found);
    } else if (bestPath == null) {
      sample.add(found);
      if (sample.size() == SAMPLE) {
        choosePath();
      }
    } else if (!isAmongGames(found, bestPath) && !lists.tryOut(value).isWhole()) {
      log.skip("other list");
    } else if (value.isNumber() && !(anyWhole && lists.tryOut(value).isList())) {
      log.fault(found.line(), "The number " + value + " may be a count, and is no list of moves.");
    } else if (found.own().has("format") && found.own().has("inarow")) {
      acceptSaved(found);
    } else {
      maker.accept(found);
    }
  }

  /** Games may be grouped, as in {"easy": [...], "hard": [...]}. */
  private boolean isAmongGames(DataRecord found, String pathOfGames) {
    return pathOf(found).equals(pathOfGames)
        || (depthOf(found.path()) == depthOf(pathOfGames) && isListOfMoves(found, pathOfGames));
  }

  /**
   * A text or a number may be other data, as in {"about": {"moves": "cells from 1"}} or {"stats":
   * {"moves": 452}}. So it must be an item of a list, or be a text that stands as the games do.
   */
  private boolean isListOfMoves(DataRecord found, String pathOfGames) {
    JsonNode value = found.value();
    boolean likeTheGames = typesOfGames.contains(value.getNodeType());
    if (isInListItem(found.path())) {
      return value.isArray() || value.isString() || likeTheGames;
    }
    return value.isArray() || (value.isString() && likeTheGames && !isInListItem(pathOfGames));
  }

  private void choosePath() {
    Map<String, List<Playout>> games = new LinkedHashMap<>();
    for (DataRecord found : sample) {
      games
          .computeIfAbsent(pathOf(found), any -> new ArrayList<>())
          .add(lists.tryOut(found.value()));
    }
    for (String outer : List.copyOf(games.keySet())) {
      dropPathsWithin(outer, games);
    }
    String best =
        Collections.max(games.entrySet(), comparing(it -> Playout.merit(it.getValue()))).getKey();
    List<Playout> its = games.getOrDefault(best, List.of());
    anyWhole = its.stream().anyMatch(Playout::isWhole);
    if (its.stream().noneMatch(Playout::isList)) {
      throw new NoGames("No game has three moves. " + GameReader.ONE_MOVE_EACH);
    }
    sample.stream()
        .filter(found -> pathOf(found).equals(best))
        .forEach(found -> typesOfGames.add(found.value().getNodeType()));
    // {"x": {"moves": [1, 2, 3]}, "o": {"moves": [4, 5]}} has no game. A group of games is a list.
    long asDeep = games.keySet().stream().filter(path -> depthOf(path) == depthOf(best)).count();
    if (!anyWhole && asDeep > 1 && !isInListItem(best)) {
      throw new NoGames(
          "There are two lists, and no whole game; give one, with both sides in turn.");
    }
    bestPath = best;
    sample.forEach(this::accept);
    sample.clear();
  }

  /**
   * What lies within games, as an engine's line does, must not push them aside. But one object with
   * moves may well hold the list of games, as in {"games": [...], "moves": [5, 1, 9]}.
   */
  private static void dropPathsWithin(String outer, Map<String, List<Playout>> games) {
    String object = objectOf(outer);
    long count = games.getOrDefault(outer, List.of()).stream().filter(Playout::isList).count();
    Predicate<String> within =
        path -> !object.isEmpty() && path.startsWith(object) && depthOf(path) > depthOf(outer);
    games
        .keySet()
        .removeIf(within.and(path -> count > (path.indexOf('[', object.length()) < 0 ? 0 : 1)));
  }

  private void acceptSaved(DataRecord found) {
    ObjectNode saved = found.own();
    String size = saved.path("rows") + "x" + saved.path("columns");
    JsonNode inARow = saved.path("inarow");
    if (textOf(saved.path("start")).matches("(?is).*[xo].*")) {
      log.fault(found.line(), "This saved game did not start from the empty board; 'load' it.");
    } else if (options.fromZero()
        || !size.equals(options.geometry().size())
        || inARow.asInt(0) != options.geometry().inARow()) {
      String flags = Excerpt.printable("--size " + size + " --in-a-row " + inARow);
      log.fault(found.line(), "This saved game needs " + flags + " first, and no --from-zero.");
    } else {
      // It names its starter only if that was O.
      saved.putIfAbsent("first", saved.stringNode("x"));
      maker.accept(found);
    }
  }

  private static String pathOf(DataRecord found) {
    return NUMBER.matcher(found.path()).replaceAll("");
  }

  private static boolean isInListItem(String path) {
    return objectOf(path).endsWith("[].");
  }

  /** As {@code .games[].} is of {@code .games[].moves}. */
  private static String objectOf(String path) {
    return path.substring(0, path.lastIndexOf('.') + 1);
  }

  private static long depthOf(String path) {
    return path.chars().filter(c -> c == '.').count();
  }

  private static List<String> keysOf(Stream<Optional<Column>> options) {
    return options.flatMap(Optional::stream).flatMap(column -> column.keys().stream()).toList();
  }
}
