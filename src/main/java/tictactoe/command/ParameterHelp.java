package tictactoe.command;

/** Descriptions of the arguments and options that several commands share. */
final class ParameterHelp {
  static final String BOARD = "a board such as xoxo.ox.x, in place of the game's own";
  static final String CELL = "a number, row and column, or letter and row: 5, 2 2, (2,2) or b2";
  static final String SIZE = "sides from 2 to 16, at most 64 cells";
  static final String BOARDS_FILE = "a file of boards, or - for standard input";
  static final String FORMAT = "json for .json, .jsonl and .ndjson, else table";
  static final String MARKS = "the file's own signs, as in 1,-1,0 or x,o,space";
  static final String COLUMN = "where the board starts: a number, name or JSON key";
  static final String FROM_ZERO = "cells, rows and columns count from 0";
  static final String FORCE = "overwrite the file if it exists";
  static final String SOLVE = "add each board's value and best cells";
  static final String TIME_EACH = "how long to search each board; 10 unless given";
  static final String TIME = "how long to search; 10 unless given";
  static final String DEFAULT_TIME = "10";

  private ParameterHelp() {}
}
