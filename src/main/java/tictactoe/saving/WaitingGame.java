package tictactoe.saving;

import java.time.Instant;
import tictactoe.game.GameState;

/**
 * An unfinished game in its file.
 *
 * @param file its name within the state folder
 * @param played when it was last played or resumed, which is the time of the file
 */
public record WaitingGame(String file, GameState state, Instant played) {}
