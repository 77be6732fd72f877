package tictactoe.files.games;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.files.records.Column;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.notation.Words;
import tictactoe.rules.Geometry;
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

  /** The value of a key in any letter case, or a list of the values of several. */
  static JsonNode valueOf(Column column, JsonNode object) {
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

  LoggedGame read(GameReader options) {
    String first = textOf(find(options.starter().orElse(GameReader.FIRST).text()));
    if (!objects.isEmpty() && objects.get(0).has("format") && objects.get(0).has("inARow")) {
      requireReplayable(objects.get(0), options.notation());
      first = objects.get(0).path("first").asString("x");
    }
    Map<String, Object> kept = new LinkedHashMap<>();
    options.keep().ifPresent(keep -> keep.names().forEach(name -> kept.put(name, find(name))));
    List<WrittenMove> written =
        moves.isArray()
            ? options
                .notation()
                .parse(moves.valueStream().map(item -> move(item, options)).toList())
            : options.notation().parse(textOf(moves));
    return options.game(line, written, first, kept);
  }

  private static String move(JsonNode item, GameReader options) {
    if (!item.isObject()) {
      return textOf(item);
    }
    JsonNode value =
        options.move().map(keys -> valueOf(keys, item)).orElse(MissingNode.getInstance());
    // Without its column, row 2 would be cell 2.
    boolean lacking =
        value.isMissingNode() || value.valueStream().anyMatch(part -> textOf(part).isBlank());
    if (options.move().isEmpty()) {
      throw new BadText(
          "The moves are objects, with the keys %s; say which give a move, as in --move row,col."
              .formatted(
                  Words.and(
                      item.propertyNames().stream().limit(KEYS_SHOWN).map(Excerpt::of).toList())));
    }
    return lacking ? item.toString() : textOf(value);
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
