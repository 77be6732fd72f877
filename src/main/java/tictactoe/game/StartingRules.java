package tictactoe.game;

import org.springframework.stereotype.Component;
import tictactoe.rules.Geometry;

/** The rules of the game that each session starts with. */
@Component
public final class StartingRules {
  private Geometry geometry = Geometry.CLASSIC;

  public void use(Geometry chosen) {
    geometry = chosen;
  }

  Settings settings() {
    return Settings.DEFAULT.withGeometry(geometry);
  }
}
