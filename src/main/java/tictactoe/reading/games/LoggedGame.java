package tictactoe.reading.games;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * A game as a log has it.
 *
 * @param kept the values that {@code --keep} asks for, by name
 */
public record LoggedGame(long line, Playout playout, Map<String, JsonNode> kept) {}
