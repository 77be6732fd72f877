package tictactoe.reading;

import tools.jackson.databind.JsonNode;

/** What a {@link JsonWalk} looks for. Each key comes stripped and in lower case. */
public interface JsonReader {
  /** The key whose values are records. */
  Column key();

  /** Whether a value clearly is one record. A list with such an item is a list of records. */
  boolean isRecord(JsonNode value, boolean underKey);

  /** Whether a value is kept beside the records. Of an object in it, only what is needed stays. */
  boolean needs(String key, JsonNode value);

  /** Whether the value of a key is kept exactly, however large it is. */
  default boolean copies(String key) {
    return false;
  }

  /** Whether a value holds for all the records within its object. */
  default boolean inherits(String key, JsonNode value) {
    return false;
  }

  void accept(DataRecord found);
}
