package rummy.referee;

import io.grpc.Status;

/** The referee could not understand the request. {@link #field} says where. */
public final class InvalidRequestException extends RefereeException {
  private static final long serialVersionUID = 1L;

  InvalidRequestException(String message, String field, Throwable cause) {
    super(Status.Code.INVALID_ARGUMENT, message, field, cause);
  }
}
