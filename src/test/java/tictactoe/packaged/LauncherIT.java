package tictactoe.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.Program.Run;

/** The launcher, installed under a path with a space in it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "This launcher needs sh")
class LauncherIT {
  private static final String ANSWER = "No winner yet\n";
  private static final Run QUIET_SUCCESS = new Run(0, ANSWER, "");

  private static Path release;

  @TempDir Path folder;

  @BeforeAll
  static void install() throws Exception {
    release = Sandbox.install();
  }

  @Test
  void worksThroughAChainOfLinks() throws Exception {
    String link = "ln -s \"$(command -v tictactoe)\" near; mkdir bin; ln -s ../near bin/far";
    assertThat(sh(link + "; bin/far winner; rm near bin/far")).isEqualTo(QUIET_SUCCESS);
  }

  @Test
  void passesOnJavaOptions() throws Exception {
    assertThat(sh("JAVA_OPTS='-XX:+UseG1GC -XX:+PrintCommandLineFlags' tictactoe winner").out())
        .contains("-XX:+UseG1GC")
        .endsWith(ANSWER);
  }

  @Test
  void aSmallHeapWillDoAndTheComputerPlaysTheSame() throws Exception {
    String run = "tictactoe --json -c 'new --size 8x8' -c computer-move -c 'solve --time 2'";
    assertThat(sh("JAVA_OPTS=-Xmx48m " + run))
        .isEqualTo(sh(run))
        .extracting(Run::status)
        .isEqualTo(0);
  }

  @Test
  void runsThatStartTogetherLeaveOneArchive() throws Exception {
    Run run = sh("export XDG_CACHE_HOME=\"$PWD\"; tictactoe winner & tictactoe winner; wait");
    assertThat(run).isEqualTo(new Run(0, ANSWER + ANSWER, ""));
    assertThat(folder.resolve("tictactoe").toFile().list())
        .singleElement()
        .asString()
        .endsWith(".jsa");
  }

  @Test
  void aSpoiltArchiveOrACacheThatCannotBeWrittenGoesUnnoticed() throws Exception {
    String spoil = "for a in tictactoe/*.jsa; do rm -f \"$a\"; echo junk > \"$a\"; done";
    assertThat(
            sh("export XDG_CACHE_HOME=\"$PWD\"; tictactoe quit; " + spoil + "; tictactoe winner"))
        .isEqualTo(QUIET_SUCCESS);
    assertThat(sh("XDG_CACHE_HOME=/dev/null tictactoe winner")).isEqualTo(QUIET_SUCCESS);
  }

  @Test
  void anArchiveThatIsCutShortIsRecordedAgain() throws Exception {
    String cut =
        "for a in tictactoe/*.jsa; do head -c 5000000 \"$a\" > cut; mv -f cut \"$a\"; done";
    assertThat(sh("export XDG_CACHE_HOME=\"$PWD\"; tictactoe quit; " + cut + "; tictactoe winner"))
        .isEqualTo(QUIET_SUCCESS);
    assertThat(folder.resolve("tictactoe").toFile().listFiles())
        .singleElement()
        .matches(archive -> archive.length() > 5_000_000);
  }

  @Test
  void theEnvironmentNeitherMovesNorRenewsTheArchive() throws Exception {
    String list = "ls -i home/.cache/tictactoe";
    Run run =
        sh(
            "export HOME=\"$PWD/home\" XDG_CACHE_HOME=relative; tictactoe quit; "
                + list
                + "; TIME_STYLE=full-iso BLOCK_SIZE=1k tictactoe quit; "
                + list);
    assertThat(run.out().lines())
        .hasSize(2)
        .containsOnly(run.out().lines().findFirst().orElseThrow());
    assertThat(folder.toFile().list()).containsExactly("home");
    assertThat(Files.getPosixFilePermissions(folder.resolve("home/.cache")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void aCollectorMayBeChosenInAnyVariable() throws Exception {
    assertThat(sh("_JAVA_OPTIONS=-XX:+UseG1GC tictactoe winner").out()).isEqualTo(ANSWER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"LANG=C", "LC_ALL=POSIX", "LANG=xx_YY.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_YY"})
  void aFolderWithAnAccentOpensInAnyLocale(String locale) throws Exception {
    String enter =
        "z=$(printf 'Z\\303\\274rich'); mkdir $z; cd $z; echo winner > a.ttt; unset LC_ALL LC_CTYPE; ";
    assertThat(sh(enter + locale + " tictactoe @a.ttt; cd ..; rm -r $z").out()).isEqualTo(ANSWER);
  }

  @Test
  void namesTheCauseWhenJavaIsMissingOrTooOld() throws Exception {
    Run missing = sh("JAVA_HOME=jdk tictactoe winner");
    new Sandbox(folder).writeScript("jdk/bin/java", "echo 'openjdk version \"1.8.0_402\"' >&2");
    Run old = sh("JAVA_HOME=jdk tictactoe winner");
    assertThat(missing.err()).contains("has no bin/java");
    assertThat(old.err()).contains("is Java 8; install 17 or later");
    assertThat(missing.status()).isEqualTo(old.status()).isEqualTo(2);
  }

  @Test
  void aCheckoutIsBuiltWhenItsSourcesAreNewerThanItsJar() throws Exception {
    // The build would swallow the commands, if it could read them.
    checkOut("cat; echo built; cp '" + Sandbox.JAR + "' target/");
    String launch = "echo winner | XDG_CACHE_HOME=/dev/null scripts/tictactoe";
    Run rebuilt = new Run(0, ANSWER, "Building tictactoe...\nbuilt\n");
    assertThat(sh(launch)).isEqualTo(rebuilt);
    assertThat(sh(launch)).isEqualTo(QUIET_SUCCESS);
    Files.setLastModifiedTime(folder.resolve("target/tictactoe.jar"), FileTime.from(Instant.EPOCH));
    assertThat(sh(launch)).isEqualTo(rebuilt);
  }

  @Test
  void aFailedBuildLeavesNeitherJarNorLock() throws Exception {
    checkOut("echo half > target/tictactoe.jar; exit 1");
    assertThat(sh("scripts/tictactoe winner"))
        .isEqualTo(new Run(2, "", "Building tictactoe...\ntictactoe: the build failed.\n"));
    assertThat(folder.resolve("target")).isEmptyDirectory();
  }

  @Test
  void theLockNeedsNoLinksAndNobodyWaitsInSilence() throws Exception {
    checkOut("cp '" + Sandbox.JAR + "' target/");
    new Sandbox(folder).writeScript("bin/ln", "exit 1");
    String launch = "PATH=\"$PWD/bin:$PATH\" XDG_CACHE_HOME=/dev/null scripts/tictactoe winner";
    Run waited =
        sh("mkdir target; (sleep 4 & echo $! > target/build.lock; wait) & sleep 1; " + launch);
    assertThat(waited.out()).isEqualTo(ANSWER);
    assertThat(waited.err()).startsWith("Waiting for process");
    assertThat(sh("mkdir target/build.lock; " + launch).err()).contains("cannot make the lock");
  }

  @Test
  void aBuildKeepsItsLockWhenItsLauncherIsKilled() throws Exception {
    checkOut("echo start >> log; sleep 4; echo end >> log; cp '" + Sandbox.JAR + "' target/");
    String launch = "XDG_CACHE_HOME=/dev/null scripts/tictactoe winner";

    Run second = sh(launch + " & until [ -e log ]; do sleep 1; done; kill $!; " + launch);

    assertThat(second.out()).isEqualTo(ANSWER);
    assertThat(folder.resolve("log")).hasContent("start\nend");
  }

  @Test
  void anEmptyLockIsNobodysEvenIfKillFindsItsOwner() throws Exception {
    checkOut("cp '" + Sandbox.JAR + "' target/");
    String asBusyBox = "sh -c 'kill() { :; }; . \"$0\"' scripts/tictactoe winner";

    assertThat(
            sh("mkdir target; : > target/build.lock; XDG_CACHE_HOME=/dev/null " + asBusyBox).out())
        .isEqualTo(ANSWER);
  }

  /** Lays out a checkout whose build is this script. */
  private void checkOut(String build) throws IOException {
    Files.createDirectories(folder.resolve("src/main"));
    Files.createFile(folder.resolve("pom.xml"));
    new Sandbox(folder).writeScript("mvnw", build);
    new Sandbox(folder)
        .writeScript("scripts/tictactoe", Files.readString(release.resolve("bin/tictactoe")));
  }

  private Run sh(String script) throws IOException, InterruptedException {
    return new Sandbox(folder).sh(script);
  }
}
