package tictactoe.files.boards;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.notation.BadText;
import tictactoe.rules.Refusal;

/** The rows of a table. A row is one line, unless a quoted field in it runs over several. */
final class TableRows {
  private static final int LONGEST_ROW = 100_000;
  private static final String STRAY_QUOTE =
      "A quote opens in this row and is not closed; close it, or double it.";

  /** A row, as one separator splits it. */
  record Row(Separator separator, List<String> fields, int lineCount) {}

  private final TextInput text;
  private final Findings findings;
  private final Deque<String> ahead = new ArrayDeque<>();
  private long line;

  /** Kept back until the lines before it have been dealt with. */
  private TextInput.@Nullable Unreadable unreadable;

  TableRows(TextInput text, Findings findings) {
    this.text = text;
    this.findings = findings;
    line = text.number() + 1;
  }

  /** The first line of the next row. */
  Optional<String> peek() {
    Optional<String> next = take();
    if (next.isEmpty() && unreadable != null) {
      throw unreadable;
    }
    next.ifPresent(ahead::addFirst);
    return next;
  }

  /** The number of that line. */
  long line() {
    return line;
  }

  /**
   * The next row, which stays the next until it is dropped.
   *
   * @throws BadText if a quote in it is never closed, so that its first line is best dropped alone
   */
  Row look(Separator separator) {
    String first = ahead.getFirst();
    try {
      List<String> fields = separator.split(first);
      if (!endsInQuotes(fields)) {
        return new Row(separator, fields, 1);
      }
    } catch (CsvParseException textAfterQuote) {
      List<String> fields = separator.splitLeniently(first);
      if (endsInQuotes(fields)) {
        throw new BadText(STRAY_QUOTE);
      }
      return new Row(separator, fields, 1);
    }
    List<String> lines = new ArrayList<>(List.of(ahead.removeFirst()));
    try {
      return toClosingQuote(separator, lines).orElseThrow(() -> strayQuote(lines));
    } finally {
      for (int i = lines.size() - 1; i >= 0; i--) {
        ahead.addFirst(lines.get(i));
      }
    }
  }

  void drop(int lineCount) {
    for (int i = 0; i < lineCount; i++) {
      ahead.removeFirst();
    }
    line += lineCount;
  }

  private Optional<Row> toClosingQuote(Separator separator, List<String> lines) {
    try {
      for (int length = 0; length < LONGEST_ROW; ) {
        Optional<String> more = take();
        if (more.isEmpty()) {
          break;
        }
        lines.add(more.get());
        length += more.get().length() + 1;
        // Each line is split alone, as if the quote opened there, which keeps the time linear.
        if (!endsInQuotes(separator.split('"' + more.get()))) {
          return Optional.of(
              new Row(separator, separator.split(String.join("\n", lines)), lines.size()));
        }
      }
      return Optional.empty();
    } catch (CsvParseException quoteOfALaterRow) {
      return Optional.empty();
    }
  }

  /** If more quotes came after it, there is no telling where a row starts. */
  private Refusal strayQuote(List<String> lines) {
    boolean tangled =
        lines.stream()
            .limit(lines.size() - 1L)
            .skip(1)
            .anyMatch(each -> each.replace("\"\"", "").contains("\""));
    return tangled
        ? findings.end(line, STRAY_QUOTE + " The rest is not read.")
        : new BadText(STRAY_QUOTE);
  }

  private static boolean endsInQuotes(List<String> fields) {
    return fields.get(fields.size() - 1).endsWith("\n");
  }

  private Optional<String> take() {
    if (!ahead.isEmpty()) {
      return Optional.of(ahead.removeFirst());
    }
    try {
      return text.next();
    } catch (TextInput.Unreadable cause) {
      unreadable = cause;
      return Optional.empty();
    }
  }
}
