package tictactoe.shell;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.EnumMap;
import java.util.Map;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import tictactoe.report.Streams;

/** The process's own standard streams. */
public final class SystemStreams {
  private SystemStreams() {}

  public static Streams open() {
    Map<Streams.Name, Boolean> terminals = new EnumMap<>(Streams.Name.class);
    return new Streams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        name -> terminals.computeIfAbsent(name, SystemStreams::isTerminal));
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
