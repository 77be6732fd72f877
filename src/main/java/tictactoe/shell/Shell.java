package tictactoe.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import tictactoe.command.support.FileNames;
import tictactoe.command.support.Input;
import tictactoe.command.support.Tally;
import tictactoe.files.FileProblem;
import tictactoe.files.Lines;
import tictactoe.game.SessionScope;
import tictactoe.game.StartingRules;
import tictactoe.notation.Words;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Streams;
import tictactoe.rules.Refusal;
import tictactoe.shell.source.ArgumentSource;
import tictactoe.shell.source.LineSource;
import tictactoe.shell.source.Source;
import tictactoe.shell.syntax.Flag;
import tictactoe.shell.syntax.ProgramArguments;
import tictactoe.shell.terminal.Repl;

/** One run of the program: from its arguments to its exit status. */
@Component
public record Shell(
    Runner runner,
    Input input,
    Defects defects,
    ObjectProvider<Repl> repl,
    SessionScope sessions,
    StartingRules startingRules,
    FileNames fileNames,
    Help help,
    Tally tally,
    Streams streams,
    Output output) {
  private static final int SUCCESS = 0;
  private static final int FAILURE = 1;
  private static final int WRONG_CALL = 2;

  public int run(List<String> arguments) {
    try {
      return call(arguments);
    } catch (Output.Closed closed) {
      // A reader such as 'head' closes the pipe on purpose, and wants no complaint.
      if (!BrokenPipe.caused(closed.failure())) {
        output.note(
            "Cannot write to standard output: " + FileProblem.describe(closed.failure()) + ".");
      }
      return FAILURE;
    } catch (RuntimeException defect) {
      defects.report(defect, Optional.empty());
      return FAILURE;
    }
  }

  private int call(List<String> arguments) {
    if (ProgramArguments.askForJson(arguments)) {
      output.useJson();
    }
    int filesNotRun;
    try {
      filesNotRun = run(ProgramArguments.parse(arguments));
    } catch (Refusal wrongCall) {
      output.refuse(Optional.empty(), wrongCall.getMessage());
      return WRONG_CALL;
    }
    List<String> counts = new ArrayList<>(tally.summary().stream().toList());
    if (filesNotRun > 0) {
      counts.add(Words.count(filesNotRun, "file") + " not run");
    }
    if (!counts.isEmpty()) {
      output.note(String.join(", ", counts));
    }
    return runner.hasFailed() ? FAILURE : SUCCESS;
  }

  private int run(ProgramArguments arguments) {
    runner.configure(arguments);
    startingRules.use(arguments.geometry());
    if (arguments.has(Flag.DEBUG)) {
      defects.showStackTraces();
    }
    if (arguments.has(Flag.HELP)) {
      output.print(new Message(help.ofTheProgram()));
    } else if (arguments.has(Flag.VERSION)) {
      output.print(new Message(Help.version()));
    } else if (!arguments.commands().isEmpty()) {
      runner.run(new ArgumentSource(arguments.commands(), this::standardInput));
    } else if (arguments.files().isEmpty()) {
      runner.run(standardInput());
    } else {
      return runFiles(arguments.files().stream().map(fileNames::parse).toList());
    }
    return 0;
  }

  /** Returns how many were left out because of a {@code quit}. */
  private int runFiles(List<Path> files) {
    // A slip in the last name should not leave the work half done.
    files.forEach(Lines::requireReadable);
    int run = 0;
    while (run < files.size() && !runner.hasEnded()) {
      runner.runFile(files.get(run++));
      sessions.endSession();
    }
    return runner.hasQuit() ? files.size() - run : 0;
  }

  private Source standardInput() {
    return streams.isTerminal(Streams.Name.IN)
        ? repl.getObject()
        : new LineSource(input.standardInput(), Optional.empty(), output);
  }
}
