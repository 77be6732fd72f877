package tictactoe.files.records;

import java.util.List;
import java.util.Optional;

/** What a file is read for, such as boards. The readers know no more of it than this. */
public interface Subject<T> {
  /** Its JSON key, unless the user names another. */
  String key();

  /** Whether it is looked for in every column. Otherwise it is the whole line, or where told. */
  boolean isSought();

  /** How many fields one takes, if it starts with this field. */
  int width(String firstField);

  Optional<T> ofFields(List<String> fields);

  /** From a JSON string, or the items of a list. An inner list is one item, as in {@code (1,2)}. */
  Optional<T> ofItems(List<String> items);

  /** Whether these items are one that could not be a part of a larger one. */
  boolean standsAlone(List<String> items);

  /** Whether these fields, which do read, hold so little that they are no sign of a layout. */
  boolean isHollow(List<String> fields);

  /** Whether a row that does not read was meant as one, and is no title or header. */
  boolean resembles(List<String> fields);

  /** A sentence on why this text is none. */
  String problem(String text);

  String show(T value);
}
