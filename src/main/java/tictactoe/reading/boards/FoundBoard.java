package tictactoe.reading.boards;

import tictactoe.rules.Board;

/** A board, the line where it starts, and the answer beside it if one was asked for. */
public record FoundBoard(long line, Board board, String answer) {}
