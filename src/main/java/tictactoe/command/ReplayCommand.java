package tictactoe.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.files.Lines;
import tictactoe.files.games.GameSubject;
import tictactoe.files.games.MoveNotation;
import tictactoe.files.games.MoveNotation.Step;
import tictactoe.files.records.BoardJsonReader;
import tictactoe.files.records.BoardTableReader;
import tictactoe.files.records.Column;
import tictactoe.files.records.Format;
import tictactoe.files.records.LineBuffer;
import tictactoe.files.records.Query;
import tictactoe.files.records.ReadLog;
import tictactoe.grading.Referee;
import tictactoe.report.Output;
import tictactoe.report.ReplayedRow;
import tictactoe.rules.Refusal;

/** Plays a whole file of games, one at a time. */
@CommandGroup(name = Purpose.FILES)
class ReplayCommand {
  private static final Pattern MOVES_AMONG_COLUMNS =
      Pattern.compile("(?i)[,;|\\t][\" ]*+moves\\b|^\"?moves\"?[,;|\\t]");

  private final DataFiles files;
  private final Solvers solvers;
  private final Output output;

  /** Games are never drawn as grids. */
  enum GamesFormat {
    TABLE,
    JSON
  }

  ReplayCommand(DataFiles files, Solvers solvers, Output output) {
    this.files = files;
    this.solvers = solvers;
    this.output = output;
  }

  @Command(
      name = "replay",
      description = "Play every game in a file, and print CSV",
      help =
          """
          A game is a list of moves, as for 'moves': a whole line, what --column names,
          or in JSON the key "moves". Each row has the result, the first illegal move,
          and each side's mistakes. The current game is left alone.

          Examples:
            replay games.txt
            replay log.csv --column 2-10 --from-zero""")
  void replay(
      @Option(longName = "column", description = "where the moves are: numbers, names or JSON keys")
          @Nullable Column column,
      @Option(longName = "from-zero", description = ParameterHelp.FROM_ZERO) boolean fromZero,
      @Option(longName = "format", description = ParameterHelp.FORMAT) @Nullable GamesFormat format,
      @Option(
              longName = "time",
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = "how long to search each game; 10 unless given")
          Duration time,
      @Argument(index = 0, description = "a file of games, or - for standard input") Path file) {
    MoveNotation notation = new MoveNotation(files.geometry(), fromZero);
    Referee referee = new Referee(notation, solvers.fresh(), () -> solvers.budget(time));
    CsvTable table = new CsvTable(output, ReplayedRow.HEADER);
    Query<List<Step>> query =
        new Query<>(new GameSubject(notation), Optional.ofNullable(column), Optional.empty());
    try (Lines lines = files.open(file)) {
      LineBuffer text = new LineBuffer(lines);
      ReadLog<List<Step>> log =
          new ReadLog<>(
              text, game -> table.print(referee.play(game.line(), game.value())), output::note);
      if (format == null
          ? Format.ofName(file.toString()) == Format.JSON
          : format == GamesFormat.JSON) {
        new BoardJsonReader<>(text, query, log).read();
      } else {
        new BoardTableReader<>(text, query, log).read();
      }
      if (log.records() == 0) {
        throw new Refusal(
            "No game found. "
                + log.cause()
                + (text.isUnreadable()
                    ? ""
                    : "\nSay where the moves are with --column, or give --format."));
      }
      List<String> summary = new ArrayList<>(referee.summary());
      boolean misread = column == null && MOVES_AMONG_COLUMNS.matcher(log.lastHeading()).find();
      if (misread) {
        summary.add("Whole lines were played, though one column is 'moves'; add --column moves.");
      }
      files.conclude(log, summary, referee.allLegal() && !misread);
    }
  }
}
