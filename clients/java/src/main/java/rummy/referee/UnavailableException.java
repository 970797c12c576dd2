package rummy.referee;

import io.grpc.Status;
import java.time.Duration;

/** The referee, or its keys, could not be reached, or it stayed too busy to answer. */
public final class UnavailableException extends RefereeException {
  private static final long serialVersionUID = 1L;

  private final Duration retryAfter;

  UnavailableException(Status.Code code, String message, Throwable cause) {
    this(code, message, Duration.ZERO, cause);
  }

  UnavailableException(Status.Code code, String message, Duration retryAfter, Throwable cause) {
    super(code, message, "", cause);
    this.retryAfter = retryAfter;
  }

  /** Returns how long the referee asked to be left alone, or zero. */
  public Duration retryAfter() {
    return retryAfter;
  }
}
