package tictactoe.shell.syntax;

import java.util.AbstractList;
import java.util.List;

/**
 * A list that does not spell itself out. Spring Shell writes each command's options and arguments
 * into a log line, even with logging off, which took a seventh of a long command file's time.
 */
final class UnprintedList<E> extends AbstractList<E> {
  private final List<E> items;

  UnprintedList(List<E> items) {
    this.items = List.copyOf(items);
  }

  @Override
  public E get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public String toString() {
    return "[...]";
  }
}
