package tictactoe.shell.source;

import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.command.Input;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.Lines;
import tictactoe.report.Streams;
import tictactoe.rules.Refusal;

/** Gives a running command its input, from the source that the command came from. */
@Component
final class SourceInput implements Input {
  private final SourceStack sources;
  private final SearchMonitor monitor;
  private final Lines standardInput;

  SourceInput(SourceStack sources, SearchMonitor monitor, Streams streams) {
    this.sources = sources;
    this.monitor = monitor;
    standardInput = new Lines(streams.in(), "stdin");
  }

  @Override
  public Optional<String> answer(String prompt) {
    monitor.checkCancelled();
    return sources.innermost().flatMap(source -> source.answer(prompt));
  }

  @Override
  public boolean isTyped() {
    return sources.isTyped();
  }

  @Override
  public boolean isAtPrompt() {
    return sources.innermost().filter(Source::isPrompt).isPresent();
  }

  @Override
  public Lines standardInput() {
    if (sources.startsAtPrompt()) {
      throw new Refusal("Standard input is in use by the prompt; name a file instead of '-'.");
    }
    return standardInput;
  }
}
