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
   * @throws Cancelled on Ctrl-C, or if a command fails and so ends its file
   * @throws Declined if the answer is {@code quit}
   */
  public <T> T ask(String prompt, Function<String, T> accept) {
    while (true) {
      String answer = input.answer(prompt).orElseThrow(() -> new Refusal(ENDED));
      if (answer.matches("(?i)quit|exit")) {
        throw new Declined();
      }
      try {
        if (!catalog.isExpectation(answer)) {
          return accept.apply(answer);
        }
        run(answer);
      } catch (Cancelled | Declined calledOff) {
        throw calledOff;
      } catch (Refusal refusal) {
        output.note(refusal.getMessage());
      }
    }
  }

  /** Runs a command in place of an answer. If it is refused, that is an error as anywhere. */
  public void run(String line) {
    if (!runner.runWithin(line)) {
      throw new Cancelled();
    }
  }
}
