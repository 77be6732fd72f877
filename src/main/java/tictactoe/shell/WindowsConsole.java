package tictactoe.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.jline.nativ.Kernel32;

/**
 * A Windows console that takes UTF-8. Bytes written to it directly would be read in its own code
 * page, where an accented letter becomes two wrong ones.
 */
final class WindowsConsole extends OutputStream {
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  private final long handle;

  WindowsConsole(int standardHandle) {
    handle = Kernel32.GetStdHandle(standardHandle);
  }

  /** Asks it to obey colour codes, and says whether it will. Before Windows 10 it cannot. */
  boolean enableEscapeCodes() {
    int[] mode = new int[1];
    return Kernel32.GetConsoleMode(handle, mode) != 0
        && Kernel32.SetConsoleMode(handle, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
  }

  /** The bytes must be whole characters, as those of an encoded string are. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    char[] text = new String(bytes, offset, length, UTF_8).toCharArray();
    if (Kernel32.WriteConsoleW(handle, text, text.length, new int[1], 0) == 0) {
      throw new IOException(Kernel32.getLastErrorMessage());
    }
  }

  @Override
  public void write(int ascii) throws IOException {
    write(new byte[] {(byte) ascii});
  }
}
