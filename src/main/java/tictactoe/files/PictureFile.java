package tictactoe.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import tictactoe.files.store.AtomicFile;

/** Where a picture will be written. It is checked when made, so that no search is wasted. */
public record PictureFile(Path path, boolean overwrite) {
  public PictureFile {
    if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new FileProblem("save", path, "a picture is SVG; give a name that ends in .svg");
    }
    try {
      AtomicFile.requireAvailable(path, overwrite);
    } catch (IOException e) {
      throw new FileProblem("save", path, e);
    }
  }

  public void write(String svg) {
    try {
      AtomicFile.write(path, svg, overwrite);
    } catch (IOException e) {
      throw new FileProblem("save", path, e);
    }
  }
}
