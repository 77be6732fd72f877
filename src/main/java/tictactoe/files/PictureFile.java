package tictactoe.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Locale;

/** Where a picture will be written. It is checked when made, so that no search is wasted. */
public record PictureFile(Path path, boolean overwrite) {
  public PictureFile {
    if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new FileProblem("save", path, "a picture is SVG; give a name that ends in .svg");
    }
    AtomicFile.requireAvailable(path, overwrite);
  }

  public void write(String svg) {
    AtomicFile.write(path, svg.getBytes(UTF_8), overwrite);
  }
}
