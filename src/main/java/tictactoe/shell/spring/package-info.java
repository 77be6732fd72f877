/** What adapts Spring Shell. Internal. */
@NullMarked
package tictactoe.shell.spring;

import org.jspecify.annotations.NullMarked;
