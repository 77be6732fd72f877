package tictactoe.command;

import static java.util.Objects.requireNonNullElse;
import static tictactoe.command.support.Traits.Trait.ASKS_QUESTIONS;
import static tictactoe.command.support.Traits.Trait.RUNS_IN_PLAY;
import static tictactoe.command.support.Traits.Trait.SAFE_TO_TRY;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.Cancelled;
import tictactoe.command.support.Declined;
import tictactoe.command.support.Input;
import tictactoe.command.support.Narrator;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.RuleOptions;
import tictactoe.command.support.Scorekeeper;
import tictactoe.command.support.Traits;
import tictactoe.engine.Level;
import tictactoe.game.Game;
import tictactoe.game.Seed;
import tictactoe.game.Settings;
import tictactoe.game.Turn;
import tictactoe.notation.CellNotation;
import tictactoe.notation.Size;
import tictactoe.notation.Words;
import tictactoe.report.Output;
import tictactoe.report.Report;
import tictactoe.report.ReportWithHeading;
import tictactoe.report.TurnReport;
import tictactoe.rules.Geometry;
import tictactoe.rules.Mark;
import tictactoe.rules.Refusal;
import tictactoe.saving.GameKeeper;
import tictactoe.shell.Dialog;
import tictactoe.shell.GuidedQuestions;
import tictactoe.shell.GuidedQuestions.Seating;
import tictactoe.shell.spring.Interpreter;
import tictactoe.shell.syntax.Catalog;
import tictactoe.shell.syntax.Signature;
import tictactoe.shell.syntax.Token;

/** The {@code play} command: a whole game by question and answer. */
@CommandGroup(name = Purpose.PLAY)
record PlayCommand(
    Game game,
    GuidedQuestions questions,
    Dialog dialog,
    Interpreter interpreter,
    Catalog catalog,
    GameKeeper keeper,
    Scorekeeper scorekeeper,
    Narrator narrator,
    Input input,
    Output output) {

  /** Those who know the prompt answer {@code move 5} where {@code 5} would do. */
  private static final Pattern MOVE = Pattern.compile("(?i)^move\\s+");

  private static final Pattern COMMAND = Pattern.compile("(?i)(\\?|[a-z][a-z-]{2,})(\\s.*)?");

  @Command(
      description = "Play a guided game, question by question",
      help =
          """
          X starts, and what no option changes is kept from the last game. To play the
          computer, answer 1, or a level: easy, medium or hard. In place of a move you
          may ask for a hint, undo, and more. Ctrl-C, 'quit' or 'q' returns to the
          prompt with the game as it stands.

          Examples:
            play --level easy
            play --size 6x6 --in-a-row 4""")
  @Traits(ASKS_QUESTIONS)
  void play(
      @Option(description = "how well the computer plays") @Nullable Level level,
      @Option(description = ParameterHelp.SIZE) @Nullable Size size,
      @Option(longName = "in-a-row", description = ParameterHelp.KEPT_LINE) @Nullable Integer k) {
    // 'tictactoe play' goes on from the last run only if a person is to answer.
    input.turnToAnswers();
    if (input.isTyped()) {
      keeper.keepDuring(() -> guide(level, size, k));
    } else {
      guide(level, size, k);
    }
  }

  private void guide(@Nullable Level level, @Nullable Size size, @Nullable Integer k) {
    Settings last = scorekeeper.lastSettings();
    // Bad options are refused before any question.
    Geometry rules = new RuleOptions(size, k, Mark.X).orKept(last.geometry());
    try {
      Seating seating = questions.askWhoPlays(requireNonNullElse(level, last.level()));
      Seed seed = game.series().settings().seed();
      Settings settings = new Settings(rules, seating.computer(), seating.level(), seed);
      boolean noOptions = level == null && size == null && k == null;
      boolean sameSeries = noOptions && seating.equals(new Seating(last.computer(), last.level()));
      scorekeeper.start(() -> announce(sameSeries ? game.rematch(settings) : game.start(settings)));
      askForMoves();
    } catch (Declined | Cancelled left) {
      if (left instanceof Cancelled && !input.isTyped()) {
        throw left;
      }
      boolean alone = input.isTyped() && !input.isAtPrompt();
      String later = game.state().isUnderWay() ? "; 'resume' at the prompt carries on" : "";
      output.say(
          "Left the guided game"
              + (alone ? later : "; 'show' shows it, and 'move' carries on")
              + ".\n");
    }
  }

  private void announce(Turn opening) {
    reportsOf(opening, ReportWithHeading.ofNewGame(opening)).forEach(output::print);
  }

  private void askForMoves() {
    String choices = input.isTyped() ? "a cell, hint, undo or quit" : "a cell, or quit";
    Optional<Mark> next = game.state().board().verdict().turn();
    while (next.isPresent()) {
      next = questions.ask(next.get() + "'s move (" + choices + "): ", this::obey);
    }
  }

  /** Returns who is next. */
  private Optional<Mark> obey(String answer) {
    String cell = MOVE.matcher(answer).replaceFirst("");
    if (COMMAND.matcher(cell).matches()) {
      run(cell);
    } else {
      narrator.tell(
          () -> game.move(CellNotation.parse(cell, game.geometry())),
          turn -> reportsOf(turn, new TurnReport(turn)));
    }
    return game.state().board().verdict().turn();
  }

  private void run(String line) {
    Signature command = catalog.require(Token.texts(line));
    if (!command.has(RUNS_IN_PLAY)) {
      List<String> names =
          catalog.all().stream()
              .filter(each -> each.has(RUNS_IN_PLAY))
              .map(Signature::name)
              .toList();
      throw new Refusal(
          "For '%s', first answer quit, which keeps the game.\nHere you can use %s."
              .formatted(command.name(), Words.and(names)));
    }
    // A refused undo is only a bad answer, but a save that fails must not pass.
    if (command.has(SAFE_TO_TRY)) {
      interpreter.execute(line);
    } else {
      dialog.run(line);
    }
  }

  /** A person sees one board for a move and the computer's reply; JSON has an object for each. */
  private List<? extends Report> reportsOf(Turn turn, Report forPeople) {
    return output.isJson() ? new TurnReport(turn).markByMark() : List.of(forPeople);
  }
}
