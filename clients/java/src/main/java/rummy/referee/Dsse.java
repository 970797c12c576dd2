package rummy.referee;

import com.google.protobuf.ByteString;
import io.grpc.Deadline;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rummy.referee.v1.Envelope;
import rummy.referee.v1.Signature;

/** Checks an envelope (https://github.com/secure-systems-lab/dsse/blob/master/protocol.md). */
final class Dsse {
  // Each signature is checked against each key, so an envelope must not bring thousands.
  private static final int MOST_SIGNATURES = 16;

  private Dsse() {}

  /** Throws unless a trusted key signed it. A key id only says which key to try first. */
  static void check(Envelope envelope, String noun, KeySource source, Deadline deadline) {
    List<Signature> signatures = envelope.getSignaturesList();
    if (signatures.isEmpty()) {
      throw new VerificationException("The " + noun + " has no signature");
    }
    if (signatures.size() > MOST_SIGNATURES) {
      throw new VerificationException(
          "The " + noun + " has more than " + MOST_SIGNATURES + " signatures");
    }
    Set<String> named = signatures.stream().map(Signature::getKeyid).collect(Collectors.toSet());
    List<TrustedKey> keys =
        source.keys(named, deadline).stream()
            .sorted(Comparator.comparing(key -> !named.contains(key.keyid())))
            .toList();
    byte[] data = signedBytes(envelope);
    for (TrustedKey key : keys) {
      if (signatures.stream().anyMatch(each -> key.signed(each.getSig().toByteArray(), data))) {
        return;
      }
    }
    throw new VerificationException(
        keys.stream().anyMatch(key -> named.contains(key.keyid()))
            ? "The signature does not match: the " + noun + " was changed after it was signed"
            : "The " + noun + " was not signed by any of the trusted keys");
  }

  /** DSSE's pre-authentication encoding. Its lengths count bytes. */
  static byte[] signedBytes(Envelope envelope) {
    int typeBytes = envelope.getPayloadTypeBytes().size();
    ByteString payload = envelope.getPayload();
    String head = "DSSEv1 " + typeBytes + " " + envelope.getPayloadType() + " " + payload.size();
    return ByteString.copyFromUtf8(head + " ").concat(payload).toByteArray();
  }

  static String sha256Hex(byte[] data) {
    return HexFormat.of().formatHex(sha256(data));
  }

  static byte[] sha256(byte[] data) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(data);
    } catch (NoSuchAlgorithmException inEveryJdk) {
      throw new IllegalStateException(inEveryJdk);
    }
  }
}
