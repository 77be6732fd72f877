package tictactoe.files.records;

import tictactoe.rules.Refusal;

/** Text with numbered lines, as the readers need it. */
public interface TextInput {
  /** The text cannot be read any further. */
  final class Unreadable extends Refusal {
    private static final long serialVersionUID = 1;

    public Unreadable(String message) {
      super(message);
    }
  }

  /**
   * Reads up to the end of a line of any length, and gives that end as LF.
   *
   * @return how many characters were read, or -1 at the end of the text
   */
  int readWithinLine(char[] target, int offset, int length);

  /** The number of the line last read from. */
  long number();

  String name();
}
