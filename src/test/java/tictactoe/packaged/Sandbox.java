package tictactoe.packaged;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import tictactoe.Program.Run;

/** Runs processes in a folder, and keeps them out of the home folder of whoever runs the tests. */
record Sandbox(Path folder) {
  static final Path PROJECT = Path.of("").toAbsolutePath();
  static final Path JAR = PROJECT.resolve("target/tictactoe.jar");
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** Outlives a test, so that one class-data archive serves many. */
  static final Path SHARED = PROJECT.resolve("target/packaged tests");

  /** Unpacks the release archive, and returns its top folder. */
  static Path install() throws IOException, InterruptedException {
    String release = System.getProperty("release");
    Sandbox shared = new Sandbox(Files.createDirectories(SHARED));
    assertThat(shared.sh("tar -xzf ../" + release + ".tar.gz")).isEqualTo(new Run(0, "", ""));
    return SHARED.resolve(release);
  }

  /** Runs a shell script, in which {@code tictactoe} is the launcher that was installed. */
  Run sh(String script) throws IOException, InterruptedException {
    return run("", "sh", "-c", script);
  }

  Run run(String input, String... command) throws IOException, InterruptedException {
    return run(input, command(command));
  }

  static Run run(String input, ProcessBuilder command) throws IOException, InterruptedException {
    // Files, as a pipe that nobody reads would fill up.
    Path in = Files.writeString(Files.createTempFile("tictactoe", ".in"), input);
    Path out = Files.createTempFile("tictactoe", ".out");
    Path err = Files.createTempFile("tictactoe", ".err");
    Process process =
        command
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(3, MINUTES)).as("the process ends").isTrue();
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      kill(process);
      Files.delete(in);
      Files.delete(out);
      Files.delete(err);
    }
  }

  ProcessBuilder command(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    // The JVM announces some of these on standard error.
    environment.keySet().removeIf(name -> name.matches(".*JAVA.*_OPT(ION)?S"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("XDG_CACHE_HOME", SHARED.resolve("cache").toString());
    environment.put("XDG_STATE_HOME", folder.resolve("state").toString());
    environment.put("TERM", "xterm");
    environment.put("NO_COLOR", "1");
    Path bin = SHARED.resolve(System.getProperty("release")).resolve("bin");
    // Windows spells it Path.
    String path = environment.containsKey("PATH") ? "PATH" : "Path";
    environment.put(path, bin + File.pathSeparator + System.getenv("PATH"));
    return builder;
  }

  void writeScript(String name, String text) throws IOException {
    Path script = folder.resolve(name);
    Files.createDirectories(script.getParent());
    Files.writeString(script, "#!/bin/sh\n" + text);
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  static void kill(Process process) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
