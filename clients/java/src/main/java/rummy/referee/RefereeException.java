package rummy.referee;

import io.grpc.Status;

/** A call got no answer that can be used. Breaking a rule is an answer, never an exception. */
public class RefereeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Status.Code code;
  private final String field;

  RefereeException(Status.Code code, String message, String field, Throwable cause) {
    super(message, cause);
    this.code = code;
    this.field = field;
  }

  /** Returns the gRPC status. */
  public Status.Code code() {
    return code;
  }

  /** Returns the path of the field at fault, such as {@code moves[2].meld.cards[1]}, or "". */
  public String field() {
    return field;
  }
}
