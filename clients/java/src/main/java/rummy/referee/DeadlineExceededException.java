package rummy.referee;

import io.grpc.Status;

/** The time allowed for the call ran out. */
public final class DeadlineExceededException extends RefereeException {
  private static final long serialVersionUID = 1L;

  DeadlineExceededException(String message, Throwable cause) {
    super(Status.Code.DEADLINE_EXCEEDED, message, "", cause);
  }
}
