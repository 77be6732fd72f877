package tictactoe.saving;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import tictactoe.game.GameId;
import tictactoe.game.GameState;
import tictactoe.game.Origin;
import tictactoe.game.Score;
import tictactoe.game.Settings;
import tictactoe.report.ScoreReport;

/**
 * The score of every match. A prompt never writes a total of its own: it applies a change, such as
 * "one more draw", to what the file holds then. So two prompts both count.
 */
@Component
public final class ScoreBook {
  private static final String FILE = "scores.json";

  private final StateFolder folder;

  /** The file as last seen, which stands in for it if it is deleted or damaged. */
  private Scores stored = Scores.NONE;

  /** Changes that could not be written yet, as on a full disk. */
  private final List<UnaryOperator<Scores>> unsaved = new ArrayList<>();

  /** The games that this prompt has added. */
  private final Map<GameId, Added> added = new HashMap<>();

  /** A finished game, and how often its match had been reset by then. */
  private record Added(GameState end, long resets) {}

  ScoreBook(StateFolder folder) {
    this.folder = folder;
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

  /** Whether this end of a game counts. The answer is the same before and after {@link #add}. */
  public Credit creditFor(GameState end) {
    Origin origin = end.origin();
    if (end.practice().isPresent()) {
      return Credit.RETRIED;
    }
    if (!end.start().isEmpty()) {
      return Credit.NOT_FROM_EMPTY_BOARD;
    }
    if (origin.helped()) {
      return Credit.HELPED;
    }
    if (added.containsKey(origin.id())) {
      return hasAdded(end) ? Credit.COUNTS : Credit.COUNTED_BEFORE;
    }
    boolean cameFinished = origin.loadedMoves().equals(Optional.of(end.moves()));
    boolean wasReset = end.scoreOfThisGame().equals(Score.NONE);
    if (cameFinished || wasReset) {
      return Credit.COUNTED_BEFORE;
    }
    Credit ifListed = end.settings().seed().isUnique() ? Credit.COUNTED_BEFORE : Credit.SHARED_SEED;
    return sync().hasCounted(end) ? ifListed : Credit.COUNTS;
  }

  /** Gives a finished game its point, if it counts and has none. */
  public void add(GameState end) {
    if (creditFor(end) == Credit.COUNTS && !hasAdded(end)) {
      // Another prompt may have finished the same game meanwhile.
      Scores after = change(scores -> scores.hasCounted(end) ? scores : scores.adding(end));
      added.put(end.origin().id(), new Added(end, after.of(Match.of(end.settings())).resets()));
    }
  }

  /** Whether this very end of a game is the one that this prompt added. */
  private boolean hasAdded(GameState end) {
    Added known = added.get(end.origin().id());
    return known != null && known.end().equals(end);
  }

  /** Takes out a game that this prompt added, unless a reset already has. Says whether it did. */
  public boolean takeOut(GameState end) {
    if (!hasAdded(end)) {
      return false;
    }
    long resets = requireNonNull(added.get(end.origin().id())).resets();
    Predicate<Scores> hasIt = scores -> scores.of(Match.of(end.settings())).resets() == resets;
    boolean taken =
        hasIt.test(change(scores -> hasIt.test(scores) ? scores.takingOut(end) : scores));
    if (taken) {
      added.remove(end.origin().id());
    }
    return taken;
  }

  public void reset(Settings settings) {
    change(scores -> scores.reset(Match.of(settings)));
  }

  /** Tries again to write what the file lacks. Returns whether it now has every change. */
  boolean store() {
    if (!unsaved.isEmpty()) {
      sync();
    }
    return unsaved.isEmpty();
  }

  private static ScoreReport report(Scores scores, Settings settings) {
    Score score = scores.of(Match.of(settings)).score();
    return new ScoreReport(Match.reseated(score, settings), settings);
  }

  Scores change(UnaryOperator<Scores> change) {
    synchronized (folder) {
      unsaved.add(change);
      return sync();
    }
  }

  /** Reads the file, writes what it lacks if that can be done, and returns the scores. */
  private Scores sync() {
    synchronized (folder) {
      stored = folder.read(FILE, Scores::parse).orElse(stored);
      if (!unsaved.isEmpty() || !(stored.equals(Scores.NONE) || folder.has(FILE))) {
        folder.rewrite(FILE, Scores::parse, this::save);
      }
      return withUnsaved(stored);
    }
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
}
