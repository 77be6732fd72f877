package tictactoe.reading.games;

import java.util.List;
import java.util.Map;
import tictactoe.notation.WrittenMove;
import tictactoe.rules.Mark;

/**
 * A game as a log has it. Its first move is a cell; the others may be anything.
 *
 * @param kept the values that {@code --keep} asks for, by name
 */
public record LoggedGame(
    long line, Mark starter, List<WrittenMove> moves, Map<String, Object> kept) {}
