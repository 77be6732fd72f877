package tictactoe.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Reads a named pipe or a device, which may keep a reader waiting for ever. Not even an interrupt
 * ends the wait to open one, so another thread does the waiting, and the caller can give up.
 */
final class PipeInput extends InputStream {
  private static final long POLL_MILLIS = 50;

  private final Runnable checkCancelled;
  private final CompletableFuture<InputStream> opened;
  private final ExecutorService waiter =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "pipe");
            thread.setDaemon(true);
            return thread;
          });

  private PipeInput(Path pipe, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    opened = new CompletableFuture<>();
    waiter.execute(
        () -> {
          try {
            opened.complete(Files.newInputStream(pipe));
          } catch (IOException e) {
            opened.completeExceptionally(e);
          }
        });
  }

  /**
   * Opens any file; a plain one needs no help.
   *
   * @param checkCancelled runs during a wait, and may end it by throwing
   */
  static InputStream open(Path file, Runnable checkCancelled) throws IOException {
    return Files.isRegularFile(file)
        ? Files.newInputStream(file)
        : new PipeInput(file, checkCancelled);
  }

  @Override
  public int read() throws IOException {
    InputStream input = await(opened);
    return await(waiter.submit(() -> input.read()));
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    InputStream input = await(opened);
    return await(waiter.submit(() -> input.read(buffer, offset, length)));
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to hear of a failure to close.
  public void close() {
    waiter.shutdown();
    opened.thenAccept(
        input -> {
          try {
            input.close();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private <T> T await(Future<T> result) throws IOException {
    while (true) {
      try {
        return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillWaiting) {
        checkCancelled.run();
      } catch (ExecutionException e) {
        throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
  }
}
