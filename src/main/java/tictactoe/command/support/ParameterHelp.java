package tictactoe.command.support;

/** Descriptions of the arguments and options that several commands share. */
public final class ParameterHelp {
  public static final String BOARD = "a board such as xoxo.ox.x, in place of the game's own";
  public static final String CELL =
      "a number, row and column, or letter and row: 5, 2 2, (2,2) or b2";
  public static final String SIZE = "sides from 2 to 16, at most 64 cells";
  public static final String KEPT_LINE = "marks that win; on another size, as for 'new'";
  public static final String BOARDS_FILE = "a file of boards, or - for standard input";
  public static final String FORMAT = "json for .json, .jsonl and .ndjson, else table";
  public static final String MARKS = "the file's own signs, as in 1,-1,0 or x,o,space";
  public static final String COLUMN = "where the board starts: a number, name or JSON key";
  public static final String FROM_ZERO = "cells, rows and columns count from 0";
  public static final String FORCE = "overwrite the file if it exists";
  public static final String SOLVE = "add each board's value and best cells";
  public static final String TIME_EACH = "how long to search each board; 10 unless given";
  public static final String TIME = "how long to search; 10 unless given";

  private ParameterHelp() {}
}
