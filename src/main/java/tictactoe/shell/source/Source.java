package tictactoe.shell.source;

import java.nio.file.Path;
import java.util.Optional;

/** Somewhere that commands come from, and the answers to their questions. */
public interface Source {
  /** The next command, without blank lines and comments, or nothing at the end. */
  Optional<String> nextCommand();

  /** Shows a prompt and reads its answer, or nothing if input has ended. */
  Optional<String> answer(String prompt);

  /** Opens the place that answers come from, if that is not where the commands do. */
  default void turnToAnswers() {}

  /** The file and line last read, for error messages. */
  default Optional<String> place() {
    return Optional.empty();
  }

  /** The command file, if this is one. */
  default Optional<Path> file() {
    return Optional.empty();
  }

  /** Whether this is the prompt. */
  default boolean isPrompt() {
    return false;
  }

  /** Whether what was last read is the one command that the program's arguments give. */
  default boolean isOnlyCommand() {
    return false;
  }

  /** Whether what was last read came from a person at the keyboard. */
  default boolean isTyped() {
    return false;
  }
}
