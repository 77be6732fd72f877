package tictactoe.rules;

/** A mark played in a cell. */
public record Move(Mark mark, Cell cell) {}
