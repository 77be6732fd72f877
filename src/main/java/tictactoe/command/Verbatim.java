package tictactoe.command;

/** As a command's last argument: the rest of the line, as it was typed. */
public record Verbatim(String text) {}
