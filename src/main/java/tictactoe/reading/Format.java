package tictactoe.reading;

import java.util.regex.Pattern;

/** How a file lays out its records. */
public enum Format {
  TABLE,
  JSON,
  GRID;

  private static final Pattern JSON_NAME = Pattern.compile("(?i)\\.(json|jsonl|ndjson)$");

  public static Format ofName(String fileName) {
    return JSON_NAME.matcher(fileName).find() ? JSON : TABLE;
  }
}
