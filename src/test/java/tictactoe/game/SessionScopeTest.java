package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SessionScopeTest {
  private final SessionScope scope = new SessionScope();

  @Test
  void aBeanLastsForOneSession() {
    Object first = scope.get("a", Object::new);

    assertThat(scope.get("a", Object::new)).isSameAs(first);
    scope.endSession();
    assertThat(scope.get("a", Object::new)).isNotSameAs(first);
  }
}
