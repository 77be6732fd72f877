package tictactoe.rules;

/**
 * A request that cannot be met. The message is for the user: it names the cause and the way out.
 *
 * <p>A refusal is an answer and not a defect, so it carries no stack trace.
 */
public class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
