package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The fields of a JSON object, read with no coercion, and with refusals that name the field. */
final class JsonFields {
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private final JsonNode object;
  private final Set<String> unread;

  private JsonFields(JsonNode object) {
    this.object = object;
    this.unread = new LinkedHashSet<>(object.propertyNames());
  }

  static JsonFields parse(byte[] content) {
    JsonNode root;
    try {
      root = MAPPER.readTree(content);
    } catch (JacksonException e) {
      String text = new String(content, UTF_8);
      if (text.contains("{") && !text.contains("}")) {
        throw new Refusal("it is cut short, in the middle of its JSON");
      }
      TokenStreamLocation at = e.getLocation();
      String where = at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr();
      boolean twice = String.valueOf(e.getOriginalMessage()).startsWith("Duplicate");
      throw new Refusal((twice ? "a field is given twice" : "it is not valid JSON") + where);
    }
    if (!root.isObject()) {
      throw new Refusal(
          root.isMissingNode() ? "it is empty" : "it is not a JSON object, as 'save' writes");
    }
    return new JsonFields(root);
  }

  int integer(String name) {
    return field(name, JsonNode::isInt, "a small whole number").intValue();
  }

  int count(String name) {
    return field(name, value -> value.isInt() && value.intValue() >= 0, "a count").intValue();
  }

  long wholeNumber(String name) {
    return field(name, value -> value.isInt() || value.isLong(), "a whole number").longValue();
  }

  boolean flag(String name) {
    return field(name, JsonNode::isBoolean, "true or false").booleanValue();
  }

  String text(String name) {
    return field(name, JsonNode::isString, "text").stringValue();
  }

  Optional<String> textOrNull(String name) {
    return field(name, value -> value.isString() || value.isNull(), "text or null")
        .stringValueOpt();
  }

  Iterable<JsonNode> list(String name) {
    return field(name, JsonNode::isArray, "a list");
  }

  /** A field that nobody read is a slip of the hand, and the next save would lose it. */
  void requireNoOthers() {
    if (!unread.isEmpty()) {
      throw new Refusal(
          "the field " + Excerpt.of(unread.iterator().next()) + " is unknown; remove it");
    }
  }

  private JsonNode field(String name, Predicate<JsonNode> fits, String wanted) {
    JsonNode value = object.get(name);
    if (value == null) {
      throw new Refusal("the field '" + name + "' is missing");
    }
    if (!fits.test(value)) {
      throw new Refusal(
          "the field '%s' must be %s, not %s"
              .formatted(name, wanted, Excerpt.of(value.toString())));
    }
    unread.remove(name);
    return value;
  }
}
