package rummy.referee;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.util.function.Function;
import rummy.referee.v1.AuditGameResponse;
import rummy.referee.v1.Envelope;
import rummy.referee.v1.GameLog;
import rummy.referee.v1.ScoreHandRequest;
import rummy.referee.v1.ScoreHandResponse;
import rummy.referee.v1.ScoreRoundRequest;
import rummy.referee.v1.ScoreRoundResponse;
import rummy.referee.v1.ValidateMoveRequest;
import rummy.referee.v1.ValidateMoveResponse;
import rummy.referee.v1.Verdict;

/** One of the calls that are signed, and where a verdict holds its request and its answer. */
record SignedCall<Q extends Message, A extends Message>(
    Verdict.CallCase kind, Function<Verdict, Q> request, Function<Verdict, A> response) {
  static final String VERDICT = "verdict";
  static final String SHAREABLE_VERDICT = "shareable_verdict";

  static final SignedCall<ValidateMoveRequest, ValidateMoveResponse> VALIDATE_MOVE =
      new SignedCall<>(
          Verdict.CallCase.VALIDATE_MOVE,
          verdict -> verdict.getValidateMove().getRequest(),
          verdict -> verdict.getValidateMove().getResponse());
  static final SignedCall<GameLog, AuditGameResponse> AUDIT_GAME =
      new SignedCall<>(
          Verdict.CallCase.AUDIT_GAME,
          verdict -> verdict.getAuditGame().getRequest(),
          verdict -> verdict.getAuditGame().getResponse());
  static final SignedCall<ScoreHandRequest, ScoreHandResponse> SCORE_HAND =
      new SignedCall<>(
          Verdict.CallCase.SCORE_HAND,
          verdict -> verdict.getScoreHand().getRequest(),
          verdict -> verdict.getScoreHand().getResponse());
  static final SignedCall<ScoreRoundRequest, ScoreRoundResponse> SCORE_ROUND =
      new SignedCall<>(
          Verdict.CallCase.SCORE_ROUND,
          verdict -> verdict.getScoreRound().getRequest(),
          verdict -> verdict.getScoreRound().getResponse());

  /** Returns the envelope in one of an answer's two fields, or null. */
  Envelope envelope(A answer, String name) {
    FieldDescriptor field = answer.getDescriptorForType().findFieldByName(name);
    return answer.hasField(field) ? (Envelope) answer.getField(field) : null;
  }

  @SuppressWarnings("unchecked") // A message's builder builds the same class.
  A with(A answer, String name, Envelope envelope) {
    FieldDescriptor field = answer.getDescriptorForType().findFieldByName(name);
    return (A) answer.toBuilder().setField(field, envelope).build();
  }
}
