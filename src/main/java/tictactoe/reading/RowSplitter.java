package tictactoe.reading;

import static java.util.function.Predicate.not;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.files.Lines;
import tictactoe.rules.Refusal;

/** Splits a text into rows, on one parser. A quote that is never closed costs only its own line. */
final class RowSplitter implements FieldModifier {
  private static final int LONGEST_ROW = 100_000;
  private static final Pattern COMMENT = Pattern.compile("\\s*+[#%]\\s*+");

  /** Stands for the nothing between two spaces, which is no field, as "" is. No text has a NUL. */
  private static final String GAP = "\0";

  private final Lines text;
  private final Separator separator;
  private final Predicate<String> isNoComment;
  private final OnDemandReader feed = new OnDemandReader(this::moreOfQuotedField);
  private final Iterator<CsvRecord> parser;
  private final List<Lines.Line> furtherLines = new ArrayList<>();
  private int length;
  private boolean stray;

  /** Whether a later quote closed the open one, so that what follows cannot be trusted. */
  private boolean tangled;

  private int cutQuotes;

  /** Of the row that is being split. */
  private QuotePairs pairs = new QuotePairs();

  RowSplitter(Lines text, Separator separator, Predicate<String> isNoComment) {
    this.text = text;
    this.separator = separator;
    this.isNoComment = isNoComment;
    parser =
        CsvReader.builder()
            .fieldSeparator(separator.sign)
            .skipEmptyLines(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            // For notes such as '"Best" game', on which a strict parser would end the file.
            .allowExtraCharsAfterClosingQuote(true)
            .build(
                CsvRecordHandler.of(
                    handler -> handler.fieldModifier(this).maxFields(2 * LONGEST_ROW)),
                feed)
            .iterator();
  }

  /** Hands on each row but empty lines, and tells of each line that continues a quoted field. */
  void forEach(Consumer<Row> onRow, Runnable onQuotedLine) {
    for (Optional<Lines.Line> line = text.next(); line.isPresent(); line = text.next()) {
      if (!line.get().text().isEmpty()) {
        onRow.accept(startingAt(line.get().number(), line.get().text()));
        furtherLines.forEach(each -> onQuotedLine.run());
        furtherLines.clear();
      }
    }
  }

  int cutQuotes() {
    return cutQuotes;
  }

  @Override
  public String modify(long line, int index, boolean quoted, String field) {
    if (separator == Separator.SPACE && !quoted && field.isEmpty()) {
      return GAP;
    }
    cutQuotes += !quoted && QuotePairs.hasHalfAPair(field) ? 1 : 0;
    pairs.add(field, quoted);
    return separator == Separator.FRAME && !quoted ? field.strip() : field;
  }

  private Row startingAt(long number, String line) {
    Matcher comment = COMMENT.matcher(line);
    if (comment.lookingAt() && !isNoComment.test(line)) {
      // Some programs write the header as a comment.
      List<String> names = split(line.substring(comment.end()).replace("\"", ""));
      return new Row(number, line, names, List.of(), true);
    }
    List<String> fields = Row.isDeclaration(line) ? List.of() : split(line);
    if (stray) {
      text.putBack(furtherLines);
      furtherLines.clear();
      fields = List.of();
      stray = false;
      if (tangled) {
        text.stop(number, "Later quotes are tangled with this one.");
      }
    }
    return new Row(number, line, fields, fields.isEmpty() ? List.of() : pairs.spansOf(line), false);
  }

  private List<String> split(String line) {
    length = 0;
    tangled = false;
    pairs = new QuotePairs();
    feed.offer(separator.tidy(line) + "\n");
    try {
      List<String> fields = parser.next().getFields();
      return separator == Separator.SPACE
          ? fields.stream().filter(not(GAP::equals)).toList()
          : fields;
    } catch (CsvParseException wrapped) {
      // The parser wraps what the text throws, such as a cancellation.
      throw wrapped.getCause() instanceof Refusal refusal ? refusal : wrapped;
    }
  }

  /**
   * The parser asks for this while a quote is open at the end of a line. It gets the next line,
   * unless the quote was never meant to span lines: the file ends, or the next quote does not end a
   * field. Then it gets a closing quote, and the lines taken so far are put back.
   */
  private Optional<String> moreOfQuotedField() {
    Optional<Lines.Line> next = length < LONGEST_ROW ? text.next() : Optional.empty();
    next.ifPresent(furtherLines::add);
    String line = next.map(Lines.Line::text).orElse("");
    length += line.length() + 1;
    // The line starts inside a quoted field, where spaces count.
    String tidy = separator.tidy('"' + line).substring(1);
    String[] around = tidy.replace("\"\"", "").split("\"", 2);
    boolean closes = around.length == 2;
    stray =
        next.isEmpty()
            || (closes && !(around[1].isEmpty() || around[1].charAt(0) == separator.sign));
    tangled |= closes && !stray;
    return Optional.of(stray ? "\"\n" : tidy + "\n");
  }
}
