package tictactoe.shell.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.Program;

class HistoryFileTest {
  @TempDir Path home;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
  void aRelativeStateFolderIsIgnoredAndNewFoldersArePrivate() throws IOException {
    assertThat(prepare("relative")).contains(home.resolve(".local/state/tictactoe/history"));
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(home.resolve(".local/state"))))
        .isEqualTo("rwx------");
  }

  @Test
  void aSpoiltFileIsMendedAndKeepsItsCommands() throws IOException {
    Path file = Files.createDirectory(home.resolve("tictactoe")).resolve("history");
    Files.writeString(file, "1:save caf\u00e9\n2:load a\\\\\n3:load b\\", ISO_8859_1);

    assertThat(prepare(home.toString())).contains(file);
    assertThat(Files.readString(file)).isEqualTo("1:save caf\ufffd\n2:load a\\\\\n3:load b");
  }

  @Test
  void aFolderInItsPlaceMeansNoHistory() throws IOException {
    Files.createDirectories(home.resolve("tictactoe/history"));
    assertThat(prepare(home.toString())).isEmpty();
  }

  private Optional<Path> prepare(String stateFolder) {
    AtomicReference<Optional<Path>> file = new AtomicReference<>();
    OutputStream nowhere = OutputStream.nullOutputStream();
    Program.start(
        Program.piped(InputStream.nullInputStream(), nowhere, nowhere),
        context -> file.set(context.getBean(HistoryFile.class).prepare()),
        "HOME=" + home,
        "XDG_STATE_HOME=" + stateFolder);
    return file.get();
  }
}
