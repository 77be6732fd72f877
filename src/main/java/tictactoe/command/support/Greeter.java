package tictactoe.command.support;

import java.util.List;
import org.springframework.stereotype.Component;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.report.Output;
import tictactoe.saving.LastGame;
import tictactoe.saving.Match;
import tictactoe.saving.ScoreBook;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** Tells a person what earlier runs have left: the scores, and the game for {@code resume}. */
@Component
public record Greeter(
    Game game,
    Scorekeeper scorekeeper,
    ScoreBook book,
    LastGame lastGame,
    UnfinishedGames unfinished,
    Output output) {
  public static final String MORE_GAMES = "More games wait; 'resume --list' shows them.";
  private static final int SCORES_SHOWN = 5;

  public void greet() {
    scorekeeper.showIfKept();
    book.describeOthers(game.series().settings()).stream().limit(SCORES_SHOWN).forEach(this::say);
    List<WaitingGame> waiting = unfinished.waiting(2);
    if (waiting.isEmpty()) {
      lastGame.toRevisit(game.state()).map(Greeter::offerOf).ifPresent(this::say);
      return;
    }
    Match match = Match.of(waiting.get(0).state().settings());
    say("Type 'resume' to go on with your unfinished game (" + match + ").");
    if (waiting.size() > 1) {
      say(MORE_GAMES);
    }
  }

  private static String offerOf(GameState last) {
    return last.board().verdict().isFinishedGame()
        ? "Your last game is over: 'again' starts the next, and 'resume' shows it."
        : "Type 'resume' to bring back your last board.";
  }

  private void say(String line) {
    output.say(line + "\n");
  }
}
