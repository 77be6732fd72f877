package tictactoe.shell;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.command.Cancelled;
import tictactoe.command.Purpose;
import tictactoe.command.Tally;
import tictactoe.command.Verbatim;
import tictactoe.game.Game;
import tictactoe.notation.Excerpt;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Parameter;
import tictactoe.shell.syntax.Token;

/** Checks that a command is refused, by running it and then putting the game back. */
@CommandGroup(name = Purpose.CHECK)
class ExpectRefusedCommand {
  private static final String NAME = "expect refused";

  /** With the commands that take a file, these do what putting the game back would not undo. */
  private static final Set<String> UNSAFE = Set.of("play", "quit", NAME);

  private final Interpreter interpreter;
  private final Catalog catalog;
  private final Game game;
  private final Tally tally;
  private final Output output;

  ExpectRefusedCommand(
      Interpreter interpreter, Catalog catalog, Game game, Tally tally, Output output) {
    this.interpreter = interpreter;
    this.catalog = catalog;
    this.game = game;
    this.tally = tally;
    this.output = output;
  }

  @Command(
      name = NAME,
      description = "Fail unless a command is refused",
      help =
          """
          The game is left alone either way. The command may not ask questions, touch
          files or leave the shell.

          Example:
            expect refused move 10""")
  void expectRefused(
      @Argument(index = 0, description = "COMMAND...: the command to try") Verbatim command) {
    tally.check(
        () -> {
          requireSafe(command.text());
          Refusal refusal =
              attempt(command.text())
                  .orElseThrow(
                      () ->
                          new Refusal(
                              "Expected "
                                  + Excerpt.of(command.text())
                                  + " to be refused, but it was accepted."));
          output.print(new Message("ok: refused: " + refusal.getMessage()));
        });
  }

  private void requireSafe(String line) {
    List<String> words = Token.split(line).stream().map(Token::text).toList();
    boolean unsafe =
        catalog
            .find(words)
            .filter(
                signature ->
                    UNSAFE.contains(signature.name())
                        || signature.arguments().stream().anyMatch(Parameter::isFile)
                        || (signature.name().equals("set-board") && words.size() == 1))
            .isPresent();
    if (unsafe) {
      throw new Refusal(
          "'%s' cannot try %s; it takes no command that asks questions, touches files, leaves, or is '%s'."
              .formatted(NAME, Excerpt.of(line), NAME));
    }
  }

  private Optional<Refusal> attempt(String line) {
    try {
      game.tryOut(() -> output.silently(() -> interpreter.execute(line)));
      return Optional.empty();
    } catch (Cancelled cancelled) {
      throw cancelled;
    } catch (Refusal refusal) {
      return Optional.of(refusal);
    }
  }
}
