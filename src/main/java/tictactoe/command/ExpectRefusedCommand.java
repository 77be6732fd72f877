package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.ASKS_QUESTIONS;
import static tictactoe.command.support.Traits.Trait.EXPECTATION;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.List;
import java.util.Optional;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import tictactoe.command.support.Cancelled;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RestOfLine;
import tictactoe.command.support.Traits;
import tictactoe.game.Game;
import tictactoe.notation.Excerpt;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.shell.source.SourceStack;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Token;
import tictactoe.shell.syntax.UnknownName;

/** Checks that a command is refused, by running it and then putting the game back. */
@CommandGroup(name = Purpose.CHECK)
record ExpectRefusedCommand(
    Interpreter interpreter, Catalog catalog, Game game, SourceStack sources, Output output) {
  private static final String NAME = "expect refused";

  @Command(
      name = NAME,
      description = "Fail unless a command is refused",
      help =
          """
          The game is left alone either way. The command may not ask questions, touch
          files or leave the shell.

          Example:
            expect refused move 10""")
  @Traits(EXPECTATION)
  void expectRefused(@Argument(index = 0, description = "the command to try") RestOfLine command) {
    String line = command.text();
    if (!isSafeToTry(Token.texts(line))) {
      throw new Refusal(
          "'%s' cannot try %s; it takes no command that asks questions, touches files, leaves, or is '%s'."
              .formatted(NAME, Excerpt.of(line), NAME));
    }
    Refusal refusal =
        attempt(line)
            .orElseThrow(
                () ->
                    new Refusal(
                        "Expected " + Excerpt.of(line) + " to be refused, but it was accepted."));
    if (refusal instanceof UnknownName) {
      output.note(
          sources.place().map(at -> at + ": ").orElse("")
              + "Warning: this may pass by a slip of the hand. "
              + refusal.getMessage());
    }
    output.print(new Message("ok: refused: " + refusal.getMessage()));
  }

  /** A line that names no command is a move or a slip, and either is safe. */
  private boolean isSafeToTry(List<String> words) {
    return catalog
        .find(words)
        .map(
            command ->
                command.has(SAFE_TO_TRY)
                    && !(command.has(ASKS_QUESTIONS) && words.size() == command.wordsInName(words)))
        .orElse(true);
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
