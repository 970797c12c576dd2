package rummy.referee;

import io.grpc.Deadline;
import io.grpc.Status;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Keeps a fetched JWKS. No run of forged key ids can make it fetch more than now and then. */
final class KeyCache implements KeySource {
  /** A stolen key is removed from the set, so the set must not be kept for ever. */
  static final Duration LIFETIME = Duration.ofMinutes(5);

  static final Duration BETWEEN_UNKNOWN_KEYS = Duration.ofSeconds(10);
  static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

  private record Fetched(List<TrustedKey> keys, long expires) {
    boolean knowsAny(Set<String> named) {
      return keys.stream().anyMatch(key -> named.contains(key.keyid()));
    }
  }

  private final Function<Deadline, List<TrustedKey>> fetch;
  private final LongSupplier nanoTime;
  private final ReentrantLock fetching = new ReentrantLock();
  private volatile Fetched fetched;
  private long nextLookForUnknown;
  private long nextTry;
  private RefereeException lastFailure;

  KeyCache(Function<Deadline, List<TrustedKey>> fetch, LongSupplier nanoTime) {
    this.fetch = fetch;
    this.nanoTime = nanoTime;
    long now = nanoTime.getAsLong();
    fetched = new Fetched(List.of(), now);
    nextLookForUnknown = now;
    nextTry = now;
  }

  @Override
  public List<TrustedKey> keys(Set<String> named, Deadline deadline) {
    Fetched seen = fetched;
    if (isAhead(seen.expires()) && seen.knowsAny(named)) {
      return seen.keys();
    }
    lock(deadline);
    try {
      if (!isAhead(fetched.expires())) {
        refresh(deadline);
      } else if (!fetched.knowsAny(named) && !isAhead(nextLookForUnknown)) {
        nextLookForUnknown = after(BETWEEN_UNKNOWN_KEYS);
        refresh(deadline);
      }
      return fetched.keys();
    } finally {
      fetching.unlock();
    }
  }

  private void refresh(Deadline deadline) {
    if (isAhead(nextTry)) {
      throw new UnavailableException(
          Status.Code.UNAVAILABLE,
          "The keys could not be fetched a moment ago: " + lastFailure.getMessage(),
          lastFailure);
    }
    try {
      fetched = new Fetched(fetch.apply(deadline), after(LIFETIME));
    } catch (IllegalArgumentException unreadable) {
      throw remembered(
          new VerificationException(
              "The fetched keys cannot be used: " + unreadable.getMessage(), unreadable));
    } catch (UnavailableException failure) {
      // One caller's short deadline or interrupt is not held against the others.
      throw remembered(failure);
    }
  }

  private RefereeException remembered(RefereeException failure) {
    lastFailure = failure;
    nextTry = after(AFTER_FAILURE);
    return failure;
  }

  private void lock(Deadline deadline) {
    try {
      if (!fetching.tryLock(deadline.timeRemaining(TimeUnit.NANOSECONDS), TimeUnit.NANOSECONDS)) {
        throw new DeadlineExceededException("The time ran out while the keys were fetched", null);
      }
    } catch (InterruptedException interruption) {
      throw Failures.interrupted(interruption);
    }
  }

  private long after(Duration wait) {
    return nanoTime.getAsLong() + wait.toNanos();
  }

  private boolean isAhead(long moment) {
    return moment - nanoTime.getAsLong() > 0;
  }
}
