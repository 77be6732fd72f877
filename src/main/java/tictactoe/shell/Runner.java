package tictactoe.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.command.Cancelled;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.shell.source.CommandLog;
import tictactoe.shell.source.LineSource;
import tictactoe.shell.source.Source;
import tictactoe.shell.source.SourceStack;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.ProgramArguments;
import tictactoe.shell.terminal.Progress;

/** The loop over a source's commands, and what an error does to it and to the loops around it. */
@Component
final class Runner {
  private static final int MAX_NESTING = 16;
  private static final int OUTERMOST = 1;

  private final Interpreter interpreter;
  private final SourceStack sources;
  private final Progress progress;
  private final CommandLog log;
  private final Output output;
  private boolean keepGoing;
  private boolean echo;
  private boolean failed;

  /** Loops nested deeper than this stop. At 0 the whole run does. */
  private int deepestLiveLoop = Integer.MAX_VALUE;

  Runner(
      Interpreter interpreter,
      SourceStack sources,
      Progress progress,
      CommandLog log,
      Output output) {
    this.interpreter = interpreter;
    this.sources = sources;
    this.progress = progress;
    this.log = log;
    this.output = output;
  }

  void configure(ProgramArguments invocation) {
    keepGoing = invocation.has(ProgramArguments.KEEP_GOING);
    echo = invocation.has(ProgramArguments.ECHO);
  }

  void run(Source source) {
    sources.enter(source);
    try {
      while (sources.depth() <= deepestLiveLoop && runNext(source)) {
        if (sources.depth() == deepestLiveLoop) {
          deepestLiveLoop = Integer.MAX_VALUE;
        }
      }
    } finally {
      sources.leave();
    }
  }

  /** Runs a command file on the current game. */
  void runFile(Path name) {
    if (sources.openFiles() == MAX_NESTING) {
      throw new NestedTooDeep();
    }
    Path file = sources.resolve(name);
    try (Lines lines = Lines.open(file)) {
      run(new LineSource(lines, Optional.of(file), output));
    }
  }

  void quit() {
    deepestLiveLoop = 0;
  }

  boolean hasStopped() {
    return deepestLiveLoop == 0;
  }

  boolean hasFailed() {
    return failed;
  }

  private boolean runNext(Source source) {
    Optional<String> place = Optional.empty();
    try {
      Optional<String> line = source.nextCommand();
      // Taken now, as the command may read on for its answers.
      place = source.place();
      line.ifPresent(command -> execute(command, source));
      return line.isPresent();
    } catch (Refusal refusal) {
      refuse(refusal, place.or(source::place));
      return true;
    }
  }

  private void execute(String command, Source source) {
    if (sources.depth() == OUTERMOST) {
      log.add(command);
      progress.forgetInterrupt();
    }
    if (echo && !source.isTyped()) {
      output.say("> " + Excerpt.printable(command) + "\n");
    }
    progress.startCommand();
    interpreter.execute(command);
  }

  private void refuse(Refusal refusal, Optional<String> place) {
    output.refuse(place, refusal.getMessage());
    failed |= !(refusal instanceof Cancelled && sources.isAtPrompt());
    // Going on would undo a Ctrl-C, or run a file that calls itself twice 2^16 times.
    boolean abandonsFiles = refusal instanceof Cancelled || refusal instanceof NestedTooDeep;
    if (!keepGoing || abandonsFiles) {
      deepestLiveLoop = keepGoing || sources.isAtPrompt() ? OUTERMOST : 0;
    }
  }

  private static final class NestedTooDeep extends Refusal {
    private static final long serialVersionUID = 1;

    NestedTooDeep() {
      super("Command files may nest at most " + MAX_NESTING + " deep; does one run itself?");
    }
  }
}
