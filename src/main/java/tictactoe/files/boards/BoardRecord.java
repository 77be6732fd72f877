package tictactoe.files.boards;

import tictactoe.rules.Board;

/**
 * A board of a file, whatever its format.
 *
 * @param line where its row, value or grid starts
 * @param answer the text beside it, if an answer's column was named; otherwise empty
 */
public record BoardRecord(long line, Board board, String answer) {}
