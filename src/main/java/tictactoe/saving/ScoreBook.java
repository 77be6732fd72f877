package tictactoe.saving;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.report.ScoreReport;
import tictactoe.rules.Board;

/**
 * The score of every match. A prompt never writes a total of its own: it applies a change, such as
 * "one more draw", to what the file holds then. So two prompts both count.
 */
@Component
public final class ScoreBook {
  static final String LAST_GAME = "last-game.json";
  private static final String FILE = "scores.json";

  private final StateFolder folder;

  /** The file as last seen, which stands in for it if it is deleted or damaged. */
  private Scores stored = Scores.NONE;

  /** Changes that could not be written yet, as on a full disk. */
  private final List<UnaryOperator<Scores>> unsaved = new ArrayList<>();

  /**
   * The games that this prompt has added. The key is the very object of a game's starting board,
   * which all its states share. So after "resume, 3, resume, 3" the second win finds the first.
   */
  private final IdentityHashMap<Board, Added> added = new IdentityHashMap<>();

  private final Set<GameState> takenOut = Collections.newSetFromMap(new IdentityHashMap<>());

  /** A finished game, and how often its match had been reset by then. */
  private record Added(GameState end, long resets) {}

  ScoreBook(StateFolder folder) {
    this.folder = folder;
  }

  /** The score of the match that has these settings, unless it has none. */
  public Optional<ScoreReport> find(Settings settings) {
    return Optional.of(scoreOf(settings))
        .filter(found -> !found.state().score().equals(Score.NONE));
  }

  public ScoreReport scoreOf(Settings settings) {
    return report(sync(), settings);
  }

  /** A line for each other match that has a score: its name, and then its figures. */
  public List<String> describeOthers(Settings settings) {
    Scores scores = sync();
    return scores.matches().keySet().stream()
        .filter(match -> !match.equals(Match.of(settings)))
        .filter(match -> !scores.of(match).score().equals(Score.NONE))
        .map(match -> match + ": " + report(scores, match.settings()).figures())
        .toList();
  }

  /** As in "3x3, 3 in a row, two players". */
  public static String nameOf(Settings settings) {
    return Match.of(settings).toString();
  }

  /** Adds a game that a move has just finished, unless this prompt has counted it already. */
  public void add(GameState game) {
    Match match = Match.of(game.settings());
    if (!pointOf(game).equals(Score.NONE) && !added.containsKey(game.start())) {
      Scores after = change(scores -> scores.plus(match, pointOf(game)));
      added.put(game.start(), new Added(game, after.of(match).resets()));
    }
  }

  /** Whether another end of this game is the one that counts. */
  public boolean hasOtherEnd(GameState game) {
    Added known = added.get(game.start());
    return known != null && !known.end().equals(game);
  }

  /** Takes out a game that this prompt added, unless a reset already has. Says whether it did. */
  public boolean takeOut(GameState game) {
    Added known = hasOtherEnd(game) ? null : added.remove(game.start());
    if (known == null) {
      return false;
    }
    Match match = Match.of(game.settings());
    Predicate<Scores> hasIt = scores -> scores.of(match).resets() == known.resets();
    return hasIt.test(
            change(scores -> hasIt.test(scores) ? scores.minus(match, pointOf(game)) : scores))
        && takenOut.add(game);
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
  boolean carryOver() {
    if (!sync().carriedOver()) {
      Optional<GameState> last = folder.read(LAST_GAME, SavedGame::parse);
      // A damaged file may yet be mended, and is carried over then.
      if (last.isPresent() || !folder.has(LAST_GAME)) {
        change(scores -> scores.carriedOver() ? scores : carrying(last, scores));
      }
    }
    return folder.has(FILE);
  }

  /** Gives what a full disk refused one more try. */
  void close() {
    if (!unsaved.isEmpty()) {
      sync();
    }
  }

  private static ScoreReport report(Scores scores, Settings settings) {
    Score score = Match.reseated(scores.of(Match.of(settings)).score(), settings);
    return new ScoreReport(
        GameState.startingFrom(Board.empty(settings.geometry()), settings, score));
  }

  private static Scores carrying(Optional<GameState> last, Scores scores) {
    Scores marked = new Scores(scores.matches(), true);
    return last.map(
            game ->
                marked.plus(
                    Match.of(game.settings()), Match.reseated(game.score(), game.settings())))
        .orElse(marked);
  }

  private Scores change(UnaryOperator<Scores> change) {
    unsaved.add(change);
    return sync();
  }

  /** Reads the file, writes what it lacks if that can be done, and returns the scores. */
  private Scores sync() {
    stored = folder.read(FILE, Scores::parse).orElse(stored);
    if (!unsaved.isEmpty() || !folder.has(FILE)) {
      folder.rewrite(FILE, Scores::parse, this::save);
    }
    return withUnsaved(stored);
  }

  private void save(Optional<Scores> old, Path file) {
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
    return Match.reseated(game.scoreOfThisGame(), game.settings());
  }
}
