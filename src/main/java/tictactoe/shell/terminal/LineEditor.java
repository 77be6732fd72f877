package tictactoe.shell.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.LineReaderBuilder;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.Signals;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import tictactoe.command.support.FileNames;
import tictactoe.report.Output;
import tictactoe.report.Streams;
import tictactoe.report.Style;
import tictactoe.shell.source.CommandLog;
import tictactoe.shell.syntax.Catalog;

/** JLine, set up for this shell: one reader for commands, and one without history for answers. */
@Lazy
@Component
final class LineEditor {
  private final Terminal terminal;
  private final LineReader commands;
  private final LineReader answers;
  private int width;

  LineEditor(
      Terminal terminal, Catalog catalog, FileNames fileNames, HistoryFile history, Output output) {
    this.terminal = terminal;
    measure();
    Style style = output.style(Streams.Name.ERR);
    commands =
        reader()
            .history(history)
            .completer(new LineCompleter(catalog, fileNames))
            .option(Option.CASE_INSENSITIVE, true)
            // With no match, it would list near misses under the labels "original" and "others".
            .option(Option.COMPLETE_MATCHER_TYPO, false)
            .option(Option.INSERT_TAB, false)
            .variable(LineReader.HISTORY_SIZE, CommandLog.MAX_ENTRIES)
            .build();
    history.prepare().ifPresent(file -> commands.setVariable(LineReader.HISTORY_FILE, file));
    answers = reader().variable(LineReader.DISABLE_HISTORY, true).build();
    if (style != Style.COLOUR) {
      for (String part :
          List.of(
              LineReader.COMPLETION_STYLE_STARTING,
              LineReader.COMPLETION_STYLE_BACKGROUND,
              LineReader.COMPLETION_STYLE_LIST_BACKGROUND)) {
        commands.setVariable(part, "fg:default");
      }
    }
  }

  LineReader commands() {
    return commands;
  }

  LineReader answers() {
    return answers;
  }

  /** The terminal's columns when last measured, or 0 if it does not say. */
  int width() {
    return width;
  }

  /** Not for each message, as JLine may have to start {@code stty} to find out. */
  void measure() {
    width = terminal.getWidth();
  }

  /** The history that earlier runs left. */
  List<String> earlierCommands() {
    commands.getHistory().attach(commands);
    List<String> lines = new ArrayList<>();
    commands.getHistory().forEach(entry -> lines.add(entry.line()));
    return lines;
  }

  /** For Ctrl-C while a command runs. While a line is being read, JLine handles it. */
  void onInterrupt(Runnable action) {
    terminal.handle(Terminal.Signal.INT, signal -> action.run());
    if (terminal instanceof DumbTerminal) {
      // JLine hears no signals on such a terminal, and the JVM's own handler would end the program.
      Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
    }
  }

  private LineReaderBuilder reader() {
    // Backslashes and '!' are plain characters here, as they are in a command file.
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser(new QuotingParser())
        .option(Option.DISABLE_EVENT_EXPANSION, true);
  }

  /** Prompts go to standard error if it is a terminal, so that the results can be piped. */
  @Bean
  @Lazy
  static Terminal terminal() throws IOException {
    return TerminalBuilder.builder()
        .systemOutput(TerminalBuilder.SystemOutput.SysErrOrSysOut)
        .dumb(true)
        .build();
  }
}
