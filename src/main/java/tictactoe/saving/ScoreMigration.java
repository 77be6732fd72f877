package tictactoe.saving;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Component;
import tictactoe.files.JsonFields;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;

/**
 * All that is known of the older formats of scores. Version 1.1.0 kept its one score with the last
 * game, in format 3. Version 1.2.0 moved that to {@code scores.json}, and went on writing format 3.
 */
@Component
record ScoreMigration(StateFolder folder, ScoreBook book) {
  private static final int GAME_WITH_SCORE = 3;
  private static final int SCORES_WITHOUT_GAMES = 1;

  static Score earlierGames(JsonFields game) {
    return game.integer("format") == GAME_WITH_SCORE
        ? new Score(game.count("xWins"), game.count("oWins"), game.count("draws"))
        : Score.NONE;
  }

  static List<String> countedGames(JsonFields scores) {
    return scores.integer("format") == SCORES_WITHOUT_GAMES ? List.of() : scores.texts("counted");
  }

  /**
   * Moves the score out of an older last game, so that it is added once and never again.
   *
   * @return whether the last game may be overwritten, as it holds no score that is not stored
   */
  boolean carryOver() {
    Optional<GameState> old = folder.read(LastGame.FILE, ScoreMigration::ifOld).flatMap(it -> it);
    if (old.isPresent() && !book.sync().carriedOver()) {
      Settings settings = old.get().settings();
      Score score = Match.reseated(old.get().score(), settings);
      book.change(all -> all.carriedOver() ? all : all.carrying(Match.of(settings), score));
    }
    // Another prompt may have written a newer game meanwhile.
    BiConsumer<Optional<Optional<GameState>>, Path> withoutScore =
        (now, file) -> now.flatMap(it -> it).ifPresent(it -> SavedGame.saveAsLastGame(it, file));
    return old.isEmpty()
        || (book.store() && folder.rewrite(LastGame.FILE, ScoreMigration::ifOld, withoutScore));
  }

  private static Optional<GameState> ifOld(JsonFields game) {
    return Optional.of(SavedGame.parse(game))
        .filter(any -> game.integer("format") == GAME_WITH_SCORE);
  }
}
