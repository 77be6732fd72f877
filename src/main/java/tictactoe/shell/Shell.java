package tictactoe.shell;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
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
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.Streams;
import tictactoe.rules.Refusal;
import tictactoe.saving.GameKeeper;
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
    ObjectProvider<Repl> repl,
    SessionScope sessions,
    StartingRules startingRules,
    GameKeeper keeper,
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
      IOException cause = requireNonNull(closed.getCause());
      if (!BrokenPipe.caused(cause)) {
        output.note("Cannot write to standard output: " + FileProblem.describe(cause) + ".");
      }
      return FAILURE;
    } catch (RuntimeException defect) {
      runner.reportDefect(defect, Optional.empty());
      return FAILURE;
    }
  }

  private int call(List<String> arguments) {
    if (ProgramArguments.askForJson(arguments)) {
      output.useJson();
    }
    try {
      run(ProgramArguments.parse(arguments));
    } catch (Refusal wrongCall) {
      output.refuse(Optional.empty(), wrongCall.getMessage());
      return WRONG_CALL;
    } finally {
      if (!keeper.keep()) {
        output.note("A game or a score could not be stored.");
      }
    }
    tally.summary().ifPresent(output::note);
    return runner.hasFailed() ? FAILURE : SUCCESS;
  }

  private void run(ProgramArguments arguments) {
    runner.configure(arguments);
    startingRules.use(arguments.geometry());

    if (arguments.has(Flag.HELP)) {
      output.print(new Message(help.ofTheProgram()));
    } else if (arguments.has(Flag.VERSION)) {
      output.print(new Message(Help.version()));
    } else if (!arguments.commands().isEmpty()) {
      runner.run(new ArgumentSource(arguments.commands(), this::standardInput));
    } else if (arguments.files().isEmpty()) {
      runner.run(standardInput());
    } else {
      runFiles(arguments);
    }
  }

  private void runFiles(ProgramArguments arguments) {
    List<Path> files = arguments.files().stream().map(fileNames::parse).toList();
    // A slip in the last name should not leave the work half done.
    files.forEach(Lines::requireReadable);
    for (Path file : files) {
      if (!runner.hasEnded()) {
        sessions.endSession();
        runner.runFile(file);
      }
    }
  }

  private Source standardInput() {
    return streams.isTerminal(Streams.Name.IN)
        ? repl.getObject()
        : new LineSource(input.standardInput(), Optional.empty(), output);
  }
}
