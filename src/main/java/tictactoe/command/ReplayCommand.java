package tictactoe.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.CommandGroup;
import org.springframework.shell.core.command.annotation.Option;
import tictactoe.command.support.CsvTable;
import tictactoe.command.support.DataFiles;
import tictactoe.command.support.ParameterHelp;
import tictactoe.command.support.Purpose;
import tictactoe.command.support.Solvers;
import tictactoe.files.Lines;
import tictactoe.grading.Referee;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.ReadLog;
import tictactoe.reading.games.GameReader;
import tictactoe.reading.games.GamesFormat;
import tictactoe.reading.games.LoggedGame;
import tictactoe.report.Output;
import tictactoe.report.ReplayedRow;

/** Plays a whole file of games, one at a time. */
@CommandGroup(name = Purpose.FILES)
record ReplayCommand(DataFiles files, Solvers solvers, Output output) {

  @Command(
      description = "Play every game in a file, and print CSV",
      help =
          """
          A game is a list of moves, as for 'moves'. It is found in whole lines, in one
          column of a table, or in JSON under "moves"; for anything else, options are
          offered. Each row has the result, the first illegal move and the mistakes.
          Examples:
            replay log.csv --column 2-10 --from-zero
            replay log.csv --game id --move row,col
            replay log.json --move player,row,col --keep id""")
  void replay(
      @Option(description = "where the moves are: numbers, names or JSON keys")
          @Nullable Column column,
      @Option(description = "what tells games apart, if each row is one move")
          @Nullable Column game,
      @Option(description = "what gives one move: in such a row, or a JSON object")
          @Nullable Column move,
      @Option(description = "x or o, or the column or key that says who started")
          @Nullable Column starter,
      @Option(description = "columns or keys to copy to each row") @Nullable Column keep,
      @Option(longName = "from-zero", description = ParameterHelp.FROM_ZERO) boolean fromZero,
      @Option(description = ParameterHelp.FORMAT) @Nullable GamesFormat format,
      @Option(description = "how long to search each game; 10 unless given")
          @Nullable Duration time,
      @Argument(index = 0, description = "a file of games, or - for standard input") Path file) {

    boolean isJson =
        format == null ? Format.ofName(file.toString()) == Format.JSON : format == GamesFormat.JSON;
    GameReader reader =
        new GameReader(
            files.geometry(),
            fromZero,
            isJson,
            Optional.ofNullable(column),
            Optional.ofNullable(game),
            Optional.ofNullable(move),
            Optional.ofNullable(starter),
            Optional.ofNullable(keep));
    Referee referee = new Referee(fromZero, solvers.fresh(), () -> solvers.budget(time));
    CsvTable table = new CsvTable(output, ReplayedRow.HEADER);
    try (Lines lines = files.open(file)) {
      Consumer<LoggedGame> print =
          logged -> {
            ReplayedRow row = referee.judge(logged);
            table.begin(row::header);
            table.print(row);
          };
      ReadLog<?> log = reader.read(lines, print, output::note);
      files.conclude(log, referee.summary(), referee.allLegal());
    }
  }
}
