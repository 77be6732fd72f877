package tictactoe.shell.syntax;

import java.util.List;
import java.util.regex.Pattern;
import org.springframework.shell.core.command.CommandParser;
import org.springframework.shell.core.command.ParsedInput;
import org.springframework.stereotype.Component;
import tictactoe.command.support.Input;
import tictactoe.files.Lines;
import tictactoe.rules.Refusal;

/**
 * Reads a line against the commands that exist. Spring Shell's own parser would ignore unknown
 * options and surplus arguments, and fail on a board that begins with a dash.
 */
@Component
record LineParser(Catalog catalog, Input input) implements CommandParser {
  private static final Pattern BARE_CELL = Pattern.compile("[(\\[\\d]|[a-zA-Z]\\d+(,|$)");
  private static final char UNDECODABLE = '\ufffd';

  @Override
  public ParsedInput parse(String line) {
    if (Lines.isTooLong(line)) {
      throw new Refusal(Lines.TOO_LONG);
    }
    if (line.indexOf(UNDECODABLE) >= 0) {
      throw new Refusal("This line is not UTF-8 text; save it as UTF-8, or use a UTF-8 locale.");
    }
    List<Token> words = Token.split(line);
    List<String> texts = words.stream().map(Token::text).toList();
    if (!words.isEmpty() && BARE_CELL.matcher(texts.get(0)).lookingAt()) {
      return ArgumentBinder.of(catalog.require(List.of("move")), words, input.isAtPrompt());
    }
    Signature signature = catalog.require(texts);
    List<Token> rest = words.subList(signature.wordsInName(texts), words.size());
    return Token.asksForHelp(line)
        ? parse("help " + signature.name())
        : ArgumentBinder.of(signature, rest, input.isAtPrompt());
  }
}
