package tictactoe.command.support;

import java.util.Optional;
import tictactoe.files.Lines;

/** What a running command can read, wherever that command came from. */
public interface Input {
  /**
   * Shows a prompt and reads the answer, or nothing if input has ended.
   *
   * @throws Cancelled on Ctrl-C
   */
  Optional<String> answer(String prompt);

  /** For a command that will ask: from now on, {@link #isTyped} tells who is to answer. */
  void turnToAnswers();

  /** What is left of standard input. */
  Lines standardInput();

  /** Whether the latest command or answer came from a person at the keyboard. */
  boolean isTyped();

  /** Whether the command was given at the prompt, and not in a file, a pipe or an argument. */
  boolean isAtPrompt();

  /** Whether the command was given as the program's arguments, and is the run's only one. */
  boolean isOnlyCommand();
}
