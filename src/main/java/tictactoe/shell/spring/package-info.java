/** What adapts Spring Shell. */
@NullMarked
package tictactoe.shell.spring;

import org.jspecify.annotations.NullMarked;
