package recipe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.Program;
import tictactoe.Program.Run;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Traits;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Mark;
import tictactoe.shell.Shell;

/** The manual's recipe for a command. It is outside {@code tictactoe}, so that no scan finds it. */
class AddedCommandTest {
  @CommandGroup(name = Purpose.EXPLORE)
  static class AddedCommands {
    private final Output output;

    AddedCommands(Output output) {
      this.output = output;
    }

    @Command(description = "Greet a player")
    @Traits(SAFE_TO_TRY)
    void sayHello(
        @Option(description = "LOUD: a|b looks like grammar, and is only help") boolean loud,
        @Argument(index = 0, description = "whom to greet") @Nullable Mark player) {
      output.print(new Message("Hello " + requireNonNullElse(player, "all") + (loud ? "!" : ".")));
    }

    @Command(description = "Fail as a defect would")
    void crash() {
      throw new StackOverflowError("on purpose");
    }
  }

  @CommandGroup(name = Purpose.EXPLORE)
  static class UnconvertedCommands {
    @Command(description = "Take a type that no text becomes")
    void paint(@Argument(index = 0, description = "a colour") Thread colour) {}
  }

  @Test
  void aTypeWithNoConverterFailsAtOnce() {
    Program.runner(
            Program.piped(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream()))
        .withBean(UnconvertedCommands.class)
        .run(
            context ->
                assertThat(context)
                    .getFailure()
                    .hasMessageContaining("needs a line in Conversions"));
  }

  @Test
  void itsNameGrammarAndHelpFollowFromTheMethod() {
    assertThat(call("-c", "say-hello", "-c", "say-hello --loud x").out())
        .isEqualTo("Hello all.\nHello X!\n");
    assertThat(call("help", "say-hello").out()).startsWith("Usage: say-hello [x|o] [--loud]\n");
    assertThat(call("help").out()).contains("Greet a player");
  }

  @Test
  void itIsTriedOutOnlyIfItSaysThatItIsSafe() {
    assertThat(call("expect refused say-hello q").status()).isZero();
    assertThat(call("expect refused crash").err()).contains("cannot try");
  }

  @Test
  void aDefectIsAnErrorLikeAnyOtherAndTheGameStays() {
    Run run = call("--json", "--keep-going", "-c", "5", "-c", "crash", "-c", "show");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get(1).get("error").stringValue()).contains("on purpose", "--debug");
    assertThat(run.json().get(2).get("board").stringValue()).isEqualTo("....x....");
    assertThat(run.err()).hasLineCount(1);
  }

  @Test
  void debugShowsWhereTheDefectIs() {
    assertThat(call("--debug", "crash").err()).contains("\tat recipe.AddedCommandTest");
  }

  private static Run call(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    AtomicInteger status = new AtomicInteger();
    Program.runner(Program.piped(InputStream.nullInputStream(), out, err))
        .withBean(AddedCommands.class)
        .run(context -> status.set(context.getBean(Shell.class).run(List.of(arguments))));
    return new Run(status.get(), out.toString(UTF_8), err.toString(UTF_8));
  }
}
