package tictactoe.files.records;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What to take from each record of a file.
 *
 * @param column where the subject is, if the user has said
 * @param answer where the answer beside it is, if one is wanted
 */
public record Query<T>(Subject<T> subject, Optional<Column> column, Optional<Column> answer) {
  /** A record: the line where it starts, its subject, and its answer or else nothing. */
  public record Found<T>(long line, T value, String answer) {}

  List<Column> columns() {
    return Stream.concat(column.stream(), answer.stream()).toList();
  }
}
