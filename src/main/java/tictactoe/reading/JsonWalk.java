package tictactoe.reading;

import static tictactoe.reading.DataRecord.textOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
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

  private static final int MOST_HELD = 1_000;
  private static final int KEYS_SUSPECTED = 50;

  private final JsonReader reader;
  private final List<String> keys;
  private final ReadLog<?> log;
  private final JsonTokens tokens;
  private final Deque<ObjectNode> openObjects = new ArrayDeque<>();

  /** Findings wait here, as their line may prove invalid, or their object have more to say. */
  private final Deque<Finding> held = new ArrayDeque<>();

  private long found;
  private long released;
  private long offered;
  private boolean anyObject;

  /** How deep the records lie, or -1 until there has been one. */
  private int recordDepth = -1;

  private record Finding(long line, Runnable enter) {}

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
    releaseWhile(() -> true);
    if (anyObject && recordDepth < 0 && offered == 0 && log.faults() == 0) {
      log.fault(1, "No object has the key " + Excerpt.of(keys.get(0)) + ".");
    }
  }

  private void outerValue(JsonParser parser) {
    long line = tokens.line();
    releaseWhile(() -> (recordDepth >= 0 || !anyObject) && held.getFirst().line() < line);
    offer(line, "", value(parser, "", Place.OUTERMOST), Place.OUTERMOST);
  }

  private void badLine(String cause) {
    openObjects.clear();
    held.removeIf(finding -> finding.line() == tokens.line());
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

  private JsonNode object(JsonParser parser, String path) {
    anyObject = true;
    long line = tokens.line();
    int depth = tokens.depth();
    long lineOfKey = 0;
    long foundBefore = found;
    long offeredBefore = offered;
    ObjectNode kept = NODES.objectNode();
    openObjects.push(kept);
    Set<String> seen = new HashSet<>();
    List<JsonNode> others = new ArrayList<>();
    String repeated = null;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      String key = Column.plain(name);
      boolean isKey = keys.contains(key);
      lineOfKey = isKey && lineOfKey == 0 ? tokens.line() : lineOfKey;
      boolean someAreGone = released > foundBefore;
      Place place = key.equals(keys.get(0)) ? Place.UNDER_KEY : Place.ELSEWHERE;
      JsonNode value = reader.copies(key) ? tokens.tree() : value(parser, pathTo(key, path), place);
      // "Move" and "move" are one key only if it is asked for.
      String spelling = isKey || reader.needs(key, NODES.missingNode()) ? key : name;
      if (seen.size() < MOST_HELD ? !seen.add(spelling) : seen.contains(spelling)) {
        repeated = spelling;
      } else if (isKey || reader.needs(key, value)) {
        kept.set(key, value);
      } else if (others.size() < KEYS_SUSPECTED && !value.isNumber()) {
        others.add(value);
      }
      if (someAreGone && reader.inherits(key, value)) {
        holdFault(tokens.line(), Excerpt.of(name) + " comes too late; put it above the long list.");
      }
    }
    if (repeated != null) {
      for (; found > Math.max(foundBefore, released); found--) {
        held.removeLast();
      }
      holdFault(line, "The key " + Excerpt.of(repeated) + " is given twice.");
    } else if (lineOfKey > 0) {
      JsonNode value = DataRecord.pick(reader.key(), kept);
      if (recordDepth < 0 || (recordDepth != depth && reader.isRecord(value, false))) {
        recordDepth = depth;
      }
      offer(lineOfKey, pathTo(keys.get(0), path), value, Place.UNDER_KEY);
    } else if (offered == offeredBefore && reader.isRecord(kept, false)) {
      // It says which game it is of, but has lost its move.
      offer(line, path, NODES.stringNode("?"), Place.UNDER_KEY);
    } else if (recordDepth < 0 || recordDepth == depth) {
      boolean suspect = others.stream().anyMatch(value -> reader.isRecord(value, false));

      hold(line, () -> enterKeyless(line, depth, suspect));
    }
    return openObjects.pop();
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
    hold(line, () -> reader.accept(record));
  }

  /** Such an object is counted only if it stands where the records do. */
  private void enterKeyless(long line, int depth, boolean hasRecordElsewhere) {
    if (depth == recordDepth && hasRecordElsewhere) {
      log.fault(line, "This object lacks the key " + Excerpt.of(keys.get(0)) + "; is it misspelt?");
    } else if (depth == recordDepth) {
      log.skip("keyless object");
    }
  }

  private void holdFault(long line, String problem) {
    hold(line, () -> log.fault(line, problem));
  }

  private void hold(long line, Runnable enter) {
    held.addLast(new Finding(line, enter));
    found++;
    releaseWhile(() -> held.size() > MOST_HELD);
  }

  private void releaseWhile(BooleanSupplier due) {
    while (!held.isEmpty() && due.getAsBoolean()) {
      held.removeFirst().enter().run();
      released = found - held.size();
    }
  }
}
