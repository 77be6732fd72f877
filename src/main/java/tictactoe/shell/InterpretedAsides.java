package tictactoe.shell;

import static tictactoe.command.Traits.Trait.RUNS_IN_PLAY;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.command.Asides;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Signature;
import tictactoe.shell.syntax.Token;

/** Hands the interpreter those commands that say that they run in {@code play}. */
@Component
record InterpretedAsides(Interpreter interpreter, Catalog catalog) implements Asides {

  @Override
  public void run(String line) {
    Optional<Signature> command = catalog.find(Token.texts(line));
    if (command.isPresent() && !command.get().has(RUNS_IN_PLAY)) {
      List<String> names =
          catalog.all().stream()
              .filter(each -> each.has(RUNS_IN_PLAY))
              .map(Signature::name)
              .toList();
      throw new Refusal(
          "For '%s', first answer quit, which keeps the game.\nHere you can use %s."
              .formatted(command.get().name(), Words.and(names)));
    }
    interpreter.execute(line);
  }
}
