package tictactoe.command;

import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Completions;
import tictactoe.command.support.Greeter;
import tictactoe.command.support.Input;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.command.support.WaitingLines;
import tictactoe.command.support.WaitingList;
import tictactoe.game.Game;
import tictactoe.game.GameState;
import tictactoe.notation.ListNumber;
import tictactoe.notation.ListNumbers;
import tictactoe.report.BoardReport;
import tictactoe.report.BoardReport.Layout;
import tictactoe.report.Message;
import tictactoe.report.Output;
import tictactoe.report.ReportWithHeading;
import tictactoe.rules.Refusal;
import tictactoe.saving.LastGame;
import tictactoe.saving.Match;
import tictactoe.saving.UnfinishedGames;
import tictactoe.saving.WaitingGame;

/** The {@code resume} command: the games that wait, and the way back to them. */
@CommandGroup(name = Purpose.PLAY)
record ResumeCommand(
    Game game,
    UnfinishedGames unfinished,
    WaitingList numbers,
    LastGame lastGame,
    Scorekeeper scorekeeper,
    Input input,
    Output output) {
  private static final String ONLY_ON_THE_BOARD =
      "The only unfinished game is the one on the board.";

  @Command(
      description = "Go on with an unfinished game, or list those that wait",
      help =
          """
          A game that you leave unfinished waits until you finish it or forget it. Alone,
          'resume' brings back the latest, so a second 'resume' swaps back. With none
          waiting, it shows your last board. A game keeps its number until the next list.

          Examples:
            resume
            resume --list
            resume 2
            resume --forget 1 3 5-9
            resume --restore""",
      completionProvider = Completions.WAITING_GAMES)
  @Traits(SAFE_TO_TRY)
  void resume(
      @Option(description = "number the games that wait, from the latest") boolean list,
      @Option(description = "drop those games; a range such as 5-9 will do")
          @Nullable ListNumbers forget,
      @Option(description = "take back one more --forget, the latest first") boolean restore,
      @Argument(index = 0, description = "the game's number in the list; the latest unless given")
          @Nullable ListNumber number) {
    if (!input.isAtPrompt()) {
      throw new Refusal("'resume' works only at the prompt; 'load' reads a saved game.");
    }
    if (Stream.of(list, forget != null, restore, number != null).filter(it -> it).count() > 1) {
      throw new Refusal(
          "'resume' does one thing at a time; give a number, --list, --forget N or --restore.");
    }
    if (list) {
      showList(numbers.list());
    } else if (forget != null) {
      showForgotten(numbers.forget(forget));
    } else if (restore) {
      showRestored(numbers.restore());
    } else if (number != null) {
      bringBack(numbers.find(number));
    } else {
      unfinished.waiting(1).stream()
          .findFirst()
          .ifPresentOrElse(this::bringBack, this::resumeWithNoneWaiting);
    }
  }

  private void showList(NavigableMap<Integer, WaitingGame> games) {
    boolean oneIsOnBoard = unfinished.find(game.state()).isPresent();
    if (games.isEmpty()) {
      output.print(new Message(oneIsOnBoard ? ONLY_ON_THE_BOARD : "No game is waiting."));
      return;
    }
    output.print(new Message(WaitingLines.of(games)));
    output.say(oneIsOnBoard ? "The game on the board is not listed.\n" : "");
    output.say(
        games.size() == 1
            ? "Type 'resume 1' to go on with it, or 'resume --forget 1' to drop it.\n"
            : """
            Type 'resume N' to go on with one, or 'resume --forget N' to drop it.
            Several can go at once, as in 'resume --forget 1 3 5-9'.
            """);
  }

  private void showForgotten(NavigableMap<Integer, WaitingGame> games) {
    if (games.size() == 1) {
      GameState state = games.values().iterator().next().state();
      String heading =
          "Forgot game %s (%s):".formatted(games.firstKey(), Match.of(state.settings()));
      output.print(new ReportWithHeading(heading, new BoardReport(state, Layout.BARE)));
    } else {
      output.print(new Message("Forgot " + games.size() + " games:\n" + WaitingLines.of(games)));
    }
    String them = games.size() == 1 ? "it" : "them";
    output.say("'resume --restore' brings " + them + " back, until you leave this prompt.\n");
  }

  private void showRestored(List<WaitingGame> games) {
    String which =
        games.size() == 1
            ? "the game (" + Match.of(games.get(0).state().settings()) + ")"
            : games.size() + " games";
    output.print(new Message("Restored " + which + "; see 'resume --list'."));
    if (numbers.canRestore()) {
      output.say("Another 'resume --restore' takes back the --forget before that.\n");
    }
  }

  private void bringBack(WaitingGame waiting) {
    if (unfinished.isOnBoard(waiting)) {
      printAlreadyOnBoard();
      return;
    }
    boolean more = unfinished.waiting(2).size() > 1;
    announce(() -> unfinished.resume(waiting));
    output.say(more ? Greeter.MORE_GAMES + "\n" : "");
  }

  private void resumeWithNoneWaiting() {
    GameState present = game.state();
    if (present.isUnderWay() && present.origin().loadedMoves().isPresent()) {
      printAlreadyOnBoard();
      return;
    }
    String why =
        unfinished.find(present).isPresent()
            ? ONLY_ON_THE_BOARD
            : "There is no game to resume; 'play' starts one.";
    GameState last = lastGame.toRevisit(game.inEarnest()).orElseThrow(() -> new Refusal(why));
    announce(() -> unfinished.revisit(last));
    if (last.board().verdict().isFinishedGame()) {
      output.say(new Message("Type 'again' for the next game."));
    }
  }

  private void announce(Runnable bringBack) {
    scorekeeper.start(
        () -> {
          bringBack.run();
          printResumed();
        });
  }

  private void printAlreadyOnBoard() {
    output.print(
        new ReportWithHeading("That game is on the board already.", BoardReport.of(game.state())));
  }

  private void printResumed() {
    GameState state = game.state();
    output.print(ReportWithHeading.bySettings("Resumed", state.settings(), BoardReport.of(state)));
  }
}
