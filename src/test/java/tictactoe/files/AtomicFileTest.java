package tictactoe.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.lang.reflect.Proxy;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aRefusalToChangePermissionsDoesNotStopAWrite() {
    PosixFileAttributeView refusing =
        (PosixFileAttributeView)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PosixFileAttributeView.class},
                (proxy, method, arguments) -> {
                  throw new FileSystemException("draft", null, "Operation not permitted");
                });
    assertThatCode(() -> AtomicFile.tryToSet(refusing, Set.of())).doesNotThrowAnyException();
  }

  @Test
  void ofTwoWritersOfOneNameExactlyOneSucceeds() throws Exception {
    CyclicBarrier together = new CyclicBarrier(2);
    Callable<List<String>> writer =
        () -> {
          List<String> refusals = new ArrayList<>();
          for (int i = 0; i < 300; i++) {
            together.await();
            try {
              AtomicFile.write(folder.resolve(i + ".json"), "{}", false);
            } catch (FileProblem refusal) {
              refusals.add(refusal.getMessage());
            }
          }
          return refusals;
        };
    FutureTask<List<String>> other = new FutureTask<>(writer);
    new Thread(other).start();
    List<String> refusals = writer.call();
    refusals.addAll(other.get());

    assertThat(refusals).hasSize(300).allMatch(message -> message.contains("--force"));
    assertThat(folder.toFile().list()).hasSize(300);
  }
}
