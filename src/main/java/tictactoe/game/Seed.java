package tictactoe.game;

/**
 * What the computer's choices among equal moves depend on.
 *
 * @param chosen whether the user gave it, so that a rematch keeps it
 */
public record Seed(long value, boolean chosen) {}
