package tictactoe.shell.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * A word of a command line.
 *
 * <p>Quotes keep spaces in a word. A quote opens only at the start of a word, or right after {@code
 * =} or another quote, and a backslash is a plain character, so {@code bob's.json} and {@code
 * C:\games} need no care.
 *
 * @param text the word without its quotes
 * @param typed the word as it stands in the line
 * @param end where in the line it ends
 * @param unclosed whether it has a quote that opens and never closes
 */
public record Token(String text, String typed, int end, boolean unclosed) {
  private static final String OPENING_QUOTES = "\"'\u201c\u2018";
  private static final String CLOSING_QUOTES = "\"'\u201d\u2019";

  /** The words before the line's comment, if it has one. */
  static List<Token> split(String line) {
    List<Token> words = new ArrayList<>();
    int at = skipSpace(line, 0);
    if (line.startsWith("//", at)) {
      return words;
    }
    while (at < line.length() && line.charAt(at) != '#') {
      Token word = read(line, at);
      words.add(word);
      at = skipSpace(line, word.end());
    }
    return words;
  }

  public static List<String> texts(String line) {
    return split(line).stream().map(Token::text).toList();
  }

  static boolean asksForHelp(String line) {
    return split(line).stream().skip(1).anyMatch(word -> word.typed().equalsIgnoreCase("--help"));
  }

  /** The line without its comment and the space around it. Nothing is left of a comment line. */
  public static String trim(String line) {
    List<Token> words = split(line);
    return words.isEmpty()
        ? ""
        : line.substring(skipSpace(line, 0), words.get(words.size() - 1).end());
  }

  /** How to type some text so that it reads back as one word. */
  public static String quote(String text) {
    List<Token> words = split(text);
    if (words.size() == 1 && words.get(0).text().equals(text) && !words.get(0).unclosed()) {
      return text;
    }
    return '"' + text.replace("\"", "\"'\"'\"") + '"';
  }

  private static Token read(String line, int start) {
    StringBuilder text = new StringBuilder();
    boolean mayOpen = true;
    boolean unclosed = false;
    int at = start;
    for (; at < line.length() && !isSpace(line.charAt(at)); at++) {
      char c = line.charAt(at);
      int kind = mayOpen ? OPENING_QUOTES.indexOf(c) : -1;
      int close = kind < 0 ? -1 : line.indexOf(CLOSING_QUOTES.charAt(kind), at + 1);
      if (close >= 0) {
        text.append(line, at + 1, close);
        at = close;
      } else {
        text.append(c);
        unclosed |= kind >= 0;
        mayOpen = c == '=';
      }
    }
    return new Token(text.toString(), line.substring(start, at), at, unclosed);
  }

  private static int skipSpace(String line, int from) {
    int at = from;
    while (at < line.length() && isSpace(line.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Takes in the no-break spaces that come with text copied from a web page. */
  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
