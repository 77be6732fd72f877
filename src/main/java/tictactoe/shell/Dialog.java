package tictactoe.shell;

import java.util.function.Function;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Cancelled;
import tictactoe.command.support.Declined;
import tictactoe.command.support.Input;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;
import tictactoe.shell.syntax.Catalog;

/** Asks a question until it gets a good answer. */
@Component
public record Dialog(Runner runner, Catalog catalog, Input input, Output output) {
  private static final String ENDED =
      "Input ended before the question was answered; give it an answer, or quit.";

  /**
   * Asks, and asks again for as long as {@code accept} refuses the answer. An expectation is no bad
   * answer: it runs as it would anywhere, so that a false one cannot pass.
   *
   * @throws Cancelled on Ctrl-C, or if an expectation fails and so ends its file
   * @throws Declined if the answer is {@code quit}
   */
  public <T> T ask(String prompt, Function<String, T> accept) {
    while (true) {
      String answer = input.answer(prompt).orElseThrow(() -> new Refusal(ENDED));
      if (answer.matches("(?i)q|quit|exit")) {
        throw new Declined();
      }
      try {
        if (!catalog.isExpectation(answer)) {
          return accept.apply(answer);
        } else if (!runner.runWithin(answer)) {
          throw new Cancelled();
        }
      } catch (Cancelled | Declined calledOff) {
        throw calledOff;
      } catch (Refusal refusal) {
        output.note(refusal.getMessage());
      }
    }
  }
}
