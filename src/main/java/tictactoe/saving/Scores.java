package tictactoe.saving;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.engine.Level;
import tictactoe.files.AtomicFile;
import tictactoe.files.JsonFields;
import tictactoe.game.GameState;
import tictactoe.game.Score;
import tictactoe.notation.Words;
import tictactoe.rules.Refusal;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The content of {@code scores.json}, whose fields {@code docs/file-formats.md} describes.
 *
 * @param counted the latest games that have had their point
 * @param carriedOver whether {@link ScoreMigration} has added its score
 */
record Scores(Map<Match, Standing> matches, List<GameKey> counted, boolean carriedOver) {
  static final Scores NONE = new Scores(Map.of(), List.of(), false);
  private static final int FORMAT = 2;
  private static final int GAMES_REMEMBERED = 1_000;

  /** A match's score since the last of its resets. */
  record Standing(Score score, long resets) {}

  Standing of(Match match) {
    return matches.getOrDefault(match, new Standing(Score.NONE, 0));
  }

  boolean hasCounted(GameState end) {
    return counted.stream().anyMatch(GameKey.matching(end));
  }

  Scores adding(GameState end) {
    return new Scores(matches, countedWith(end), carriedOver)
        .plus(Match.of(end.settings()), pointOf(end));
  }

  List<GameKey> countedWith(GameState end) {
    Stream<GameKey> latest =
        counted.stream().skip(Math.max(0, counted.size() + 1 - GAMES_REMEMBERED));
    return Stream.concat(latest, Stream.of(GameKey.of(end))).toList();
  }

  Scores takingOut(GameState end) {
    List<GameKey> games = new ArrayList<>(counted);
    games.remove(GameKey.of(end));
    Score point = pointOf(end);
    Score less = new Score(-point.xWins(), -point.oWins(), -point.draws());
    return new Scores(matches, games, carriedOver).plus(Match.of(end.settings()), less);
  }

  Scores reset(Match match) {
    return with(match, new Standing(Score.NONE, of(match).resets() + 1));
  }

  void save(Path file) {
    ObjectNode json =
        JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("carriedOver", carriedOver);
    ArrayNode list = json.putArray("matches");
    for (Match match : matches.keySet()) {
      Score score = of(match).score();
      ObjectNode entry = SavedGame.putShape(list.addObject(), match.geometry());
      entry.put("level", match.computer().map(Words::of).orElse(null));
      entry.put("wins", score.xWins()).put("losses", score.oWins()).put("draws", score.draws());
      entry.put("resets", of(match).resets());
    }
    counted.stream().map(GameKey::text).forEach(json.putArray("counted")::add);
    AtomicFile.write(file, json, true);
  }

  static Scores parse(JsonFields fields) {
    fields.format(FORMAT);
    Map<Match, Standing> matches = new LinkedHashMap<>();
    for (JsonFields each : fields.objects("matches")) {
      Optional<Level> level =
          each.textOrNull("level").map(it -> Words.parse(it, Level.class, "a level"));
      Match match = new Match(SavedGame.shapeIn(each), level);
      Score score = new Score(each.count("wins"), each.count("losses"), each.count("draws"));
      if (matches.put(match, new Standing(score, each.count("resets"))) != null) {
        throw new Refusal("it has two scores for " + match);
      }
      each.requireNoOthers();
    }
    Scores scores =
        new Scores(matches, ScoreMigration.countedGames(fields), fields.flag("carriedOver"));
    fields.requireNoOthers();
    return scores;
  }

  private static Score pointOf(GameState game) {
    return Match.reseated(game.scoreOfThisGame(), game.settings());
  }

  Scores plus(Match match, Score games) {
    Score sum = of(match).score().plus(games);
    // Only a file that was edited by hand could go below zero.
    boolean sound = sum.xWins() >= 0 && sum.oWins() >= 0 && sum.draws() >= 0;
    return sound && !games.equals(Score.NONE)
        ? with(match, new Standing(sum, of(match).resets()))
        : this;
  }

  private Scores with(Match match, Standing standing) {
    Map<Match, Standing> changed = new LinkedHashMap<>(matches);
    changed.put(match, standing);
    return new Scores(changed, counted, carriedOver);
  }
}
