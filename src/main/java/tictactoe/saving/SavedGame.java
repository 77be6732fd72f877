package tictactoe.saving;

import java.nio.file.Path;
import java.util.Optional;
import tictactoe.engine.Level;
import tictactoe.files.AtomicFile;
import tictactoe.files.JsonFields;
import tictactoe.game.GameState;
import tictactoe.game.Seed;
import tictactoe.game.Settings;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.Words;
import tictactoe.rules.Cell;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A game as a JSON file. {@code docs/file-formats.md} describes the fields. */
public final class SavedGame {
  /** Adds {@code first}. A game that X started keeps format 1, which older releases read. */
  private static final int FORMAT_WITH_STARTER = 2;

  /** Adds {@code helped}, for the games that the prompt keeps. */
  private static final int FORMAT_OF_KEPT_GAME = 4;

  private SavedGame() {}

  public static void save(GameState state, Path file, boolean overwrite) {
    boolean xStarted = state.settings().geometry().first() == Mark.X;
    AtomicFile.write(file, json(state, xStarted ? 1 : FORMAT_WITH_STARTER), overwrite);
  }

  static void saveAsKept(GameState state, Path file) {
    AtomicFile.write(file, asKept(state), true);
  }

  static JsonNode asKept(GameState state) {
    return json(state, FORMAT_OF_KEPT_GAME);
  }

  private static JsonNode json(GameState state, int format) {
    Settings settings = state.settings();
    ObjectNode json =
        putShape(JsonNodeFactory.instance.objectNode().put("format", format), settings.geometry());
    if (format >= FORMAT_WITH_STARTER) {
      json.put("first", Words.of(settings.geometry().first()));
    }
    json.put("computer", settings.computer().map(Words::of).orElse(null))
        .put("level", Words.of(settings.level()))
        .put("seed", settings.seed().value())
        .put("seedChosen", settings.seed().chosen())
        .put("start", BoardNotation.format(state.start()));
    state.moves().stream().mapToInt(Cell::number).forEach(json.putArray("moves")::add);
    if (format == FORMAT_OF_KEPT_GAME) {
      json.put("helped", state.origin().helped());
    }
    return json;
  }

  /** The check may end the wait for a pipe, by throwing. */
  public static GameState load(Path file, Runnable checkCancelled) {
    return JsonFields.load(file, checkCancelled, SavedGame::parse);
  }

  static GameState parse(JsonFields fields) {
    int format = fields.format(FORMAT_OF_KEPT_GAME);
    Mark first =
        format < FORMAT_WITH_STARTER
            ? Mark.X
            : Words.parse(fields.text("first"), Mark.class, "a player to start");
    Geometry geometry = shapeIn(fields).withFirst(first);
    Optional<Mark> computer =
        fields
            .textOrNull("computer")
            .map(seat -> Words.parse(seat, Mark.class, "a seat for the computer"));
    Level level = Words.parse(fields.text("level"), Level.class, "a level");
    Seed seed = new Seed(fields.wholeNumber("seed"), fields.flag("seedChosen"));
    GameState state =
        GameState.startingFrom(
            BoardNotation.parse(fields.text("start"), geometry),
            new Settings(geometry, computer, level, seed),
            ScoreMigration.earlierGames(fields));
    for (JsonNode move : fields.list("moves")) {
      state = replay(state, move);
    }
    boolean helped = format == FORMAT_OF_KEPT_GAME && fields.flag("helped");
    fields.requireNoOthers();
    return state.asLoaded(helped);
  }

  static ObjectNode putShape(ObjectNode json, Geometry shape) {
    return json.put("rows", shape.rows())
        .put("columns", shape.columns())
        .put("inARow", shape.inARow());
  }

  static Geometry shapeIn(JsonFields fields) {
    return Geometry.of(fields.integer("rows"), fields.integer("columns"), fields.integer("inARow"));
  }

  private static GameState replay(GameState state, JsonNode move) {
    String which = "move " + (state.moves().size() + 1);
    int cells = state.settings().geometry().cellCount();
    if (!move.isInt() || move.intValue() < 1 || move.intValue() > cells) {
      throw new Refusal(which + " must be a cell number from 1 to " + cells);
    }
    Cell cell = new Cell(move.intValue());
    if (state.board().verdict().turn().isEmpty()) {
      throw new Refusal(which + " is illegal, as the board is finished or unreachable by then");
    }
    if (!cell.isIn(state.board().free())) {
      throw new Refusal(which + " is illegal, as cell " + cell + " is taken");
    }
    return state.play(cell, state.isComputersTurn());
  }
}
