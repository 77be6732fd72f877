package tictactoe.reading;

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

/** The tokens of one JSON document, or of one a line, where a bad line spoils no other. */
public final class JsonTokens {
  private static final int DEEPEST = 100;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxStringLength(1_000_000)
                  .build())
          .build();

  private final Lines text;
  private JsonParser parser;
  private Lines.Line current = new Lines.Line(0, "", true);
  private long firstLine;
  private boolean oneALine;

  public JsonTokens(Lines text) {
    this.text = text;
    parser = open();
  }

  /** The line of the latest token. */
  public long line() {
    return current.number();
  }

  /** Hands on each top-level value, and the cause of each line that is not JSON. */
  public void forEachValue(Consumer<JsonParser> onValue, Consumer<String> onBadLine) {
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
    return broken instanceof StreamConstraintsException
        ? "This JSON is nested over " + DEEPEST + " deep, or has a value far too long"
        : "This JSON is not valid, or is cut short";
  }
}
