package tictactoe.reading;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A row of a table, or what JSON has under a key.
 *
 * @param path the keys that lead to it in JSON, as in {@code games[].moves}
 * @param value what holds the board or the moves: a list, if it comes from several columns or keys
 * @param scopes the values beside it by name, and then those of each object around it
 */
public record DataRecord(long line, String path, JsonNode value, List<ObjectNode> scopes) {
  /**
   * An object's value for a key, or a list of its values for several, with "?" for one it lacks.
   */
  public static JsonNode pick(Column keys, JsonNode object) {
    JsonNode whole = object.path(Column.plain(keys.text()));
    if (!whole.isMissingNode() || !keys.text().contains(",")) {
      return whole;
    }
    List<JsonNode> values =
        keys.names().stream().map(key -> object.path(Column.plain(key))).toList();
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    values.forEach(value -> list.add(value.isMissingNode() ? list.stringNode("?") : value));
    return values.stream().allMatch(JsonNode::isMissingNode) ? whole : list;
  }

  /** As the notations read it: {@code [2, 2]} is {@code (2,2)}. */
  public static String textOf(JsonNode value) {
    if (value.isArray()) {
      return "(" + String.join(",", itemsOf(value)) + ")";
    }
    return value.isObject() ? "{...}" : value.isNull() ? "null" : value.asString("");
  }

  /** The text of each item of a list, or of any other value alone. */
  public static List<String> itemsOf(JsonNode value) {
    return value.isArray()
        ? value.valueStream().map(DataRecord::textOf).toList()
        : List.of(textOf(value));
  }

  /** The values that stand right beside it. */
  public ObjectNode own() {
    return scopes.isEmpty() ? JsonNodeFactory.instance.objectNode() : scopes.get(0);
  }

  /** The nearest value of this name, in any letter case, or a missing node. */
  public JsonNode get(String name) {
    String key = Column.plain(name);
    return scopes.stream().filter(scope -> scope.has(key)).findFirst().orElse(own()).path(key);
  }
}
