package tictactoe.notation;

/** Half a pair of brackets, as in {@code [5}, shows that a separator has cut a list. */
public final class Brackets {
  private Brackets() {}

  /** How many more the text opens than it closes. */
  public static int leftOpen(String text) {
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      open += c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0;
    }
    return open;
  }
}
