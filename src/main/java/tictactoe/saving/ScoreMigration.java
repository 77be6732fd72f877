package tictactoe.saving;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.files.JsonFields;
import tictactoe.game.GameState;
import tictactoe.game.Score;

/**
 * All that is known of the older formats of scores. Version 1.1.0 kept its one score with the last
 * game, in format 3. Version 1.2.0 moved that to {@code scores.json}, and went on writing format 3.
 */
@Component
record ScoreMigration(StateFolder folder, ScoreBook book) {
  private static final int GAME_WITH_SCORE = 3;
  private static final int SCORES_WITHOUT_GAMES = 1;

  private record Kept(GameState game, boolean hasScore) {
    static Kept parse(JsonFields fields) {
      return new Kept(SavedGame.parse(fields), fields.integer("format") == GAME_WITH_SCORE);
    }
  }

  static Score earlierGames(JsonFields game) {
    return game.integer("format") == GAME_WITH_SCORE
        ? new Score(game.count("xWins"), game.count("oWins"), game.count("draws"))
        : Score.NONE;
  }

  static List<GameKey> countedGames(JsonFields scores) {
    return scores.integer("format") == SCORES_WITHOUT_GAMES
        ? List.of()
        : scores.texts("counted").stream().map(GameKey::new).toList();
  }

  /**
   * Moves the score out of an older last game, so that it is added once and never again.
   *
   * @return whether the last game may be overwritten, as it holds no score that is not stored
   */
  boolean carryOver() {
    Optional<Kept> old = folder.read(LastGame.FILE, Kept::parse).filter(Kept::hasScore);
    old.ifPresent(kept -> book.change(scores -> carrying(kept.game(), scores)));
    return old.isEmpty()
        || (book.store() && folder.rewrite(LastGame.FILE, Kept::parse, this::save));
  }

  private static Scores carrying(GameState last, Scores scores) {
    Score score = scores.carriedOver() ? Score.NONE : Match.reseated(last.score(), last.settings());
    boolean unlisted = !last.scoreOfThisGame().equals(Score.NONE) && !scores.hasCounted(last);
    List<GameKey> counted = unlisted ? scores.countedWith(last) : scores.counted();
    return new Scores(scores.matches(), counted, true).plus(Match.of(last.settings()), score);
  }

  /** Another prompt may have written a newer game meanwhile, which then stays. */
  private void save(Optional<Kept> now, Path file) {
    now.ifPresent(kept -> SavedGame.saveAsKept(kept.game(), file));
  }
}
