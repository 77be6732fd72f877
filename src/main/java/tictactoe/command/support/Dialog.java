package tictactoe.command.support;

import java.util.function.Function;
import org.springframework.stereotype.Component;
import tictactoe.report.Output;
import tictactoe.rules.Refusal;

/** Asks a question until it gets a good answer. */
@Component
public record Dialog(Input input, Output output) {

  /**
   * Asks, and asks again for as long as {@code accept} refuses the answer.
   *
   * @throws Cancelled on Ctrl-C
   * @throws Declined if the answer is {@code quit}
   */
  public <T> T ask(String prompt, Function<String, T> accept) {
    while (true) {
      String answer =
          input
              .answer(prompt)
              .orElseThrow(
                  () ->
                      new Refusal(
                          "Input ended before the question was answered; give it an answer, or quit."));
      if (answer.equalsIgnoreCase("quit") || answer.equalsIgnoreCase("exit")) {
        throw new Declined();
      }
      try {
        return accept.apply(answer);
      } catch (Cancelled | Declined calledOff) {
        throw calledOff;
      } catch (Refusal refusal) {
        output.note(refusal.getMessage());
      }
    }
  }
}
