package tictactoe.rules;

/** Who has a line on a board, as it stands. */
public enum Result {
  X("X wins"),
  O("O wins"),
  BOTH("Both players have won"),
  DRAW("Cat game"),
  NONE("No winner yet");

  private final String phrase;

  Result(String phrase) {
    this.phrase = phrase;
  }

  public String phrase() {
    return phrase;
  }
}
