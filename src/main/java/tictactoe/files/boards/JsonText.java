package tictactoe.files.boards;

import java.io.Reader;
import java.util.regex.Pattern;

/**
 * Feeds a JSON parser, and can end its input at each line end, so that one bad line spoils no
 * other.
 */
final class JsonText extends Reader {
  private static final Pattern ONE_A_LINE_NAME = Pattern.compile("(?i)\\.(jsonl|ndjson)$");

  private final TextInput text;
  private boolean oneALine;
  private boolean atLineEnd;
  private boolean ended;
  private boolean begun;

  JsonText(TextInput text) {
    this.text = text;
    oneALine = ONE_A_LINE_NAME.matcher(text.name()).find();
  }

  void takeOneALine() {
    oneALine = true;
  }

  boolean isOneALine() {
    return oneALine;
  }

  /** Skips what is left of the line, and says whether there may be more. */
  boolean nextLine() {
    char[] rest = new char[atLineEnd ? 0 : 1024];
    while (!atLineEnd && !ended) {
      fill(rest, 0, rest.length);
    }
    atLineEnd = false;
    return !ended;
  }

  @Override
  public int read(char[] target, int offset, int length) {
    return oneALine && atLineEnd ? -1 : fill(target, offset, length);
  }

  @Override
  public void close() {
    // The text is its caller's to close.
  }

  private int fill(char[] target, int offset, int length) {
    int count = text.readWithinLine(target, offset, length);
    ended = count < 0;
    atLineEnd = count > 0 && target[offset + count - 1] == '\n';
    if (!begun && count > 0) {
      begun = true;
      // Whatever its name, a file that opens with a lone bracket is a document laid out over lines.
      oneALine &= !new String(target, offset, count).matches("\\s*[\\[{]\\s*");
    }
    return count;
  }
}
