package tictactoe.shell.syntax;

import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.notation.Words;

/** What the program takes before any command. */
public enum Flag {
  SIZE("ROWSxCOLS", "the board that the run, and each @FILE, starts with"),
  IN_A_ROW("K", "the marks that win on it"),
  FIRST("x|o", "who starts on it"),
  JSON("print one JSON object for each command"),
  KEEP_GOING("carry on after an error"),
  ECHO("print each command before its output"),
  DEBUG("print the stack trace of an internal error"),
  HELP("print this"),
  VERSION("print the version");

  private final String placeholder;
  private final String meaning;

  Flag(String meaning) {
    this("", meaning);
  }

  Flag(String placeholder, String meaning) {
    this.placeholder = placeholder;
    this.meaning = meaning;
  }

  static Optional<Flag> named(String word) {
    return Stream.of(values()).filter(flag -> flag.toString().equalsIgnoreCase(word)).findFirst();
  }

  boolean takesValue() {
    return !placeholder.isEmpty();
  }

  /** As in {@code --first x|o}. */
  public String syntax() {
    return (this + " " + placeholder).strip();
  }

  public String meaning() {
    return meaning;
  }

  /** As it is typed. */
  @Override
  public String toString() {
    return "--" + Words.of(this).replace('_', '-');
  }
}
