package tictactoe.report;

/** A result that is only words. */
public record Message(String text) implements Report {
  /** For a command with nothing to say, which still owes one JSON object. */
  public static final Message NONE = new Message("");

  @Override
  public String text(Style style, int width) {
    return text;
  }

  @Override
  public Json json() {
    return new Json().with("text", text);
  }
}
