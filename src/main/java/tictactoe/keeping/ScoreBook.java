package tictactoe.keeping;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import tictactoe.files.SavedGame;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.report.ScoreReport;
import tictactoe.report.Style;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;

/**
 * The score of every match. A prompt never writes a total of its own: it applies a change, such as
 * "one more draw", to what the file holds then. So two prompts both count.
 */
@Component
public final class ScoreBook {
  public static final String LAST_GAME = "last-game.json";
  private static final String FILE = "scores.json";

  private final StateFolder folder;

  /** The file as last seen, which stands in for it if it is deleted or damaged. */
  private Scores stored = Scores.NONE;

  /** Changes that could not be written yet, as on a full disk. */
  private final List<UnaryOperator<Scores>> unsaved = new ArrayList<>();

  /** The games that this prompt has added, each with how often its match had been reset. */
  private final Map<GameState, Long> added = new HashMap<>();

  private final Set<GameState> takenOut = new HashSet<>();

  ScoreBook(StateFolder folder) {
    this.folder = folder;
  }

  /** The score of the match that has these settings, unless it has none. */
  public Optional<ScoreReport> find(Settings settings) {
    return Optional.of(scoreOf(settings))
        .filter(found -> !found.state().score().equals(Score.NONE));
  }

  public ScoreReport scoreOf(Settings settings) {
    return report(settings, Match.reseated(sync().of(Match.of(settings)).score(), settings));
  }

  /** A line for each other match that has a score. */
  public List<String> others(Settings settings) {
    List<String> lines = new ArrayList<>();
    sync()
        .matches()
        .forEach(
            (match, standing) -> {
              if (!match.equals(Match.of(settings)) && !standing.score().equals(Score.NONE)) {
                Settings seats = settings.withComputer(match.computer().map(level -> Mark.O));
                String score = report(seats, standing.score()).text(Style.PLAIN);
                lines.add(score.replace("Score", "  " + match));
              }
            });
    return lines;
  }

  /** Adds a game that a move has just finished. Any other state is ignored. */
  public void add(GameState game) {
    Match match = Match.of(game.settings());
    if (!pointOf(game).equals(Score.NONE)) {
      added.put(game, change(scores -> scores.plus(match, pointOf(game), 1)).of(match).resets());
    }
  }

  /** Takes out a game that this prompt added, unless a reset already has. Says whether it did. */
  public boolean takeOut(GameState game) {
    Match match = Match.of(game.settings());
    Long resets = added.remove(game);
    if (resets == null) {
      return false;
    }
    Scores after =
        change(
            scores ->
                scores.plus(match, pointOf(game), scores.of(match).resets() == resets ? -1 : 0));
    return after.of(match).resets() == resets && takenOut.add(game);
  }

  /** Undoes {@link #takeOut}. */
  public void putBack(GameState game) {
    if (takenOut.remove(game)) {
      add(game);
    }
  }

  public void reset(Settings settings) {
    change(scores -> scores.reset(Match.of(settings)));
  }

  /**
   * Adds, once, the score that version 1.1.0 kept with the last game.
   *
   * @return whether the last game may now be overwritten
   */
  public boolean carryOver() {
    if (!sync().carriedOver()) {
      Optional<GameState> last = folder.read(LAST_GAME, SavedGame::load);
      // A damaged file may yet be mended, and is carried over then.
      if (last.isPresent() || !folder.has(LAST_GAME)) {
        change(scores -> scores.carriedOver() ? scores : carrying(last, scores));
      }
    }
    return folder.has(FILE);
  }

  /** Gives what a full disk refused one more try. */
  public void close() {
    if (!unsaved.isEmpty()) {
      sync();
    }
  }

  private static Scores carrying(Optional<GameState> last, Scores scores) {
    Scores marked = new Scores(scores.matches(), true);
    return last.map(
            game ->
                marked.plus(
                    Match.of(game.settings()), Match.reseated(game.score(), game.settings()), 1))
        .orElse(marked);
  }

  private Scores change(UnaryOperator<Scores> change) {
    unsaved.add(change);
    return sync();
  }

  /** Reads the file, writes what it lacks if that can be done, and returns the scores. */
  private Scores sync() {
    stored = folder.read(FILE, Scores::load).orElse(stored);
    if (!unsaved.isEmpty() || !folder.has(FILE)) {
      folder.rewrite(FILE, Scores::load, this::save);
    }
    return withUnsaved(stored);
  }

  private void save(Optional<Scores> old, Path file) throws IOException {
    Scores changed = withUnsaved(old.orElse(stored));
    changed.save(file);
    stored = changed;
    unsaved.clear();
  }

  private Scores withUnsaved(Scores scores) {
    Scores changed = scores;
    for (UnaryOperator<Scores> change : unsaved) {
      changed = change.apply(changed);
    }
    return changed;
  }

  private static Score pointOf(GameState game) {
    return Match.reseated(game.point(), game.settings());
  }

  private static ScoreReport report(Settings settings, Score score) {
    return new ScoreReport(
        GameState.startingFrom(Board.empty(settings.geometry()), settings, score));
  }
}
