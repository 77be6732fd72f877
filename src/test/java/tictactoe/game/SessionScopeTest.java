package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SessionScopeTest {
  private final SessionScope scope = new SessionScope();
  private final List<String> destroyed = new ArrayList<>();

  @Test
  void aBeanLastsForOneSession() {
    Object first = scope.get("a", Object::new);
    scope.registerDestructionCallback("a", () -> destroyed.add("a"));
    assertThat(scope.get("a", Object::new)).isSameAs(first);
    scope.endSession();
    assertThat(scope.get("a", Object::new)).isNotSameAs(first);
    scope.endSession();
    assertThat(destroyed).containsExactly("a");
  }

  @Test
  void anotherThreadSeesTheSameSession() {
    Object bean = scope.get("a", Object::new);
    assertThat(CompletableFuture.supplyAsync(() -> scope.get("a", Object::new)).join())
        .isSameAs(bean);
  }

  @Test
  void aRemovedBeanIsItsCallersToDestroy() {
    Object bean = scope.get("a", Object::new);
    scope.registerDestructionCallback("a", () -> destroyed.add("a"));
    assertThat(scope.remove("a")).isSameAs(bean);
    scope.endSession();
    assertThat(destroyed).isEmpty();
  }
}
