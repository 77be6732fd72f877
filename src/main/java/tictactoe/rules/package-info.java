/** What the game is: immutable values that need only the JDK. */
@NullMarked
package tictactoe.rules;

import org.jspecify.annotations.NullMarked;
