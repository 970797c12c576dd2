package rummy.referee;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** An Ed25519 public key and its RFC 7638 thumbprint. */
record TrustedKey(String keyid, PublicKey key) {
  private static final String ALGORITHM = "Ed25519";
  private static final int KEY_BYTES = 32;
  private static final int SIGNATURE_BYTES = 64;
  // RFC 8410: what stands before the key's own bytes in its X.509 form.
  private static final byte[] X509_PREFIX = HexFormat.of().parseHex("302a300506032b6570032100");

  static TrustedKey fromRaw(byte[] raw) {
    if (raw.length != KEY_BYTES) {
      throw new IllegalArgumentException("An Ed25519 key has 32 bytes, not " + raw.length);
    }
    byte[] encoded = Arrays.copyOf(X509_PREFIX, X509_PREFIX.length + KEY_BYTES);
    System.arraycopy(raw, 0, encoded, X509_PREFIX.length, KEY_BYTES);
    return fromX509(encoded);
  }

  static TrustedKey fromX509(byte[] encoded) {
    try {
      PublicKey key =
          KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(encoded));
      // Only this finds bytes that are not a point on the curve.
      Signature.getInstance(ALGORITHM).initVerify(key);
      return new TrustedKey(thumbprint(key.getEncoded()), key);
    } catch (GeneralSecurityException unreadable) {
      throw new IllegalArgumentException("Not an Ed25519 public key", unreadable);
    }
  }

  boolean signed(byte[] signature, byte[] data) {
    // The JDK reads a signature with a zero byte added as the same signature.
    if (signature.length != SIGNATURE_BYTES) {
      return false;
    }
    try {
      Signature check = Signature.getInstance(ALGORITHM);
      check.initVerify(key);
      check.update(data);
      return check.verify(signature);
    } catch (SignatureException malformed) {
      return false;
    } catch (NoSuchAlgorithmException | InvalidKeyException checkedWhenRead) {
      throw new IllegalStateException(checkedWhenRead);
    }
  }

  private static String thumbprint(byte[] x509) {
    Base64.Encoder base64url = Base64.getUrlEncoder().withoutPadding();
    byte[] raw = Arrays.copyOfRange(x509, x509.length - KEY_BYTES, x509.length);
    String members =
        "{\"crv\":\"Ed25519\",\"kty\":\"OKP\",\"x\":\"" + base64url.encodeToString(raw) + "\"}";
    return base64url.encodeToString(Dsse.sha256(members.getBytes(US_ASCII)));
  }
}
