package rummy.referee;

import java.util.Optional;
import rummy.referee.v1.AuditGameResponse;
import rummy.referee.v1.GameLog;

/** What came of one log in {@link Referee#auditGames}: a ruling, or why there is none. */
public final class AuditOutcome {
  private final long index;
  private final GameLog log;
  private final AuditGameResponse audit;
  private final RefereeException error;

  AuditOutcome(long index, GameLog log, AuditGameResponse audit, RefereeException error) {
    this.index = index;
    this.log = log;
    this.audit = audit;
    this.error = error;
  }

  /** Returns the log's place among those that were given, from 0. */
  public long index() {
    return index;
  }

  /** Returns the log that was sent. */
  public GameLog log() {
    return log;
  }

  /** Returns the ruling, or throws the {@link #error} if there is none. */
  public AuditGameResponse audit() {
    if (error != null) {
      throw error;
    }
    return audit;
  }

  /** Returns why the referee could not rule on this log. Its field path starts at the log. */
  public Optional<RefereeException> error() {
    return Optional.ofNullable(error);
  }
}
