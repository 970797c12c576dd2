package rummy.referee;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.grpc.Deadline;
import rummy.referee.v1.AuditGameResponse;
import rummy.referee.v1.Envelope;
import rummy.referee.v1.GameLog;
import rummy.referee.v1.Standings;

/** The answer to any of the three match calls, which have the same fields. */
record MatchAnswer(Message answer) {
  /** The verdict must be the audit of the answer's log, and bear out its standings. */
  void check(Verifier verifier, Deadline deadline) {
    if (answer.hasField(field("receipt"))) {
      verifier.receipt((Envelope) get("receipt"), deadline);
    }
    Standings standings = (Standings) get("standings");
    GameLog log = (GameLog) get("log");
    if (!answer.hasField(field("verdict"))) {
      // Only a match that was left before its first deal ends with no verdict.
      if (standings.getOver() && standings.getWinnersCount() + log.getRoundsCount() > 0) {
        throw new VerificationException("The match ended without its verdict");
      }
      return;
    }
    AuditGameResponse audit =
        verifier.signedAnswer(SignedCall.AUDIT_GAME, log, (Envelope) get("verdict"), deadline);
    Standings signed = audit.getStandings();
    if (!audit.getTotalsList().equals(standings.getTotalsList())
        || (signed.getOver() && !signed.getWinnersList().equals(standings.getWinnersList()))) {
      throw new VerificationException("The standings are not those of the verdict");
    }
  }

  private Object get(String name) {
    return answer.getField(field(name));
  }

  private FieldDescriptor field(String name) {
    return answer.getDescriptorForType().findFieldByName(name);
  }
}
