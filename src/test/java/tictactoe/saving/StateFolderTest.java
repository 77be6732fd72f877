package tictactoe.saving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.Prompt;

class StateFolderTest {
  @TempDir Path home;

  /** A process that has ended, but that its parent has not collected, has such a folder. */
  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs /proc")
  void aFolderThatOpensButCannotBeListedIsToldOnce() throws Exception {
    Process parent = new ProcessBuilder("sh", "-c", "sleep 0.1 & echo $!; exec cat").start();
    try {
      Path unlistable = Path.of("/proc", parent.inputReader(UTF_8).readLine(), "net");
      assumeTrue(comesToFail(unlistable), "This system lists the folder of an ended process");
      Path folder = Files.createDirectory(home.resolve("tictactoe"));
      Path link = Files.createSymbolicLink(folder.resolve("unfinished"), unlistable);

      assertThat(Prompt.transcript(home, "resume --list", "show"))
          .containsOnlyOnce("Cannot list")
          .contains("X to move");
      Files.delete(link);
    } finally {
      parent.destroy();
    }
  }

  private static boolean comesToFail(Path folder) throws InterruptedException {
    for (int tries = 0; tries < 100; tries++) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
        files.forEach(file -> {});
      } catch (DirectoryIteratorException failed) {
        return true;
      } catch (IOException cannotEvenOpen) {
        return false;
      }
      Thread.sleep(50);
    }
    return false;
  }
}
