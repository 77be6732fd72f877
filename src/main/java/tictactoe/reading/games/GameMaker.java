package tictactoe.reading.games;

import static tictactoe.reading.DataRecord.textOf;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;
import tictactoe.reading.Column;
import tictactoe.reading.DataRecord;
import tictactoe.reading.ReadLog;
import tictactoe.rules.Mark;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Makes games of records, be they rows or JSON: who started, what to keep, and what is no game. */
final class GameMaker {
  private final MoveLists lists;
  private final ReadLog<LoggedGame> log;
  private final Starters starters;
  private final List<String> keptNames;
  private final Set<String> neverKept;
  private final Optional<MoveGrouper> grouper;

  /** The function gives the names by which a record has the columns or keys that a user named. */
  GameMaker(
      GameReader options,
      MoveLists lists,
      Starters starters,
      Function<Column, List<String>> names,
      ReadLog<LoggedGame> log) {
    this.log = log;
    this.lists = lists;
    this.starters = starters;
    keptNames = options.keep().map(names).orElse(List.of());
    neverKept = new LinkedHashSet<>(keptNames);
    grouper = options.game().map(column -> new MoveGrouper(names.apply(column), log, this::join));
  }

  void accept(DataRecord found) {
    grouper.ifPresentOrElse(moves -> moves.accept(found), () -> make(found, found.value()));
  }

  void finish() {
    grouper.ifPresent(MoveGrouper::finish);
    if (log.records() > 0) {
      neverKept.forEach(name -> log.fault(1, "No game has the key " + Excerpt.of(name) + "."));
    }
  }

  private void join(List<DataRecord> moves) {
    ArrayNode values = JsonNodeFactory.instance.arrayNode();
    moves.forEach(move -> values.add(move.value()));
    DataRecord game =
        new DataRecord(moves.get(0).line(), "", values, moves.get(moves.size() - 1).scopes());
    make(game, values.arrayNode().addAll(moves.stream().map(DataRecord::own).toList()));
  }

  /** The details are a list of all that is known of each move. */
  private void make(DataRecord found, JsonNode details) {
    try {
      Optional<Mark> named = starters.of(found, details.path(0));
      found.value().stringValueOpt().ifPresent(lists::requireStartOfGame);
      Playout game = lists.play(lists.parse(found.value()), named);
      Mark starter = game.lastBoard().geometry().first();
      // "5 1 resign" went wrong, but "ann 5 1" never was a game.
      if (game.moves().isEmpty() && grouper.isPresent()) {
        throw new BadText("This game has no move.");
      } else if (game.legalMoves() == 0 && !game.isLegal()) {
        throw new BadText(game.moves().get(0).problem(1, starter).orElseThrow());
      }
      if (named.isEmpty() && game.legalMoves() > 0 && game.moves().get(0).mark().isEmpty()) {
        Starters.requireNoOtherThan(starter, details.path(0), details.path(1));
      }
      log.record(new LoggedGame(found.line(), game, kept(found)));
    } catch (BadText noGame) {
      log.fault(found.line(), noGame.getMessage());
    }
  }

  private Map<String, JsonNode> kept(DataRecord found) {
    Map<String, JsonNode> values = new LinkedHashMap<>();
    keptNames.forEach(name -> values.put(name, found.get(name)));
    if (values.values().stream().anyMatch(value -> textOf(value).contains("\ufffd"))) {
      throw new BadText("A value to keep is not UTF-8 text; save the file as UTF-8.");
    }
    neverKept.removeIf(name -> !found.get(name).isMissingNode());
    return values;
  }
}
