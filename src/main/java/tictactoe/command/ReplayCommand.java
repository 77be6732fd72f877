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
import tictactoe.notation.MoveNotation;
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
      name = "replay",
      description = "Play every game in a file, and print CSV",
      help =
          """
          A game is a list of moves, as for 'moves': a whole line, what --column names,
          or in JSON the key "moves". Each row has the result, the first illegal move,
          and each side's mistakes.

          Examples:
            replay log.csv --column 2-10 --from-zero
            replay log.json --move player,row,col --keep id""")
  void replay(
      @Option(description = "where the moves are: numbers, names or JSON keys")
          @Nullable Column column,
      @Option(description = "the keys of a move, if each is a JSON object") @Nullable Column move,
      @Option(description = "who started, x or o; 'first' unless given") @Nullable Column starter,
      @Option(description = "columns or keys to copy to each row") @Nullable Column keep,
      @Option(longName = "from-zero", description = ParameterHelp.FROM_ZERO) boolean fromZero,
      @Option(description = ParameterHelp.FORMAT) @Nullable GamesFormat format,
      @Option(
              defaultValue = ParameterHelp.DEFAULT_TIME,
              description = "how long to search each game; 10 unless given")
          Duration time,
      @Argument(index = 0, description = "a file of games, or - for standard input") Path file) {
    MoveNotation notation = new MoveNotation(files.geometry(), fromZero);
    GameReader reader =
        new GameReader(
            notation,
            format == null
                ? Format.ofName(file.toString()) == Format.JSON
                : format == GamesFormat.JSON,
            Optional.ofNullable(column),
            Optional.ofNullable(move),
            Optional.ofNullable(starter),
            Optional.ofNullable(keep));
    Referee referee = new Referee(notation, solvers.fresh(), () -> solvers.budget(time));
    CsvTable table = new CsvTable(output, ReplayedRow.HEADER);
    try (Lines lines = files.open(file)) {
      Consumer<LoggedGame> print =
          game -> {
            ReplayedRow row = referee.play(game);
            table.begin(row::header);
            table.print(row);
          };
      ReadLog<?> log = reader.read(lines, print, output::note);
      files.conclude(log, referee.summary(), referee.allLegal());
    }
  }
}
