package tictactoe.game;

import java.util.Optional;
import org.springframework.stereotype.Component;
import tictactoe.rules.Geometry;

/** The rules that the program's flags give to each session's {@link Game}, if they give any. */
@Component
public final class StartingRules {
  private Optional<Geometry> fromFlags = Optional.empty();

  public void use(Optional<Geometry> rules) {
    fromFlags = rules;
  }

  Optional<Geometry> fromFlags() {
    return fromFlags;
  }
}
