package tictactoe.game;

import tictactoe.engine.Review;
import tictactoe.rules.Board;

/**
 * A person's move, and what {@code review} made of it.
 *
 * @param number as {@code review} gives it, from 1
 * @param board the one that it was played on
 */
public record ReviewedMove(int number, Board board, Review.Step step) {}
