package tictactoe.command.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What a command is, for the commands that run others. With no traits, they refuse it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Traits {
  Trait[] value();

  /** One thing that is true of a command. */
  enum Trait {
    /** It touches no file and does not leave, so putting the game back undoes all that it did. */
    SAFE_TO_TRY,
    /** Given no argument, it asks for what it needs. */
    ASKS_QUESTIONS,
    /** It may be given in place of a move in {@code play}. */
    RUNS_IN_PLAY,
    /** It counts in "N passed, N failed". */
    EXPECTATION
  }
}
