package tictactoe.shell.source;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;
import tictactoe.command.Input;
import tictactoe.files.Lines;
import tictactoe.game.SeedSource;
import tictactoe.report.Streams;
import tictactoe.rules.Refusal;

/** The sources that are being read, one within another, and what depends on the innermost. */
@Component
public final class SourceStack implements Input, SeedSource {
  private static final long FIXED_SEED = 0;

  private final Deque<Source> open = new ArrayDeque<>();
  private final Lines standardInput;

  SourceStack(Streams streams) {
    standardInput = new Lines(streams.in(), "stdin");
  }

  public void enter(Source source) {
    open.push(source);
  }

  public void leave() {
    open.pop();
  }

  public int depth() {
    return open.size();
  }

  public long openFiles() {
    return open.stream().filter(source -> source.file().isPresent()).count();
  }

  /** Whether the outermost source is the prompt. */
  public boolean isAtPrompt() {
    return !open.isEmpty() && open.getLast().isPrompt();
  }

  /** A name in a command file is relative to that file. */
  public Path resolve(Path name) {
    return innermost().flatMap(Source::file).map(file -> file.resolveSibling(name)).orElse(name);
  }

  @Override
  public Optional<String> answer(String prompt) {
    return innermost().flatMap(source -> source.answer(prompt));
  }

  @Override
  public Lines standardInput() {
    if (isAtPrompt()) {
      throw new Refusal("Standard input is in use by the prompt; name a file instead of '-'.");
    }
    return standardInput;
  }

  /** A person gets a different game each time; a file or a pipe always gets the same. */
  @Override
  public long nextSeed() {
    return innermost().filter(Source::isTyped).isPresent()
        ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)
        : FIXED_SEED;
  }

  private Optional<Source> innermost() {
    return Optional.ofNullable(open.peek());
  }
}
