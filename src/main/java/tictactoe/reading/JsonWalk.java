package tictactoe.reading;

import static tictactoe.reading.DataRecord.textOf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Streams down JSON, and finds the values of a key at any depth. A file without objects may simply
 * list its records. Nothing else is kept, so memory stays flat.
 */
public final class JsonWalk {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** In characters. A longer string or list is no record, and is not kept. */
  private static final int LONGEST_VALUE = 10_000;

  /** Stands for such a value. It has no dots, which would pass for empty cells. */
  private static final JsonNode TOO_LONG = NODES.stringNode("(too long)");

  private final JsonReader reader;
  private final List<String> keys;
  private final ReadLog<?> log;
  private final JsonTokens tokens;
  private final Deque<ObjectNode> openObjects = new ArrayDeque<>();
  private final HeldFindings findings = new HeldFindings();
  private long offered;
  private boolean anyObject;

  /** How deep the records lie, or -1 until there has been one. */
  private int recordDepth = -1;

  /** Where an object starts, and how much had been found and offered by then. */
  private record Opening(String path, long line, int depth, long mark, long offeredBefore) {}

  private enum Place {
    OUTERMOST,
    UNDER_KEY,
    ELSEWHERE
  }

  public JsonWalk(Lines text, JsonReader reader, ReadLog<?> log) {
    this.reader = reader;
    this.log = log;
    keys = reader.key().keys();
    tokens = new JsonTokens(text);
  }

  public void read() {
    tokens.forEachValue(this::outerValue, this::badLine);
    findings.releaseAll();
    if (anyObject && recordDepth < 0 && offered == 0 && log.faults() == 0) {
      log.fault(1, "No object has the key " + Excerpt.of(keys.get(0)) + ".");
    }
  }

  private void outerValue(JsonParser parser) {
    long line = tokens.line();
    // Until a record has shown how deep they lie, an object without the key cannot be judged.
    if (recordDepth >= 0 || !anyObject) {
      findings.releaseAbove(line);
    }
    offer(line, "", value(parser, "", Place.OUTERMOST), Place.OUTERMOST);
  }

  private void badLine(String cause) {
    openObjects.clear();
    findings.dropThoseOn(tokens.line());
    holdFault(tokens.line(), cause);
  }

  /** Reads past any value, and the records in it. */
  private JsonNode value(JsonParser parser, String path, Place place) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser, path);
      case START_ARRAY -> list(parser, path, place);
      case VALUE_NULL -> NODES.nullNode();
      case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
      default ->
          parser.getStringLength() > LONGEST_VALUE
              ? TOO_LONG
              : NODES.stringNode(parser.getString());
    };
  }

  /** A list of records is offered item by item, and comes back as missing. */
  private JsonNode list(JsonParser parser, String path, Place place) {
    ArrayNode items = NODES.arrayNode();
    Deque<Long> lines = new ArrayDeque<>();
    String pathOfItems = path + "[]";
    boolean several = false;
    for (int length = 0; parser.nextToken() != JsonToken.END_ARRAY; ) {
      lines.add(tokens.line());
      JsonNode item = value(parser, pathOfItems, Place.ELSEWHERE);
      items.add(item);
      length += textOf(item).length() + 1;
      several |= length > LONGEST_VALUE;
      several =
          several || (place != Place.ELSEWHERE && reader.isRecord(item, place == Place.UNDER_KEY));
      while (several && !lines.isEmpty()) {
        offer(lines.remove(), path, items.remove(0), place);
      }
    }
    return !several ? items : place == Place.ELSEWHERE ? TOO_LONG : NODES.missingNode();
  }

  /** Comes back with only the members that the reader needs. */
  private JsonNode object(JsonParser parser, String path) {
    anyObject = true;
    Opening opening = new Opening(path, tokens.line(), tokens.depth(), findings.mark(), offered);
    JsonMembers members = new JsonMembers(reader, keys);
    openObjects.push(members.kept());
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      member(parser, name, opening, members);
    }
    close(opening, members);
    return openObjects.pop();
  }

  private void member(JsonParser parser, String name, Opening object, JsonMembers members) {
    String key = Column.plain(name);
    long line = tokens.line();
    boolean someAreGone = findings.anyReleasedSince(object.mark());
    Place place = key.equals(keys.get(0)) ? Place.UNDER_KEY : Place.ELSEWHERE;
    JsonNode value =
        reader.copies(key) ? tokens.tree() : value(parser, pathTo(key, object.path()), place);
    members.add(line, name, key, value);
    if (someAreGone && reader.inherits(key, value)) {
      holdFault(tokens.line(), Excerpt.of(name) + " comes too late; put it above the long list.");
    }
  }

  /** An object is a fault, a record, a record that has lost its key, or other data. */
  private void close(Opening object, JsonMembers members) {
    if (members.repeatedKey().isPresent()) {
      findings.dropSince(object.mark());
      holdFault(
          object.line(), "The key " + Excerpt.of(members.repeatedKey().get()) + " is given twice.");
    } else if (members.lineOfRecord().isPresent()) {
      JsonNode value = DataRecord.pick(reader.key(), members.kept());
      offerFrom(object, members.lineOfRecord().getAsLong(), value);
    } else if (offered == object.offeredBefore() && reader.isRecord(members.kept(), false)) {
      // It says which game it is of, but has lost its move.
      offer(object.line(), object.path(), NODES.stringNode("?"), Place.UNDER_KEY);
    } else if (recordDepth < 0 || recordDepth == object.depth()) {
      boolean suspect = members.hasRecordElsewhere();
      findings.hold(object.line(), () -> enterKeyless(object, suspect));
    }
  }

  /** The records lie as deep as the first value of the key, until a clear one shows otherwise. */
  private void offerFrom(Opening object, long line, JsonNode value) {
    if (recordDepth < 0 || (recordDepth != object.depth() && reader.isRecord(value, false))) {
      recordDepth = object.depth();
    }
    offer(line, pathTo(keys.get(0), object.path()), value, Place.UNDER_KEY);
  }

  /** The dots of a path tell its depth, so a key such as "gpt-3.5" must add only one. */
  private static String pathTo(String key, String pathOfObject) {
    return pathOfObject + "." + key.replace('.', '_');
  }

  /** In a file with objects, what stands outside the key is other data, unless it is a record. */
  private void offer(long line, String path, JsonNode value, Place place) {
    boolean other =
        place == Place.OUTERMOST
            && anyObject
            && (value.isObject() || !reader.isRecord(value, false));
    if (other || place == Place.ELSEWHERE || value.isMissingNode()) {
      return;
    }

    offered++;
    DataRecord record = new DataRecord(line, path, value, List.copyOf(openObjects));
    findings.hold(line, () -> reader.accept(record));
  }

  /** Such an object is counted only if it stands where the records do. */
  private void enterKeyless(Opening object, boolean hasRecordElsewhere) {
    if (object.depth() == recordDepth && hasRecordElsewhere) {
      String key = Excerpt.of(keys.get(0));
      log.fault(object.line(), "This object lacks the key " + key + "; is it misspelt?");
    } else if (object.depth() == recordDepth) {
      log.skip("keyless object");
    }
  }

  private void holdFault(long line, String problem) {
    findings.hold(line, () -> log.fault(line, problem));
  }
}
