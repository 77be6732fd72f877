package tictactoe.command.support;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import tictactoe.notation.BadText;
import tictactoe.notation.Excerpt;

/** File names as people write them, with {@code ~/} for the home folder. */
@Component
public final class FileNames {
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?i)(.*[/\\\\])?(con|prn|aux|nul|com\\d|lpt\\d)(\\.[^/\\\\]*)?");

  private final String home;

  FileNames(Environment environment) {
    home = environment.getProperty("HOME", System.getProperty("user.home"));
  }

  /** The folder that {@code ~/} stands for. */
  public Path home() {
    return Path.of(home + File.separator);
  }

  public Path parse(String name) {
    if (name.isBlank()) {
      throw new BadText("The file name is empty; give one.");
    }
    // A Path forgets the slash, and 'save new/' would make a file called new.
    if (name.endsWith("/") || name.endsWith(File.separator)) {
      throw BadText.isNot(name, "a file but a folder", "name a file");
    }
    if (File.separatorChar == '\\' && WINDOWS_DEVICE.matcher(name).matches()) {
      throw BadText.isNot(name, "a file name that works here", "Windows keeps it for a device");
    }
    boolean inHome = name.startsWith("~/") || name.startsWith("~" + File.separator);
    try {
      return Path.of(inHome ? home + name.substring(1) : name);
    } catch (InvalidPathException e) {
      // Windows points at the character that it forbids. Elsewhere, the locale cannot spell one.
      int at = e.getIndex();
      throw BadText.isNot(
          name,
          "a file name that works here",
          at < 0
              ? "use plain letters, or a UTF-8 locale"
              : "this system forbids the '%s' in it"
                  .formatted(Excerpt.printable(e.getInput().substring(at, at + 1))));
    }
  }
}
