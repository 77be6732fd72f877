package tictactoe.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.Program.Run;

/** {@code tictactoe.cmd} from the release's zip, under a path with a space in it. */
@EnabledOnOs(value = OS.WINDOWS, disabledReason = "This launcher needs cmd")
class WindowsLauncherIT {
  private static final String ANSWER = "No winner yet\n";

  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void install() throws IOException {
    String release = System.getProperty("release");
    root = folder.resolve("my games");
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("target", release + ".zip"))) {
      for (String name : new String[] {"bin/tictactoe.cmd", "lib/tictactoe.jar"}) {
        Files.createDirectories(root.resolve(name).getParent());
        Files.copy(zip.getPath(release, name), root.resolve(name));
      }
    }
  }

  @Test
  void passesOnArgumentsInputAndTheStatus() throws Exception {
    assertThat(launch("winner", "")).isEqualTo(new Run(0, ANSWER, ""));
    assertThat(launch("", "-c \"winner xxxoo....\" -c \"move 10\""))
        .extracting(Run::status, Run::out)
        .containsExactly(1, "X wins: 1-2-3\n");
  }

  @Test
  void namesTheCauseWhenJavaIsMissing() throws Exception {
    Run run = batch("", "set JAVA_HOME=nowhere", "\"my games\\bin\\tictactoe.cmd\" winner");

    assertThat(run.err()).contains("nowhere", "install Java 17 or later");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void javaHomeMayBeInQuotes() throws Exception {
    assertThat(
            batch("", "set JAVA_HOME=\"%JAVA_HOME%\"", "\"my games\\bin\\tictactoe.cmd\" winner"))
        .isEqualTo(new Run(0, ANSWER, ""));
  }

  @Test
  void aCheckoutIsBuiltOnce() throws Exception {
    // The build would swallow the command, if it could read it.
    checkOut("set /p line=", "echo built", "copy lib\\tictactoe.jar target >nul", "exit /b 0");

    Run first = launch("winner", "");

    assertThat(first.out()).isEqualTo(ANSWER);
    assertThat(first.err()).containsSubsequence("Building", "built");
    assertThat(launch("winner", "")).isEqualTo(new Run(0, ANSWER, ""));
  }

  @Test
  void aFailedBuildLeavesNoJar() throws Exception {
    checkOut("echo half >target\\tictactoe.jar", "exit /b 1");

    Run run = launch("", "winner");

    assertThat(run.err()).contains("the build failed");
    assertThat(run.status()).isEqualTo(2);
    assertThat(root.resolve("target")).isEmptyDirectory();
  }

  /** Makes it a checkout, whose build is these lines. */
  private void checkOut(String... build) throws IOException {
    Files.createDirectory(root.resolve("target"));
    Files.createFile(root.resolve("pom.xml"));
    writeBatch(root.resolve("mvnw.cmd"), build);
  }

  private Run launch(String input, String arguments) throws Exception {
    return batch(input, "\"my games\\bin\\tictactoe.cmd\" " + arguments);
  }

  private Run batch(String input, String... lines) throws Exception {
    writeBatch(folder.resolve("try.cmd"), lines);
    return new Sandbox(folder).run(input, "cmd", "/c", "try.cmd");
  }

  private static void writeBatch(Path file, String... lines) throws IOException {
    Files.writeString(file, "@echo off\r\n" + String.join("\r\n", lines) + "\r\n");
  }
}
