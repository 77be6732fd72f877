package tictactoe.shell.source;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The sources that are being read, one within another. */
@Component
public final class SourceStack {
  private final Deque<Source> open = new ArrayDeque<>();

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

  /** Whether what was last read came from a person at the keyboard. */
  public boolean isTyped() {
    return innermost().filter(Source::isTyped).isPresent();
  }

  /** The file and line last read. */
  public Optional<String> place() {
    return innermost().flatMap(Source::place);
  }

  /** A name in a command file is relative to that file. */
  public Path resolve(Path name) {
    return innermost().flatMap(Source::file).map(file -> file.resolveSibling(name)).orElse(name);
  }

  Optional<Source> innermost() {
    return Optional.ofNullable(open.peek());
  }
}
