package tictactoe.reading.games;

import static tictactoe.notation.MoveNotation.SHORTEST_CLEAR_LIST;
import static tictactoe.notation.MoveNotation.SHORTEST_WHOLE_GAME;
import static tictactoe.reading.games.JsonRecord.lookUp;

import java.util.stream.Stream;
import tictactoe.reading.Column;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Tells a game from the other things that JSON may have under its key. */
record JsonMoveLists(Column key, GameReader options) {
  /**
   * An object's own moves, or a missing node.
   *
   * @param isMember whether the object is the value of a key, as that of "stats" is
   */
  JsonNode movesOf(JsonNode object, boolean isMember) {
    JsonNode moves = lookUp(key, object);
    JsonNode usual = lookUp(GameReader.MOVES, object);
    JsonNode firstMove = lookUp(key, usual.path(0));
    if (moves.isMissingNode()
        && !firstMove.isMissingNode()
        && !isGame(firstMove, SHORTEST_WHOLE_GAME)) {
      // "--column row,col" would make a game of each move. The whole list is told to use --move.
      return usual;
    }
    // 14253 may be a game. But 3 is a count, as is any number in "stats" or beside the records.
    boolean count =
        moves.isNumber()
            && (!isGame(moves, SHORTEST_CLEAR_LIST)
                || (isMember && options.column().isEmpty())
                || object.valueStream().anyMatch(value -> value.path(0).isObject()));
    return count ? MissingNode.getInstance() : moves;
  }

  /** Of an object with no moves: whether it has a count in their place, or a misspelt key. */
  boolean seemsToHaveGame(JsonNode object) {
    return lookUp(key, object).isNumber()
        || object
            .valueStream()
            .anyMatch(list -> list.isArray() && isGame(list, SHORTEST_CLEAR_LIST));
  }

  /** As in {@code {"x": {"moves": [1, 2]}, "o": {"moves": [4]}}}, unlike a map of named games. */
  boolean hasOneForEachSide(JsonNode object) {
    return object.valueStream().filter(value -> lookUp(key, value).isArray()).count() == 2
        && (object.has("x")
            || object.has("X")
            || object.valueStream().anyMatch(JsonNode::isValueNode));
  }

  boolean isGame(JsonNode value, int fewestMoves) {
    Stream<JsonNode> items = value.isArray() ? value.valueStream() : Stream.of(value);
    return (options.move().isPresent() && value.path(0).isObject())
        || options.notation().countCells(items.map(JsonRecord::textOf).toList()) >= fewestMoves;
  }
}
