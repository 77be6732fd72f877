/** From a line, or the arguments of the program, to a bound command. */
@NullMarked
package tictactoe.shell.syntax;

import org.jspecify.annotations.NullMarked;
