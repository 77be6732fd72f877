package tictactoe.reading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The little that is remembered of one JSON object, which may have a million keys. */
final class JsonMembers {
  private static final int KEYS_COMPARED = 1_000;
  private static final int VALUES_SUSPECTED = 50;

  private final JsonReader reader;
  private final List<String> recordKeys;
  private final ObjectNode kept = JsonNodeFactory.instance.objectNode();
  private final Set<String> seen = new HashSet<>();
  private final List<JsonNode> others = new ArrayList<>();
  private Optional<String> repeatedKey = Optional.empty();
  private OptionalLong lineOfRecord = OptionalLong.empty();

  JsonMembers(JsonReader reader, List<String> recordKeys) {
    this.reader = reader;
    this.recordKeys = recordKeys;
  }

  /** The key is the name as readers get it: stripped, and in lower case. */
  void add(long line, String name, String key, JsonNode value) {
    boolean isOfRecord = recordKeys.contains(key);
    if (isOfRecord && lineOfRecord.isEmpty()) {
      lineOfRecord = OptionalLong.of(line);
    }
    // "Move" and "move" are one key only if it is asked for.
    String spelling = isOfRecord || reader.needs(key, MissingNode.getInstance()) ? key : name;
    boolean isKept = isOfRecord || reader.needs(key, value);
    // So that memory stays flat, a later key is remembered only if its value is kept anyway.
    boolean isNew =
        (isKept || seen.size() < KEYS_COMPARED) ? seen.add(spelling) : !seen.contains(spelling);
    if (!isNew || (kept.has(key) && reader.inherits(key, value))) {
      repeatedKey = Optional.of(spelling);
    } else if (isKept) {
      kept.set(key, value);
    } else if (others.size() < VALUES_SUSPECTED && !value.isNumber()) {
      others.add(value);
    }
  }

  /** The record and what the reader needs beside it. This grows until the object ends. */
  ObjectNode kept() {
    return kept;
  }

  Optional<String> repeatedKey() {
    return repeatedKey;
  }

  /** None if the object lacks the key of a record. */
  OptionalLong lineOfRecord() {
    return lineOfRecord;
  }

  /** As under a misspelt key. */
  boolean hasRecordElsewhere() {
    return others.stream().anyMatch(value -> reader.isRecord(value, false));
  }
}
