package rummy.referee;

import com.google.protobuf.ByteString;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.util.Base64;
import rummy.referee.v1.Envelope;

/** A fresh key that signs what the real referee never would. */
final class TestKey {
  private final KeyPair pair;

  TestKey() {
    try {
      pair = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    } catch (GeneralSecurityException unexpected) {
      throw new AssertionError(unexpected);
    }
  }

  TrustedKey trusted() {
    return TrustedKey.fromX509(pair.getPublic().getEncoded());
  }

  String pem() {
    String body = Base64.getEncoder().encodeToString(pair.getPublic().getEncoded());
    return "-----BEGIN PUBLIC KEY-----\n" + body + "\n-----END PUBLIC KEY-----\n";
  }

  String jwk() {
    ByteString raw = ByteString.copyFrom(pair.getPublic().getEncoded(), 12, 32);
    String x = Base64.getUrlEncoder().withoutPadding().encodeToString(raw.toByteArray());
    return "{\"kty\": \"OKP\", \"crv\": \"Ed25519\", \"x\": \"" + x + "\"}";
  }

  Envelope signJson(String payload) {
    return sign(Payloads.FULL + "+json", ByteString.copyFromUtf8(payload));
  }

  Envelope sign(String type, ByteString payload) {
    Envelope.Builder envelope = Envelope.newBuilder().setPayloadType(type).setPayload(payload);
    try {
      Signature signer = Signature.getInstance("Ed25519");
      signer.initSign(pair.getPrivate());
      signer.update(Dsse.signedBytes(envelope.build()));
      envelope
          .addSignaturesBuilder()
          .setKeyid(trusted().keyid())
          .setSig(ByteString.copyFrom(signer.sign()));
    } catch (GeneralSecurityException unexpected) {
      throw new AssertionError(unexpected);
    }
    return envelope.build();
  }
}
