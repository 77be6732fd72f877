package tictactoe.command.support;

import java.nio.file.Path;
import java.time.Duration;
import org.springframework.core.convert.support.GenericConversionService;
import org.springframework.stereotype.Component;
import tictactoe.engine.Level;
import tictactoe.engine.Listing;
import tictactoe.game.Game;
import tictactoe.notation.BoardNotation;
import tictactoe.notation.CellNotation;
import tictactoe.notation.ListNumber;
import tictactoe.notation.ListNumbers;
import tictactoe.notation.Numbers;
import tictactoe.notation.Size;
import tictactoe.notation.Words;
import tictactoe.reading.Column;
import tictactoe.reading.Format;
import tictactoe.reading.boards.Signs;
import tictactoe.reading.games.GamesFormat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** How Spring Shell turns words into a command's parameters. Boards take the current size. */
@Component
final class Conversions extends GenericConversionService {

  Conversions(Game game, FileNames fileNames) {

    addConverter(String.class, Board.class, text -> BoardNotation.parse(text, game.geometry()));
    addConverter(String.class, Cell.class, text -> CellNotation.parse(text, game.geometry()));
    addConverter(String.class, Players.class, Players::parse);
    addWords(Mark.class, "a player");
    addWords(Level.class, "a level");
    addWords(Format.class, "a format");
    addWords(Listing.class, "a kind of position");
    addWords(GamesFormat.class, "a format of games");
    addConverter(String.class, Signs.class, Signs::parse);
    addConverter(String.class, Column.class, Column::parse);
    addConverter(String.class, Size.class, Size::parse);
    addConverter(String.class, Integer.class, Numbers::parseCount);
    addConverter(String.class, ListNumber.class, ListNumber::new);
    addConverter(String.class, ListNumbers.class, ListNumbers::new);
    addConverter(String.class, Long.class, Numbers::parseWhole);
    addConverter(String.class, Duration.class, Numbers::parseSeconds);
    addConverter(String.class, Boolean.class, Boolean::valueOf);
    addConverter(String.class, RetryChoice.class, RetryChoice::new);
    addConverter(String.class, RestOfLine.class, RestOfLine::new);
    addConverter(String.class, Path.class, fileNames::parse);
  }

  private <E extends Enum<E>> void addWords(Class<E> type, String noun) {
    addConverter(String.class, type, text -> Words.parse(text, type, noun));
  }
}
