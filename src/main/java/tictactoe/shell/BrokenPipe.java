package tictactoe.shell;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import tictactoe.files.FileProblem;

/** Knows a write to a closed pipe, which Java tells only by a message in the user's language. */
final class BrokenPipe {
  private BrokenPipe() {}

  /** Breaks a pipe of its own, to see what the system calls that. */
  static boolean caused(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException broken) {
      return Objects.equals(broken.getMessage(), failure.getMessage());
    }
    // Windows makes a Pipe of sockets, which take the first write.
    return FileProblem.describe(failure).contains("pipe");
  }
}
