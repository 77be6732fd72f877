package tictactoe.shell.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.springframework.stereotype.Component;

/** The latest commands, for {@code history}. At the prompt it starts with those of earlier runs. */
@Component
public final class CommandLog {
  public static final int MAX_ENTRIES = 500;

  private final Deque<String> entries = new ArrayDeque<>();

  public void add(String command) {
    if (entries.size() == MAX_ENTRIES) {
      entries.removeFirst();
    }
    entries.addLast(command);
  }

  public List<String> entries() {
    return List.copyOf(entries);
  }
}
