package tictactoe.reading.games;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;

/**
 * The JSON of one game.
 *
 * @param objects the one that holds the moves, and then those around it
 */
record JsonRecord(long line, JsonNode moves, List<JsonNode> objects) {
  static final int KEYS_SHOWN = 12;
  private static final String MARK = "(?i)\\s*[xo]\\s*";

  /** The value of a key in any letter case, or a list of the values of several. */
  static JsonNode lookUp(Column column, JsonNode object) {
    JsonNode whole = field(column.text(), object);
    if (!whole.isMissingNode() || column.names().size() == 1) {
      return whole;
    }
    ArrayNode values = JsonNodeFactory.instance.arrayNode();
    column.names().forEach(name -> values.add(field(name, object)));
    return values.valueStream().allMatch(JsonNode::isMissingNode) ? whole : values;
  }

  /** As the notation reads it: {@code [2, 2]} is {@code (2,2)}. */
  static String textOf(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().map(JsonRecord::textOf).collect(joining(",", "(", ")"));
    }
    return value.isObject() ? "{...}" : value.asString("");
  }

  LoggedGame toGame(GameReader options) {
    String starterKey = options.starter().orElse(GameReader.FIRST).text();
    String first = textOf(find(starterKey));
    if (options.starter().isPresent() && find(starterKey).isMissingNode()) {
      throw new BadText("There is no key " + Excerpt.of(starterKey) + " to say who started.");
    }
    if (!objects.isEmpty() && objects.get(0).has("format") && objects.get(0).has("inARow")) {
      requireReplayable(objects.get(0), options.notation());
      first = objects.get(0).path("first").asString("x");
    }
    Map<String, Object> kept = new LinkedHashMap<>();
    options.keep().ifPresent(keep -> keep.names().forEach(name -> kept.put(name, find(name))));
    LoggedGame game = options.game(line, readMoves(options), first, kept);
    if (first.isEmpty() && !game.moves().isEmpty() && game.moves().get(0).mark().isEmpty()) {
      requireNoOtherStarter(game.starter());
    }
    return game;
  }

  private List<WrittenMove> readMoves(GameReader options) {
    if (!moves.isArray()) {
      return options.notation().parse(textOf(moves));
    }
    JsonNode opening = moves.path(0);
    if (opening.isObject() && options.move().flatMap(keys -> moveIn(opening, keys)).isEmpty()) {
      List<String> keys =
          opening.propertyNames().stream().limit(KEYS_SHOWN).map(Excerpt::of).toList();
      throw new BadText(
          "The moves are objects, with the keys %s. Give --move those that hold the mark, x or o, and the cell, as in --move player,row,col."
              .formatted(Words.and(keys)));
    }
    Function<JsonNode, String> text =
        item ->
            item.isObject()
                ? options.move().flatMap(keys -> moveIn(item, keys)).orElseGet(item::toString)
                : textOf(item);
    return options.notation().parse(moves.valueStream().map(text).toList());
  }

  /** All of the move or nothing: row 2 alone would be cell 2, and player 1 would be row 1. */
  private static Optional<String> moveIn(JsonNode object, Column keys) {
    boolean whole =
        keys.names().stream()
            .allMatch(
                key ->
                    textOf(field(key, object))
                        .matches(key.equalsIgnoreCase("player") ? MARK : "(?s).*\\S.*"));
    return Optional.of(textOf(lookUp(keys, object))).filter(any -> whole);
  }

  /** With {@code --move row,col}, a key that was left out may show that O made the first move. */
  private void requireNoOtherStarter(Mark assumed) {
    for (String key : moves.path(0).propertyNames()) {
      if (textOf(moves.path(0).path(key)).equalsIgnoreCase(assumed.other().symbol())
          && textOf(moves.path(1).path(key)).equalsIgnoreCase(assumed.symbol())) {
        throw new BadText(
            "By the key %s, %s started; put that key first in --move."
                .formatted(Excerpt.of(key), assumed.other()));
      }
    }
  }

  private static void requireReplayable(JsonNode saved, MoveNotation notation) {
    Geometry geometry = notation.geometry();
    String size = textOf(saved.path("rows")) + "x" + textOf(saved.path("columns"));
    String inARow = textOf(saved.path("inARow"));
    if (!size.equals(geometry.size()) || !inARow.equals(Integer.toString(geometry.inARow()))) {
      throw new BadText(
          Excerpt.printable(
              "This saved game needs --size %s --in-a-row %s before the command."
                  .formatted(size, inARow)));
    }
    if (textOf(saved.path("start")).matches("(?is).*[xo].*")) {
      throw new BadText(
          "This saved game did not start from the empty board; 'load' and 'review' it.");
    }
    if (notation.fromZero()) {
      throw new BadText("A saved game counts its cells from 1; drop --from-zero.");
    }
  }

  private JsonNode find(String key) {
    return objects.stream()
        .map(object -> field(key, object))
        .filter(value -> !value.isMissingNode())
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private static JsonNode field(String key, JsonNode object) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (field.getKey().strip().equalsIgnoreCase(key)) {
        return field.getValue();
      }
    }
    return MissingNode.getInstance();
  }
}
