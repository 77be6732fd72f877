package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The fields of a JSON object, read with no coercion, and with refusals that name the field. */
public final class JsonFields {
  private static final int MAX_BYTES = 1 << 20;

  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private final JsonNode object;
  private final Set<String> unread;

  private JsonFields(JsonNode object) {
    this.object = object;
    this.unread = new LinkedHashSet<>(object.propertyNames());
  }

  /**
   * Makes a value of the object that a file holds.
   *
   * @param checkCancelled may end the wait for a pipe, by throwing
   */
  public static <T> T load(Path file, Runnable checkCancelled, Function<JsonFields, T> convert) {
    byte[] content;
    try {
      FileProblem.requireNoFolder(file);
      try (InputStream input = PipeInput.open(file, checkCancelled)) {
        content = input.readNBytes(MAX_BYTES + 1);
      }
    } catch (IOException e) {
      throw new FileProblem("load", file, e);
    }
    try {
      return convert.apply(parse(content));
    } catch (Refusal refusal) {
      throw new FileProblem("load", file, refusal.getMessage());
    }
  }

  private static JsonFields parse(byte[] content) {
    if (content.length > MAX_BYTES) {
      throw new Refusal("it is over 1 MiB, far more than a saved game");
    }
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
          root.isMissingNode() ? "it is empty" : "it is not a JSON object, as tictactoe writes");
    }
    return new JsonFields(root);
  }

  /** The field {@code format}, which must be one that this version knows. */
  public int format(int latest) {
    int format = integer("format");
    if (format > latest) {
      throw new Refusal(
          "it has format %s, and this version reads up to %s; use a newer tictactoe"
              .formatted(format, latest));
    }
    if (format < 1) {
      throw new Refusal("there is no format " + format);
    }
    return format;
  }

  public int integer(String name) {
    return field(name, JsonNode::isInt, "a small whole number").intValue();
  }

  public long count(String name) {
    return field(
            name, value -> (value.isInt() || value.isLong()) && value.longValue() >= 0, "a count")
        .longValue();
  }

  public long wholeNumber(String name) {
    return field(name, value -> value.isInt() || value.isLong(), "a whole number").longValue();
  }

  public boolean flag(String name) {
    return field(name, JsonNode::isBoolean, "true or false").booleanValue();
  }

  public String text(String name) {
    return field(name, JsonNode::isString, "text").stringValue();
  }

  public Optional<String> textOrNull(String name) {
    return field(name, value -> value.isString() || value.isNull(), "text or null")
        .stringValueOpt();
  }

  public Iterable<JsonNode> list(String name) {
    return field(name, JsonNode::isArray, "a list");
  }

  public List<String> texts(String name) {
    return listOf(name, JsonNode::isString, "texts").map(JsonNode::stringValue).toList();
  }

  public List<JsonFields> objects(String name) {
    return listOf(name, JsonNode::isObject, "objects").map(JsonFields::new).toList();
  }

  /** A field that nobody read is a slip of the hand, and the next save would lose it. */
  public void requireNoOthers() {
    if (!unread.isEmpty()) {
      throw new Refusal(
          "the field " + Excerpt.of(unread.iterator().next()) + " is unknown; remove it");
    }
  }

  private Stream<JsonNode> listOf(String name, Predicate<JsonNode> fits, String wanted) {
    Predicate<JsonNode> allFit = list -> list.isArray() && list.valueStream().allMatch(fits);
    return field(name, allFit, "a list of " + wanted).valueStream();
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
