package tictactoe.shell;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Cancelled;
import tictactoe.files.Lines;
import tictactoe.notation.Excerpt;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.saving.GameKeeper;
import tictactoe.shell.source.CommandLog;
import tictactoe.shell.source.LineSource;
import tictactoe.shell.source.Source;
import tictactoe.shell.source.SourceStack;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Flag;
import tictactoe.shell.syntax.ProgramArguments;
import tictactoe.shell.terminal.Progress;

/** The loop over a source's commands, and what an error does to it and to the loops around it. */
@Component
public final class Runner {
  private static final int MAX_NESTING = 16;

  private final Interpreter interpreter;
  private final SourceStack sources;
  private final Progress progress;
  private final CommandLog log;
  private final GameKeeper keeper;
  private final Output output;
  private boolean keepGoing;
  private boolean echo;
  private boolean debug;
  private boolean failed;
  private Course course = Course.CARRY_ON;

  /** What the loops do next. */
  private enum Course {
    CARRY_ON,
    /** Leave the command files that are open, and carry on in the outermost source. */
    UNWIND,
    /** End the run, as an error has left no way to go on. */
    STOP,
    /** End the innermost source, as the user asked. */
    QUIT
  }

  Runner(
      Interpreter interpreter,
      SourceStack sources,
      Progress progress,
      CommandLog log,
      GameKeeper keeper,
      Output output) {
    this.interpreter = interpreter;
    this.sources = sources;
    this.progress = progress;
    this.log = log;
    this.keeper = keeper;
    this.output = output;
  }

  void configure(ProgramArguments arguments) {
    keepGoing = arguments.has(Flag.KEEP_GOING);
    echo = arguments.has(Flag.ECHO);
    debug = arguments.has(Flag.DEBUG);
  }

  void run(Source source) {
    sources.enter(source);
    try {
      while (course == Course.CARRY_ON && runNext(source)) {
        if (course == Course.UNWIND && sources.isAtOutermost()) {
          course = Course.CARRY_ON;
        }
      }
    } finally {
      course = course == Course.QUIT ? Course.CARRY_ON : course;
      sources.leave();
    }
  }

  /** Runs a command file on the current game. */
  public void runFile(Path name) {
    if (sources.openFiles() == MAX_NESTING) {
      throw new NestedTooDeep();
    }
    Path file = sources.resolve(name);
    try (Lines lines = Lines.open(file, progress::checkCancelled)) {
      run(new LineSource(lines, Optional.of(file), output));
    }
  }

  /** Runs a line that came in place of an answer. Returns whether its source goes on. */
  boolean runWithin(String line) {
    attempt(() -> interpreter.execute(line));
    // A person who slips is simply asked again.
    course = sources.isTyped() ? Course.CARRY_ON : course;
    return course == Course.CARRY_ON;
  }

  public void quit() {
    course = Course.QUIT;
  }

  boolean hasEnded() {
    return course == Course.STOP;
  }

  boolean hasFailed() {
    return failed;
  }

  /** For an exception that is the program's fault and not the user's. */
  void reportDefect(Throwable defect, Optional<String> place) {
    Throwable cause = NestedExceptionUtils.getMostSpecificCause(defect);
    String how = debug ? "" : " (--debug shows where)";
    output.refuse(place, "Internal error: " + Excerpt.ofName(cause.toString()) + how);
    if (debug) {
      StringWriter trace = new StringWriter();
      cause.printStackTrace(new PrintWriter(trace));
      output.note(trace.toString().stripTrailing());
    }
  }

  /** Returns false at the end of the source. */
  private boolean runNext(Source source) {
    Optional<String> line;
    try {
      line = source.nextCommand();
    } catch (Refusal unreadable) {
      refuse(unreadable, source.place());
      return true;
    }
    line.ifPresent(command -> attempt(() -> execute(command, source)));
    return line.isPresent();
  }

  private void attempt(Runnable command) {
    // Taken now, as the command may read on for its answers.
    Optional<String> place = sources.place();
    try {
      command.run();
    } catch (Refusal refusal) {
      // Otherwise a line within this command has failed, and has been reported.
      if (course == Course.CARRY_ON) {
        refuse(refusal, place);
      }
    } catch (Output.Closed closed) {
      throw closed;
    } catch (RuntimeException defect) {
      reportDefect(defect, place);
      failed = true;
      course = afterError(false);
    }
  }

  private void execute(String command, Source source) {
    if (sources.isAtOutermost()) {
      log.add(command);
      progress.forgetInterrupt();
    }
    if (echo && !source.isTyped()) {
      output.say("> " + Excerpt.printable(command) + "\n");
    }
    progress.startCommand();
    interpreter.execute(command);
    keeper.afterCommand();
  }

  private void refuse(Refusal refusal, Optional<String> place) {
    output.refuse(place, refusal.getMessage());
    failed |= !(refusal instanceof Cancelled && sources.startsAtPrompt());
    // These two end the open files even with --keep-going. Ctrl-C would otherwise stop only one
    // command, and a file with two lines that each run that file would be run 2^16 times.
    course = afterError(refusal instanceof Cancelled || refusal instanceof NestedTooDeep);
  }

  private Course afterError(boolean abandonsFiles) {
    if (keepGoing) {
      return abandonsFiles ? Course.UNWIND : Course.CARRY_ON;
    }
    return sources.startsAtPrompt() ? Course.UNWIND : Course.STOP;
  }

  private static final class NestedTooDeep extends Refusal {
    private static final long serialVersionUID = 1;

    NestedTooDeep() {
      super("Command files may nest at most " + MAX_NESTING + " deep; does one run itself?");
    }
  }
}
