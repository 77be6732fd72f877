package tictactoe.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Refusal;

/** The rows of a table. A row is one line, unless a quoted field in it runs over several. */
final class Rows {
  /** A row, and the number of its first line. */
  record Row(long line, String text) {}

  private final Lines lines;
  private final Predicate<String> holdsBoard;
  private final Deque<Row> readAhead = new ArrayDeque<>();

  /** Kept back until the lines before it have been handed out. */
  private @Nullable Refusal unreadable;

  Rows(Lines lines, Predicate<String> holdsBoard) {
    this.lines = lines;
    this.holdsBoard = holdsBoard;
  }

  /** The next row that is not a comment. */
  Optional<Row> next() {
    Optional<Row> row = nextLine();
    while (row.isPresent() && isComment(row.get().text())) {
      row = nextLine();
    }
    if (row.isEmpty() && unreadable != null) {
      throw new Refusal(lines.place(lines.number()) + ": " + unreadable.getMessage());
    }
    return row.map(this::withContinuation);
  }

  private Row withContinuation(Row first) {
    List<Row> taken = new ArrayList<>();
    String text = first.text();
    int open = openQuote(text);
    while (open != Fields.NONE) {
      Optional<Row> more = nextLine();
      more.ifPresent(taken::add);
      if (more.isEmpty() || !continues(text, open, more.get().text())) {
        // The quote was a stray one, and the lines after it are rows of their own.
        for (int i = taken.size() - 1; i >= 0; i--) {
          readAhead.addFirst(taken.get(i));
        }
        return first;
      }
      text += "\n" + more.get().text();
      open = openQuote(text);
    }
    return new Row(first.line(), text);
  }

  /** Whether a line can be more of a quoted field. It cannot if that would swallow a board. */
  private boolean continues(String text, int open, String line) {
    String joined = text + "\n" + line;
    int close = Fields.closingQuote(joined, open);
    String quoted =
        joined.substring(text.length() + 1, close == Fields.NONE ? joined.length() : close);
    return joined.length() <= Lines.MAX_LENGTH
        && (close == Fields.NONE || Fields.endsField(joined, close + 1))
        && !holdsBoard.test(quoted);
  }

  private static int openQuote(String text) {
    return text.contains("\"") ? Fields.split(text, Fields.SEPARATORS).openQuote() : Fields.NONE;
  }

  private Optional<Row> nextLine() {
    if (!readAhead.isEmpty()) {
      return Optional.of(readAhead.removeFirst());
    }
    try {
      return lines.next().map(text -> new Row(lines.number(), text));
    } catch (Refusal refusal) {
      unreadable = refusal;
      return Optional.empty();
    }
  }

  private static boolean isComment(String text) {
    String start = text.stripLeading();
    return start.startsWith("#") || start.startsWith("%");
  }
}
