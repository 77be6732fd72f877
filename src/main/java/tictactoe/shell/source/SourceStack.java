package tictactoe.shell.source;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Input;
import tictactoe.engine.SearchMonitor;
import tictactoe.files.Lines;
import tictactoe.game.Seed;
import tictactoe.game.SeedSource;
import tictactoe.report.Streams;
import tictactoe.rules.Refusal;

/** The sources that are being read, one within another. A command has the input of its own. */
@Component
public final class SourceStack implements Input, SeedSource {
  private final Deque<Source> open = new ArrayDeque<>();
  private final SearchMonitor monitor;
  private final Lines standardInput;

  SourceStack(SearchMonitor monitor, Streams streams) {
    this.monitor = monitor;
    standardInput = new Lines(streams.in(), "stdin");
  }

  public void enter(Source source) {
    open.push(source);
  }

  public void leave() {
    open.pop();
  }

  public boolean isAtOutermost() {
    return open.size() == 1;
  }

  public long openFiles() {
    return open.stream().filter(source -> source.file().isPresent()).count();
  }

  /** Whether the outermost source is the prompt. */
  public boolean startsAtPrompt() {
    return !open.isEmpty() && open.getLast().isPrompt();
  }

  @Override
  public Optional<String> answer(String prompt) {
    monitor.checkCancelled();
    return innermost().flatMap(source -> source.answer(prompt));
  }

  @Override
  public void turnToAnswers() {
    innermost().ifPresent(Source::turnToAnswers);
  }

  @Override
  public Lines standardInput() {
    if (startsAtPrompt()) {
      throw new Refusal("Standard input is in use by the prompt; name a file instead of '-'.");
    }
    return standardInput;
  }

  @Override
  public boolean isAtPrompt() {
    return innermost().filter(Source::isPrompt).isPresent();
  }

  @Override
  public boolean isOnlyCommand() {
    return innermost().filter(Source::isOnlyCommand).isPresent();
  }

  @Override
  public boolean isTyped() {
    return innermost().filter(Source::isTyped).isPresent();
  }

  @Override
  public Optional<Seed> freshSeed() {
    return isTyped() ? Optional.of(Seed.random()) : Optional.empty();
  }

  /** The file and line last read. */
  public Optional<String> place() {
    return innermost().flatMap(Source::place);
  }

  /** A name in a command file is relative to that file. */
  public Path resolve(Path name) {
    return innermost().flatMap(Source::file).map(file -> file.resolveSibling(name)).orElse(name);
  }

  private Optional<Source> innermost() {
    return Optional.ofNullable(open.peek());
  }
}
