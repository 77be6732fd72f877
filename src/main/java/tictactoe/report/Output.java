package tictactoe.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import tictactoe.notation.Excerpt;
import tictactoe.report.Streams.Name;
import tictactoe.report.Style.Ink;

/** The one way out. It knows what goes to which stream, as text or JSON, in colour or not. */
@Component
public final class Output {
  private static final int BLOCK = 8192;
  private static final String ERASE_LINE = "\r\u001b[K";
  private static final String WRAP_OFF = "\u001b[?7l";
  private static final String WRAP_ON = "\u001b[?7h";
  private static final String ERASE_SCREEN = "\u001b[H\u001b[2J";

  private final Streams streams;
  private final PrintStream err;
  private final boolean dumbTerminal;
  private final boolean noColour;
  private final StringBuilder unwritten = new StringBuilder();

  private boolean json;
  private boolean muted;
  private boolean statusShown;
  private IntSupplier width = () -> 0;

  /** Standard output can take no more, which ends the run. */
  public static final class Closed extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    private Closed(IOException failure) {
      super(failure);
    }
  }

  Output(Streams streams, Environment environment) {
    this.streams = streams;
    err = new PrintStream(streams.err(), true, UTF_8);
    dumbTerminal = "dumb".equals(environment.getProperty("TERM"));
    noColour = dumbTerminal || !environment.getProperty("NO_COLOR", "").isEmpty();
  }

  public void useJson() {
    json = true;
  }

  public boolean isJson() {
    return json;
  }

  /** From now on, text for a terminal breaks between words, at this width unless it is 0. */
  public void wrapAt(IntSupplier columns) {
    width = columns;
  }

  /** The text as it is to be shown on a stream. */
  public String fitted(String text, Name stream) {
    int columns = width.getAsInt();
    return columns > 0 && streams.isTerminal(stream) ? Screen.wrap(text, columns) : text;
  }

  /** The columns to lay results out for: the prompt's terminal's, or else 80. */
  public int columns() {
    int columns = width.getAsInt();
    return columns > 0 && streams.isTerminal(Name.OUT) ? columns : Screen.WIDTH;
  }

  /** Prints prose, which is broken into lines even where there is no terminal. */
  public void printProse(String text) {
    print(new Message(Screen.wrap(text, columns())));
  }

  /** How text on a stream may look. */
  public Style style(Name stream) {
    if (!streams.isTerminal(stream)) {
      return Style.PLAIN;
    }
    return noColour ? Style.MONOCHROME : Style.COLOUR;
  }

  public void print(Report report) {
    printLine(
        json
            ? report.json().toString()
            : fitted(report.text(style(Name.OUT), columns()), Name.OUT));
  }

  /** A row of data, which stays on one line. Unless a person waits, rows go out in blocks. */
  public void printRow(Report row) {
    String text = json ? row.json().toString() : row.text(Style.PLAIN, Screen.WIDTH);
    if (streams.isTerminal(Name.OUT)) {
      // A row may hold a file's own text, on which a terminal must not act.
      printLine(Excerpt.printable(text));
    } else if (!muted && !text.isEmpty() && unwritten.append(text).append('\n').length() > BLOCK) {
      flush();
    }
  }

  /** Prompts and echoes: part of the conversation, but never among the JSON. */
  public void say(String text) {
    if (json) {
      writeError(text);
    } else {
      write(fitted(text, Name.OUT));
    }
  }

  /** A report that is only part of the conversation. */
  public void say(Report report) {
    say(report.text(style(json ? Name.ERR : Name.OUT), columns()) + "\n");
  }

  /** A line on standard error that does not end a command. */
  public void note(String text) {
    writeError(text + "\n");
  }

  /**
   * Reports a refused command.
   *
   * @param place the file and line that it came from, if any
   */
  public void refuse(Optional<String> place, String message) {
    note(place.map(at -> at + ": ").orElse("") + style(Name.ERR).paint(Ink.BAD, message));
    if (json) {
      write(new Json().with("error", message) + "\n");
    }
  }

  /** Shows a line on a terminal until the next output replaces it. */
  public void showStatus(String text) {
    if (!dumbTerminal && streams.isTerminal(Name.ERR)) {
      // A line that wrapped could not be erased.
      err.print(ERASE_LINE + WRAP_OFF + text + WRAP_ON);
      statusShown = true;
    }
  }

  public void eraseStatus() {
    if (statusShown) {
      err.print(ERASE_LINE);
      statusShown = false;
    }
  }

  public void eraseScreen() {
    if (!json && !dumbTerminal && streams.isTerminal(Name.OUT)) {
      write(ERASE_SCREEN);
    }
  }

  /** Runs an action with nothing going to standard output. */
  public void silently(Runnable action) {
    muted = true;
    try {
      action.run();
    } finally {
      muted = false;
    }
  }

  private void printLine(String text) {
    if (!text.isEmpty()) {
      write(text + "\n");
    }
  }

  private void writeError(String text) {
    flush();
    eraseStatus();
    err.print(fitted(text, Name.ERR));
  }

  private void write(String text) {
    unwritten.append(muted ? "" : text);
    flush();
  }

  /** Not through a PrintStream, which would hide a closed pipe or a full disk. */
  public void flush() {
    if (unwritten.isEmpty()) {
      return;
    }
    byte[] bytes = unwritten.toString().getBytes(UTF_8);
    unwritten.setLength(0);
    eraseStatus();
    try {
      streams.out().write(bytes);
    } catch (IOException e) {
      throw new Closed(e);
    }
  }
}
