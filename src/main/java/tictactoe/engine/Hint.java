package tictactoe.engine;

import tictactoe.rules.Cell;

/** A suggested move. If the value is unknown, so is whether the move is best. */
public record Hint(Cell cell, Value value, Reason reason) {}
