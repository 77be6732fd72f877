/** Small files that are written whole and read strictly. Internal. */
@NullMarked
package tictactoe.files.store;

import org.jspecify.annotations.NullMarked;
