package tictactoe.command.support;

import tictactoe.notation.ListNumber;

/** What {@code retry} is told to go to: the number of a move, or the word "next". */
public record RetryChoice(String text) {
  public static final String NEXT = "next";

  public boolean isNext() {
    return text.strip().equalsIgnoreCase(NEXT);
  }

  public ListNumber number() {
    return new ListNumber(text);
  }
}
