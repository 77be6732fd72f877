package tictactoe.command.support;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.BadText;
import tictactoe.notation.ListNumber;
import tictactoe.notation.Words;
import tictactoe.report.Columns;
import tictactoe.rules.Refusal;
import tictactoe.saving.Match;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** The waiting games by number, from the latest. */
@Component
public final class WaitingList {
  private final Game game;
  private final UnfinishedGames unfinished;

  /** The list on the screen, until this prompt itself changes the game or forgets one. */
  private List<WaitingGame> shown = List.of();

  private @Nullable GameState shownBeside;

  WaitingList(Game game, UnfinishedGames unfinished) {
    this.game = game;
    this.unfinished = unfinished;
  }

  public String list() {
    List<WaitingGame> games = unfinished.waiting();
    shown = games;
    shownBeside = game.state();
    if (games.isEmpty()) {
      return "No game is waiting.";
    }
    Columns columns = new Columns();
    for (int i = 0; i < games.size(); i++) {
      GameState state = games.get(i).state();
      columns.add(
          Integer.toString(i + 1),
          Match.of(state.settings()).toString(),
          Words.count(state.moves().size(), "move"),
          "last played " + LocalDate.ofInstant(games.get(i).played(), ZoneId.systemDefault()));
    }
    return String.join("\n", columns.lines())
        + "\nType 'resume N' to go on with one, or 'resume --forget N' to drop it.";
  }

  public WaitingGame find(ListNumber number) {
    return number
        .in(unfinished.waiting(number.value()))
        .orElseThrow(() -> BadText.isNot(number.text(), "the number of a waiting game", numbers()));
  }

  /** A move at another prompt renumbers the games, and nothing undoes forgetting the wrong one. */
  public WaitingGame forget(ListNumber number) {
    WaitingGame found = find(number);
    boolean wasAnother = number.in(shown).filter(it -> !it.file().equals(found.file())).isPresent();
    if (wasAnother && game.state().equals(shownBeside)) {
      throw new Refusal("Another prompt has changed the numbers; 'resume --list' shows them anew.");
    }
    if (!game.isTryingOut()) {
      unfinished.forget(found);
      shown = List.of();
    }
    return found;
  }

  private String numbers() {
    int count = unfinished.waiting().size();
    return switch (count) {
      case 0 -> "none is waiting";
      case 1 -> "only number 1 waits, as 'resume --list' shows";
      default -> "use 1 to " + count + ", as 'resume --list' shows them";
    };
  }
}
