package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.notation.Excerpt;
import tictactoe.rules.Board;
import tictactoe.rules.Geometry;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Streams the boards of one JSON document, or of one a line. It holds no more than a board. */
final class JsonReader {
  private static final int DEEPEST = 100;
  private static final int LONGEST_STRING = 1_000_000;
  private static final int LONGEST_BOARD = 1_000;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxStringLength(LONGEST_STRING)
                  .build())
          .build();
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Stands for an object, and for any value too large to be a board. */
  private static final JsonNode NO_BOARD = NODES.missingNode();

  private final TextInput text;
  private final Reading reading;
  private final Findings findings;
  private final JsonText input;
  private final JsonBoards boards;
  private final MissingKeys missingKeys;
  private final String key;
  private long objects;
  private long keysFound;
  private long firstLine;
  private boolean anyAnswer;

  /** A value, and the line where it starts. */
  private record Item(long line, JsonNode value) {}

  JsonReader(TextInput text, Reading reading, Findings findings) {
    this.text = text;
    this.reading = reading;
    this.findings = findings;
    input = new JsonText(text);
    boards = new JsonBoards(reading);
    key = boardKey(reading);
    missingKeys = new MissingKeys(findings, key);
  }

  static String boardKey(Reading reading) {
    return reading.column().map(Column::name).orElse("board");
  }

  void read() {
    do {
      try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), input)) {
        while (parser.nextToken() != null) {
          firstLine = firstLine == 0 ? text.number() : firstLine;
          boardOrList(parser, "", false);
          settleLines();
        }
      } catch (JacksonException broken) {
        firstLine = firstLine == 0 ? text.number() : firstLine;
        settleLines();
        findings.fault(
            text.number(),
            describe(broken) + (input.isOneALine() ? "" : " The rest is not read."),
            "");
      }
    } while (input.isOneALine() && input.nextLine());
    missingKeys.end();
    if (firstLine == 0) {
      throw findings.end(1, "There is no JSON here; the file is empty.");
    }
  }

  /** A first value that is over on its own line shows that there is one a line. */
  private void settleLines() {
    if (text.number() == firstLine) {
      input.takeOneALine();
    }
  }

  /** Reads a value that stands for boards: at the top, or under the boards' key. */
  private void boardOrList(JsonParser parser, String path, boolean underKey) {
    long line = text.number();
    if (parser.currentToken() != JsonToken.START_ARRAY) {
      offer(new Item(line, value(parser, path)), underKey);
      return;
    }
    List<Item> held = new ArrayList<>();
    boolean isList = false;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Item item = new Item(text.number(), value(parser, path));
      held.add(item);
      isList =
          isList
              || item.value().isMissingNode()
              || held.size() > Geometry.MAX_CELLS
              || boards.read(item.value()).isPresent();
      if (isList) {
        held.forEach(each -> offer(each, underKey));
        held.clear();
      }
    }
    if (!isList) {
      offer(
          new Item(line, NODES.arrayNode().addAll(held.stream().map(Item::value).toList())),
          underKey);
    }
  }

  /** Reads past any value, and the boards in it. All but lists and objects come back as strings. */
  private JsonNode value(JsonParser parser, String path) {
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      object(parser, path);
      return NO_BOARD;
    }
    if (parser.currentToken() != JsonToken.START_ARRAY) {
      return parser.getStringLength() > LONGEST_BOARD
          ? NO_BOARD
          : NODES.stringNode(parser.getString());
    }
    ArrayNode list = NODES.arrayNode();
    boolean fits = true;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      JsonNode item = value(parser, path);
      fits &= !item.isMissingNode() && !item.path(0).isArray() && list.size() < Geometry.MAX_CELLS;
      if (fits) {
        list.add(item);
      }
    }
    return fits ? list : NO_BOARD;
  }

  private void object(JsonParser parser, String path) {
    objects++;
    long line = text.number();
    long keysBefore = keysFound;
    Optional<String> otherKey = Optional.empty();
    Optional<Item> board = Optional.empty();
    Optional<String> answer = Optional.empty();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      String inner = path + "/" + name;
      if (name.equals(key)) {
        keysFound++;
        missingKeys.boardAt(path);
        board.ifPresent(
            first ->
                findings.fault(first.line(), "This object has two boards for one answer.", ""));
        if (reading.answer().isEmpty()) {
          boardOrList(parser, inner, true);
        } else {
          board = Optional.of(new Item(text.number(), value(parser, inner)));
        }
      } else {
        JsonNode value = value(parser, inner);
        if (reading.answer().equals(Optional.of(new Column(name)))) {
          answer = Optional.of(JsonBoards.plain(value));
        } else if (keysFound == keysBefore && passesForBoard(value)) {
          otherKey = Optional.of(name);
        }
      }
    }
    if (board.isPresent()) {
      report(board.get(), answer);
    } else if (keysFound == keysBefore) {
      missingKeys.add(new MissingKeys.Gap(path, line, otherKey));
    }
  }

  private boolean passesForBoard(JsonNode value) {
    return boards.read(value).or(() -> boards.read(value.path(0))).isPresent()
        || (value.isArray()
            && !Spelling.candidates(JsonBoards.plain(value), reading.cellCount()).isEmpty());
  }

  /** In a file with objects, what stands outside them is other data, unless it is a board. */
  private void offer(Item item, boolean underKey) {
    if (underKey || objects == 0 || boards.read(item.value()).isPresent()) {
      report(item, Optional.empty());
    }
  }

  private void report(Item item, Optional<String> answer) {
    Optional<Board> board = boards.read(item.value());
    anyAnswer |= answer.isPresent();
    if (board.isEmpty()) {
      findings.fault(item.line(), boards.problem(item.value()), JsonBoards.plain(item.value()));
    } else if (reading.answer().isPresent() && !anyAnswer) {
      findings.fault(
          item.line(),
          "There is no key " + Excerpt.of(reading.answer().get().name()) + " beside this board.",
          "");
    } else {
      findings.board(item.line(), board.get(), answer.orElse(""));
    }
  }

  private static String describe(JacksonException broken) {
    if (broken instanceof StreamConstraintsException) {
      return "This JSON is nested over " + DEEPEST + " deep, or has a value that is far too long.";
    }
    return broken instanceof UnexpectedEndOfInputException
            || String.valueOf(broken.getOriginalMessage()).contains("end-of-input")
        ? "This JSON is cut short."
        : "This is not valid JSON; mend it, or give another --format.";
  }
}
