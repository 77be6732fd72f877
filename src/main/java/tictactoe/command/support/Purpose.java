package tictactoe.command.support;

import java.util.List;

/** The groups that help lists the commands in. */
public final class Purpose {
  public static final String PLAY = "Play";
  public static final String SET_UP = "Set up a position";
  public static final String EXPLORE = "Explore";
  public static final String FILES = "Files";
  public static final String SHELL = "Checks and shell";

  public static final List<String> IN_ORDER = List.of(PLAY, SET_UP, EXPLORE, FILES, SHELL);

  private Purpose() {}
}
