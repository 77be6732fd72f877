package tictactoe.reading;

import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Optional;
import java.util.function.Supplier;

/** Gives a parser one line at a time, so that it never reads past the record that it is on. */
final class OnDemandReader extends Reader {
  private final Supplier<Optional<String>> more;
  private CharBuffer unread = CharBuffer.allocate(0);

  OnDemandReader(Supplier<Optional<String>> more) {
    this.more = more;
  }

  void offer(String text) {
    unread = CharBuffer.wrap(text);
  }

  @Override
  public int read(char[] target, int offset, int length) {
    if (!unread.hasRemaining()) {
      more.get().ifPresent(this::offer);
    }
    int count = Math.min(length, unread.remaining());
    unread.get(target, offset, count);
    return count == 0 ? -1 : count;
  }

  @Override
  public void close() {}
}
