package tictactoe.saving;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import tictactoe.engine.Level;
import tictactoe.files.AtomicFile;
import tictactoe.files.JsonFields;
import tictactoe.game.Score;
import tictactoe.notation.Words;
import tictactoe.rules.Geometry;
import tictactoe.rules.Refusal;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The content of {@code scores.json}, whose fields {@code docs/file-formats.md} describes.
 *
 * @param carriedOver whether the score that version 1.1.0 kept with the last game has been added
 */
record Scores(Map<Match, Standing> matches, boolean carriedOver) {
  static final Scores NONE = new Scores(Map.of(), false);
  private static final int FORMAT = 1;

  /** A match's score since the last of its resets. */
  record Standing(Score score, long resets) {}

  Standing of(Match match) {
    return matches.getOrDefault(match, new Standing(Score.NONE, 0));
  }

  Scores minus(Match match, Score games) {
    return plus(match, new Score(-games.xWins(), -games.oWins(), -games.draws()));
  }

  Scores plus(Match match, Score games) {
    Score old = of(match).score();
    // Only a file that was edited by hand could go below zero.
    Score sum =
        new Score(
            Math.max(0, old.xWins() + games.xWins()),
            Math.max(0, old.oWins() + games.oWins()),
            Math.max(0, old.draws() + games.draws()));
    return sum.equals(old) ? this : with(match, new Standing(sum, of(match).resets()));
  }

  Scores reset(Match match) {
    return with(match, new Standing(Score.NONE, of(match).resets() + 1));
  }

  void save(Path file) {
    ObjectNode json =
        JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("carriedOver", carriedOver);
    ArrayNode list = json.putArray("matches");
    matches.forEach(
        (match, standing) ->
            list.addObject()
                .put("rows", match.geometry().rows())
                .put("columns", match.geometry().columns())
                .put("inARow", match.geometry().inARow())
                .put("level", match.computer().map(Words::of).orElse(null))
                .put("wins", standing.score().xWins())
                .put("losses", standing.score().oWins())
                .put("draws", standing.score().draws())
                .put("resets", standing.resets()));
    AtomicFile.write(file, json, true);
  }

  static Scores parse(JsonFields fields) {
    fields.format(FORMAT);
    Map<Match, Standing> matches = new LinkedHashMap<>();
    for (JsonFields each : fields.objects("matches")) {
      Match match =
          new Match(
              Geometry.of(each.integer("rows"), each.integer("columns"), each.integer("inARow")),
              each.textOrNull("level").map(level -> Words.parse(level, Level.class, "a level")));
      Score score = new Score(each.count("wins"), each.count("losses"), each.count("draws"));
      if (matches.put(match, new Standing(score, each.count("resets"))) != null) {
        throw new Refusal("it has two scores for " + match);
      }
      each.requireNoOthers();
    }
    Scores scores = new Scores(matches, fields.flag("carriedOver"));
    fields.requireNoOthers();
    return scores;
  }

  private Scores with(Match match, Standing standing) {
    Map<Match, Standing> changed = new LinkedHashMap<>(matches);
    changed.put(match, standing);
    return new Scores(changed, carriedOver);
  }
}
