package tictactoe.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.Program.Run;

/** {@code mvnw} on a machine with a JDK and no Maven, unzip, curl or wget. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs sh and sha256sum")
class WrapperIT {
  @TempDir Path folder;

  @Test
  void fetchesMavenFromTheRepositoryThatIsNamed() throws Exception {
    Path zip =
        Files.createDirectories(folder.resolve("repository/org/apache/maven/apache-maven/3.9.0"))
            .resolve("apache-maven-3.9.0-bin.zip");
    try (ZipOutputStream entries = new ZipOutputStream(Files.newOutputStream(zip))) {
      entries.putNextEntry(new ZipEntry("apache-maven-3.9.0/bin/mvn"));
      entries.write("#!/bin/sh\necho maven \"$@\"".getBytes(UTF_8));
    }
    byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(zip));
    Files.writeString(
        Files.createDirectories(folder.resolve(".mvn/wrapper")).resolve("maven-wrapper.properties"),
        "distributionUrl=file:/nowhere/apache-maven-3.9.0-bin.zip\ndistributionSha256Sum="
            + HexFormat.of().formatHex(sum)
            + "\n");
    Files.copy(Sandbox.PROJECT.resolve("mvnw"), folder.resolve("mvnw"));

    Run run =
        new Sandbox(folder)
            .sh(
                """
        mkdir bin
        for tool in basename cat chmod dirname mkdir mktemp mv rm sh sha256sum tr uname; do
          ln -s "$(command -v $tool)" bin/
        done
        PATH=$PWD/bin MAVEN_USER_HOME=$PWD/m2 MVNW_REPOURL=file:$PWD/repository sh ./mvnw verify
        """);

    assertThat(run).isEqualTo(new Run(0, "maven verify\n", ""));
  }
}
