package tictactoe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.NonBlockingReader;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import tictactoe.game.Seed;
import tictactoe.game.SeedSource;
import tictactoe.report.Streams;
import tictactoe.shell.Shell;

/**
 * The real prompt in this JVM, on a terminal in memory and with seeds that count up. Several may be
 * open at once.
 */
public final class Prompt implements AutoCloseable {
  private static final int CTRL_D = 4;
  private static final int HANG_UP = Integer.MIN_VALUE;
  private static final AtomicLong SEEDS = new AtomicLong();

  private final BlockingQueue<Integer> keys = new LinkedBlockingQueue<>();
  private final Semaphore waitingForKeys = new Semaphore(0);
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final AtomicInteger sizeRequests = new AtomicInteger();
  private final Terminal terminal;
  private final String greeting;
  private volatile BeanFactory beans;

  public Prompt(Path stateHome) throws IOException {
    this(stateHome, 200);
  }

  public Prompt(Path stateHome, int columns, String... arguments) throws IOException {
    this(stateHome, columns, UnaryOperator.identity(), arguments);
  }

  /** With beans of the test's own. */
  public Prompt(
      Path stateHome,
      int columns,
      UnaryOperator<ApplicationContextRunner> setUp,
      String... arguments)
      throws IOException {
    terminal = terminal(columns);
    Streams streams = new Streams(InputStream.nullInputStream(), screen, screen, name -> true);
    Thread run =
        new Thread(
            () -> {
              setUp
                  .apply(Program.runner(streams, "XDG_STATE_HOME=" + stateHome, "TERM=dumb"))
                  .withBean(
                      "testTerminal", Terminal.class, () -> terminal, it -> it.setPrimary(true))
                  .withBean(
                      "testSeeds",
                      SeedSource.class,
                      () -> Prompt::nextSeed,
                      it -> it.setPrimary(true))
                  .run(
                      context -> {
                        beans = context;
                        context.getBean(Shell.class).run(List.of(arguments));
                      });
              waitingForKeys.release();
            });
    run.setDaemon(true);
    run.start();
    greeting = reply();
  }

  /** One whole run: what the program printed after its greeting. */
  public static String replies(Path stateHome, String... lines) throws IOException {
    try (Prompt prompt = new Prompt(stateHome)) {
      return prompt.enter(lines);
    }
  }

  /** One whole run: all that the program printed. */
  public static String transcript(Path stateHome, String... lines) throws IOException {
    try (Prompt prompt = new Prompt(stateHome)) {
      return prompt.greeting() + prompt.enter(lines);
    }
  }

  private static Optional<Seed> nextSeed() {
    return Optional.of(new Seed(SEEDS.addAndGet(1_000_000), false));
  }

  public String greeting() {
    return greeting;
  }

  /** Enters each line, and returns what the program printed, without its prompts. */
  public String enter(String... lines) {
    StringBuilder replies = new StringBuilder();
    for (String line : lines) {
      synchronized (keys) {
        (line + "\r").chars().forEach(keys::add);
      }
      replies.append(reply());
    }
    return replies.toString();
  }

  /** For what no key does, such as the work of the shutdown hook. */
  public <T> T bean(Class<T> type) {
    return beans.getBean(type);
  }

  /** How often the terminal has been asked for its size. */
  public int sizeRequests() {
    return sizeRequests.get();
  }

  /** Closes the terminal as JLine does on a signal, with a key on its way. Returns what is said. */
  public String closeTerminal() throws IOException {
    terminal.close();
    keys.add((int) '\r');
    return reply();
  }

  /** Fails the next read, as when the terminal's window is closed. Returns what is said. */
  public String hangUp() {
    keys.add(HANG_UP);
    return reply();
  }

  @Override
  public void close() {
    keys.add(CTRL_D);
    reply();
  }

  private String reply() {
    try {
      assertThat(waitingForKeys.tryAcquire(2, MINUTES)).as("a reply comes").isTrue();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    String text = screen.toString(UTF_8);
    screen.reset();
    return text;
  }

  private Terminal terminal(int columns) throws IOException {
    NonBlockingReader keyboard = new Keyboard();
    return new LineDisciplineTerminal("test", "dumb", OutputStream.nullOutputStream(), UTF_8) {
      @Override
      public NonBlockingReader reader() {
        return keyboard;
      }

      @Override
      public Size getSize() {
        sizeRequests.incrementAndGet();
        return new Size(columns, 24);
      }
    };
  }

  /** To be asked for a key when there is none shows that the last line has been answered. */
  private final class Keyboard extends NonBlockingReader {
    @Override
    protected int read(long timeout, boolean isPeek) throws IOException {
      synchronized (keys) {
        if (isPeek) {
          return keys.isEmpty() ? READ_EXPIRED : keys.element();
        }
        if (keys.isEmpty()) {
          waitingForKeys.release();
        }
      }
      try {
        int key = keys.take();
        if (key == HANG_UP) {
          throw new IOException("Input/output error");
        }
        return key;
      } catch (InterruptedException e) {
        throw new InterruptedIOException(e.toString());
      }
    }

    @Override
    public int readBuffered(char[] target, int offset, int length, long timeout)
        throws IOException {
      target[offset] = (char) read(timeout, false);
      return 1;
    }

    @Override
    public void close() {}
  }
}
