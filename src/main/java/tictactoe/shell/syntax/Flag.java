package tictactoe.shell.syntax;

import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.notation.Words;

/** What the program takes before any command. */
public enum Flag {
  JSON("print one JSON object for each command"),
  KEEP_GOING("carry on after an error"),
  ECHO("print each command before its output"),
  DEBUG("print the stack trace of an internal error"),
  HELP("print this"),
  VERSION("print the version");

  private final String meaning;

  Flag(String meaning) {
    this.meaning = meaning;
  }

  public static Optional<Flag> named(String word) {
    return Stream.of(values()).filter(flag -> flag.toString().equalsIgnoreCase(word)).findFirst();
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
