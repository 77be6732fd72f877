/** Where lines come from: files, pipes and arguments, one within another. */
@NullMarked
package tictactoe.shell.source;

import org.jspecify.annotations.NullMarked;
