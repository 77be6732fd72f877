package tictactoe.files.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sees a board in signs that are not known: as many symbols as cells, of at most three kinds. */
final class Spelling {
  private static final int KINDS = 3;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|/]+");
  private static final Pattern WRAPPING = Pattern.compile("[\"'()\\[\\]{}]");

  private Spelling() {}

  /** The signs of each stretch of the text that could be a board. */
  static List<Set<String>> candidates(String text, int cellCount) {
    String bare = WRAPPING.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
    List<Set<String>> found = new ArrayList<>();
    List<String> words = BETWEEN_WORDS.splitAsStream(bare.strip()).toList();
    for (int start = 0; start + cellCount <= words.size(); start++) {
      found.add(Set.copyOf(words.subList(start, start + cellCount)));
    }
    for (String piece : Stream.concat(Separator.ANY.splitAsStream(bare), words.stream()).toList()) {
      List<String> letters =
          piece
              .codePoints()
              .filter(c -> c != '/' && c != '|')
              .mapToObj(Character::toString)
              .toList();
      if (letters.size() == cellCount) {
        found.add(Set.copyOf(letters));
      }
    }
    found.removeIf(signs -> signs.size() > KINDS || isOrnament(signs));
    return found;
  }

  /** As a line of stars under a title is. */
  private static boolean isOrnament(Set<String> signs) {
    return signs.stream().allMatch(sign -> sign.matches("[\\p{Punct}\\s\\p{InBoxDrawing}]*"));
  }
}
