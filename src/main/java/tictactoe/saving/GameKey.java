package tictactoe.saving;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tictactoe.game.GameState;
import tictactoe.game.Settings;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;

/**
 * What a game is known by from one run to the next.
 *
 * @param text as in "3x3/3 easy x 7:5,1,9," for the board, the opponent, the starter, the seed and
 *     the moves
 */
record GameKey(String text) {
  static GameKey of(GameState game) {
    return of(game, game.moves());
  }

  /**
   * Accepts the keys of that game, at any point of it. A unique seed names its game. One that was
   * chosen, or is a file's, serves many games: of those, one that was loaded is known by the moves
   * that it came with. So "...7:5,1,9," is the key of a game that was loaded with 5 1.
   */
  static Predicate<GameKey> matching(GameState game) {
    Optional<List<Cell>> knownBy =
        game.settings().seed().isUnique() ? Optional.of(List.of()) : game.origin().loadedMoves();
    Optional<String> start = knownBy.map(moves -> of(game, moves).text());
    return key -> start.filter(key.text()::startsWith).isPresent();
  }

  private static GameKey of(GameState game, List<Cell> moves) {
    Settings settings = game.settings();
    Geometry rules = settings.geometry();
    String opponent = Match.of(settings).computer().map(Words::of).orElse("-");
    String start =
        "%s/%s %s %s %s:"
            .formatted(
                rules.size(),
                rules.inARow(),
                opponent,
                rules.first().symbol(),
                settings.seed().value());
    return new GameKey(moves.stream().map(cell -> cell + ",").collect(joining("", start, "")));
  }
}
