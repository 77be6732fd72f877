/**
 * Saved games, and what the prompt keeps between runs in its {@link StateFolder}.
 *
 * <p>{@link ScoreBook} keeps the scores. For the games, {@link GameKeeper} says when to store,
 * {@link UnfinishedGames} which file is whose, {@link GameFile} what goes into one, and {@link
 * WaitingRoom} reads and writes them. {@link LastGame} is only the last board.
 */
@NullMarked
package tictactoe.saving;

import org.jspecify.annotations.NullMarked;
