package tictactoe.rules;

/** Why no legal game passes through a board. */
public enum Flaw {
  O_AHEAD("O has more marks than X, but X goes first"),
  X_TOO_FAR_AHEAD("X is two or more marks ahead, but the players take turns"),
  BOTH_HAVE_LINES("both players have a line, but a game stops at the first"),
  PLAY_AFTER_WIN("play went on after a win"),
  X_AHEAD("X has more marks than O, but O goes first"),
  O_TOO_FAR_AHEAD("O is two or more marks ahead, but the players take turns");

  private final String explanation;

  Flaw(String explanation) {
    this.explanation = explanation;
  }

  String explanation() {
    return explanation;
  }
}
