package tictactoe.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.Map;
import org.jline.nativ.Kernel32;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import tictactoe.report.Streams;

/** The process's own standard streams. */
public final class SystemStreams {
  private SystemStreams() {}

  public static Streams open() {
    Map<Streams.Name, Boolean> terminals = new EnumMap<>(Streams.Name.class);
    return new Streams(
        System.in,
        output(Streams.Name.OUT, terminals),
        output(Streams.Name.ERR, terminals),
        name -> terminals.computeIfAbsent(name, SystemStreams::isTerminal));
  }

  /** A Windows console that would print colour codes as text is entered as no terminal. */
  private static OutputStream output(Streams.Name name, Map<Streams.Name, Boolean> terminals) {
    boolean out = name == Streams.Name.OUT;
    if (!OSUtils.IS_WINDOWS || !isTerminal(name)) {
      return new FileOutputStream(out ? FileDescriptor.out : FileDescriptor.err);
    }
    WindowsConsole console =
        new WindowsConsole(out ? Kernel32.STD_OUTPUT_HANDLE : Kernel32.STD_ERROR_HANDLE);
    terminals.put(name, console.enableEscapeCodes());
    return console;
  }

  /** Asks JLine, as {@link System#console} cannot tell one stream from another. */
  private static boolean isTerminal(Streams.Name name) {
    SystemStream stream =
        switch (name) {
          case IN -> SystemStream.Input;
          case OUT -> SystemStream.Output;
          case ERR -> SystemStream.Error;
        };
    return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
        .limit(1)
        .anyMatch(provider -> provider.isSystemStream(stream));
  }
}
