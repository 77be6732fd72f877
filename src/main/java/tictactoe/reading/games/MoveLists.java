package tictactoe.reading.games;

import static tictactoe.reading.DataRecord.itemsOf;
import static tictactoe.reading.DataRecord.textOf;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.notation.BadText;
import tictactoe.notation.MoveNotation;
import tictactoe.notation.MoveSplitter;
import tictactoe.notation.Words;
import tictactoe.notation.WrittenMove;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.Row;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Plays the value of a record: a list of moves as text, or with an item or object for each. */
final class MoveLists {
  private final GameReader options;
  private final MoveNotation notation;
  private final Map<Mark, Board> emptyBoards = new EnumMap<>(Mark.class);

  MoveLists(GameReader options) {
    this.options = options;
    notation = new MoveNotation(options.geometry(), options.fromZero());
  }

  /**
   * The moves, legal or not. With {@code --game} each item of the value is one record's.
   *
   * @throws BadText if its brackets do not match, or an item is a list itself
   */
  List<WrittenMove> parse(JsonNode value) {
    if (options.game().isPresent() || value.path(0).isObject()) {
      return notation.parseEach(value.valueStream().map(this::textOfMove).toList());
    }
    List<WrittenMove> moves =
        value.isArray() ? notation.parse(itemsOf(value)) : notation.parse(textOf(value));

    if (moves.stream().anyMatch(move -> !move.isCell() && notation.isList(move.text()))) {
      throw BadText.isNot(textOf(value), "one list of moves", "name only the moves with --column");
    }
    return moves;
  }

  /** The items of any text, or none if its brackets do not match. */
  List<WrittenMove> itemsIn(String text) {
    try {
      return notation.parse(text);
    } catch (BadText noList) {
      return List.of();
    }
  }

  /** One number before more moves than a round has is a label, as in "7: 5 1 9". */
  void requireStartOfGame(String text) {
    List<Integer> numbers = MoveSplitter.moveNumbers(text);
    if (!numbers.isEmpty()
        && numbers.get(0) > 1
        && (numbers.size() > 1 || !notation.isList(text))) {
      throw new BadText("Its move numbers start above 1, so it is the rest of a wrapped line.");
    }
  }

  /** Unless a starter is named, it is the mark on the first move, or else the usual one. */
  Playout play(List<WrittenMove> moves, Optional<Mark> named) {
    Geometry rules = options.geometry();
    Optional<Mark> marked = moves.isEmpty() ? Optional.empty() : moves.get(0).mark();
    Mark starter = named.or(() -> marked).orElse(rules.first());
    return Playout.of(
        emptyBoards.computeIfAbsent(starter, it -> Board.empty(rules.withFirst(it))), moves);
  }

  /** To see what a record's value is worth. One that cannot be read is a single illegal move. */
  Playout tryOut(JsonNode value) {
    JsonNode list =
        options.game().isPresent() ? JsonNodeFactory.instance.arrayNode().add(value) : value;
    try {
      return play(parse(list), Optional.empty());
    } catch (BadText noList) {
      return play(notation.parse("unreadable"), Optional.empty());
    }
  }

  /** Whether it is all that a record should be: a legal list or, with --game, one legal move. */
  boolean isSound(Playout game) {
    return game.isLegal() && (options.game().isPresent() ? game.legalMoves() == 1 : game.isList());
  }

  boolean hasOneMoveInEachRow() {
    return options.game().isPresent();
  }

  /** Whether two rows with no header above them agree in the columns of --game. */
  boolean areOfOneGame(Row one, Row other) {
    return options
        .game()
        .flatMap(column -> column.in(List.of()))
        .filter(
            ids ->
                ids.stream().allMatch(id -> one.field(id).strip().equals(other.field(id).strip())))
        .isPresent();
  }

  /** For one game. A move may take three, as "X", "(2" and "2)" do, and one more may be illegal. */
  int mostColumns() {
    return 3 * options.geometry().cellCount() + 1;
  }

  /** All of a move or nothing: row 2 with no column is not cell 2, nor is player 1 a row. */
  private String textOfMove(JsonNode item) {
    Optional<Column> keys = options.move();
    JsonNode move = item.isObject() && keys.isPresent() ? DataRecord.pick(keys.get(), item) : item;
    List<String> parts = itemsOf(move);
    boolean marked = keys.filter(it -> Column.plain(it.text()).startsWith("player,")).isPresent();
    if (String.join("", parts).isBlank()) {
      return move.isMissingNode() ? textOf(item) : "?";
    }
    boolean lacking =
        parts.stream().anyMatch(String::isBlank) || (marked && Words.mark(parts.get(0)).isEmpty());
    return textOf(move) + (lacking ? "?" : "");
  }
}
