/** Lines of text, atomic writes and strict JSON. It knows no game. */
@NullMarked
package tictactoe.files;

import org.jspecify.annotations.NullMarked;
