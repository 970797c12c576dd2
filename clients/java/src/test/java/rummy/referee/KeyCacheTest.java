package rummy.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.grpc.Deadline;
import io.grpc.Status;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyCacheTest {
  private static final TrustedKey OLD = new TestKey().trusted();
  private static final TrustedKey NEW = new TestKey().trusted();

  private long now = -5;
  private int fetches;
  private List<TrustedKey> published = List.of(OLD);
  private final KeyCache cache = new KeyCache(deadline -> fetch(), () -> now);

  @Test
  void threadsThatWantKnownKeysShareOneFetch() {
    IntStream.range(0, 100).parallel().forEach(each -> keysFor(OLD.keyid()));
    assertEquals(1, fetches);
  }

  @Test
  void newKeyIsFetchedAtOnce() {
    keysFor(OLD.keyid());
    published = List.of(NEW, OLD);
    assertEquals(published, keysFor(NEW.keyid()));
  }

  @Test
  void unknownKeyIdsAreLookedUpOnlyNowAndThen() {
    keysFor(OLD.keyid());
    IntStream.range(0, 100).forEach(each -> keysFor("forged-" + each));
    assertEquals(2, fetches);
    now += KeyCache.BETWEEN_UNKNOWN_KEYS.toNanos();
    IntStream.range(0, 100).forEach(each -> keysFor("forged-" + each));
    assertEquals(3, fetches);
  }

  @Test
  void removedKeyStopsBeingTrusted() {
    keysFor(OLD.keyid());
    published = List.of(NEW);
    now += KeyCache.LIFETIME.toNanos();
    assertEquals(List.of(NEW), keysFor(OLD.keyid()));
  }

  @Test
  void failedLookUpKeepsTheKeysThatAreKnown() {
    keysFor(OLD.keyid());
    published = null;
    assertThrows(UnavailableException.class, () -> keysFor(NEW.keyid()));
    assertEquals(List.of(OLD), keysFor(OLD.keyid()));
  }

  @Test
  void expiredKeysAreNotUsedWhileTheirSourceIsDown() {
    keysFor(OLD.keyid());
    published = null;
    now += KeyCache.LIFETIME.toNanos();
    for (int call = 0; call < 10; call++) {
      assertThrows(UnavailableException.class, () -> keysFor(OLD.keyid()));
    }
    assertEquals(2, fetches);
    published = List.of(OLD);
    now += KeyCache.AFTER_FAILURE.toNanos();
    assertEquals(published, keysFor(OLD.keyid()));
  }

  private List<TrustedKey> fetch() {
    fetches++;
    if (published == null) {
      throw new UnavailableException(Status.Code.UNAVAILABLE, "down", null);
    }
    return published;
  }

  private List<TrustedKey> keysFor(String keyid) {
    return cache.keys(Set.of(keyid), Deadline.after(1, TimeUnit.MINUTES));
  }
}
