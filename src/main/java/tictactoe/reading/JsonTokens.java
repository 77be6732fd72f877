package tictactoe.reading;

import static tools.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
import static tools.jackson.databind.DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS;

import java.util.Optional;
import java.util.function.Consumer;
import tictactoe.files.Lines;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.NullNode;

/** The tokens of one JSON document, or of one a line, where a bad line spoils no other. */
final class JsonTokens {

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(100)
                  .maxStringLength(1_000_000)
                  .build())
          .build();

  private final Lines text;
  private JsonParser parser;
  private Lines.Line current = new Lines.Line(0, "", true);
  private long firstLine;
  private boolean oneALine;

  JsonTokens(Lines text) {
    this.text = text;
    parser = open();
  }

  /** The line of the latest token. */
  long line() {
    return current.number();
  }

  int depth() {
    return parser.streamReadContext().getNestingDepth();
  }

  /** All of the value that starts at the latest token, with its numbers as they are written. */
  JsonNode tree() {
    ObjectReader reader =
        JsonMapper.shared().reader(USE_BIG_DECIMAL_FOR_FLOATS).without(FAIL_ON_TRAILING_TOKENS);
    return parser.isNaN() ? NullNode.getInstance() : reader.readTree(parser);
  }

  /** Hands on each top-level value, and the cause of each line that is not JSON. */
  void forEachValue(Consumer<JsonParser> onValue, Consumer<String> onBadLine) {
    while (true) {
      try (JsonParser values = parser) {
        while (values.nextToken() != null) {
          onValue.accept(values);
          oneALine |= line() == firstLine;
        }
        return;
      } catch (JacksonException broken) {
        if (text.whyStopped().isPresent()) {
          return;
        }
        if (!oneALine && line() != firstLine) {
          text.stop(line(), describe(broken) + ".");
          return;
        }
        oneALine = true;
        onBadLine.accept(describe(broken) + ", so the line is not read.");
        while (!current.ends() && take().isPresent()) {
          // What is left of the line goes too.
        }
        parser = open();
      }
    }
  }

  private JsonParser open() {
    return JSON.createParser(ObjectReadContext.empty(), new OnDemandReader(this::more));
  }

  /** Where each line is a document, one that is cut short must not swallow the next. */
  private Optional<String> more() {
    boolean overruns = oneALine && current.ends() && !parser.streamReadContext().inRoot();
    return overruns ? Optional.empty() : take();
  }

  private Optional<String> take() {
    Optional<Lines.Line> next = text.nextPart();
    current = next.orElse(current);
    if (firstLine == 0 && !current.text().isBlank()) {
      firstLine = line();
      // Whatever its name, a file that opens with a lone bracket is laid out over lines.
      oneALine =
          text.name().matches("(?i).*\\.(jsonl|ndjson)") && current.text().strip().length() > 1;
    }
    return next.map(line -> line.text() + (line.ends() ? "\n" : ""));
  }

  private static String describe(JacksonException broken) {
    if (!(broken instanceof StreamConstraintsException)) {
      return "This JSON is not valid, or is cut short";
    }
    // The limits on numbers and keys are Jackson's own. Only its message tells which was passed.
    return switch (broken.getOriginalMessage().split(" ", 2)[0]) {
      case "Document" -> "This JSON is nested over 100 deep";
      case "Number" -> "This JSON has a number of over 1,000 digits";
      case "Name" -> "This JSON has a key of over 50,000 characters";
      default -> "This JSON has a string of over 1,000,000 characters";
    };
  }
}
