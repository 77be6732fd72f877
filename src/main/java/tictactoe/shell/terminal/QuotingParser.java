package tictactoe.shell.terminal;

import org.jline.reader.CompletingParsedLine;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;
import tictactoe.shell.syntax.Token;

/** Makes Tab quote as the shell does, so that a completed name reads back as that name. */
final class QuotingParser extends DefaultParser {
  QuotingParser() {
    setEscapeChars(new char[0]);
  }

  @Override
  public boolean isQuoteChar(CharSequence line, int at) {
    return super.isQuoteChar(line, at) && (at == 0 || isDelimiterChar(line, at - 1));
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    CompletingParsedLine parsed = (CompletingParsedLine) super.parse(line, cursor, context);
    return new ArgumentList(
        line,
        parsed.words(),
        parsed.wordIndex(),
        parsed.wordCursor(),
        cursor,
        "",
        parsed.rawWordCursor(),
        parsed.rawWordLength()) {
      @Override
      public CharSequence escape(CharSequence word, boolean complete) {
        String quoted = word.isEmpty() ? "" : Token.quote(word.toString());
        // The quote stays open for the rest of the name.
        return complete ? quoted : quoted.replaceFirst("\"$", "");
      }
    };
  }
}
