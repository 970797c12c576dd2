package rummy.referee;

import io.grpc.Status;

/** The request, or its answer, is over a limit. Sending it again will not help. */
public final class TooLargeException extends RefereeException {
  private static final long serialVersionUID = 1L;

  TooLargeException(String message, String field, Throwable cause) {
    super(Status.Code.RESOURCE_EXHAUSTED, message, field, cause);
  }
}
