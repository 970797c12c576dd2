package rummy.referee;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.protobuf.InvalidProtocolBufferException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rummy.referee.v1.Jwk;
import rummy.referee.v1.ListKeysResponse;

/** Reads public keys from a JWKS, a JWK or PEM. No message repeats what was read. */
final class KeyFormats {
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN PUBLIC KEY-----([^-]*)-----END PUBLIC KEY-----");

  private KeyFormats() {}

  static List<TrustedKey> read(byte[] file) {
    // Windows PowerShell saves what is redirected as UTF-16, whose mark is FF FE or FE FF.
    boolean wide = file.length > 1 && (file[0] ^ file[1]) == 1 && (file[0] | 1) == -1;
    return read(new String(file, wide ? UTF_16 : UTF_8));
  }

  static List<TrustedKey> read(String text) {
    if (text.contains("PRIVATE KEY-----")) {
      throw new IllegalArgumentException(
          "This is a private key; a client needs the public one, from /.well-known/jwks.json");
    }
    if (text.contains("-----BEGIN")) {
      return atLeastOne(
          PEM.matcher(text)
              .results()
              .map(block -> TrustedKey.fromX509(Base64.getMimeDecoder().decode(block.group(1))))
              .toList());
    }
    JsonObject file;
    try {
      file = JsonParser.parseString(text).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException unreadable) {
      throw new IllegalArgumentException("Neither a JWKS nor a PEM public key");
    }
    List<JsonElement> listed =
        file.get("keys") instanceof JsonArray keys ? keys.asList() : List.of(file);
    return read(
        ListKeysResponse.newBuilder()
            .addAllKeys(listed.stream().map(KeyFormats::jwk).toList())
            .build());
  }

  /** A key that is malformed, or of another kind, is passed over: RFC 7517, section 5. */
  static List<TrustedKey> read(ListKeysResponse jwks) {
    return atLeastOne(
        jwks.getKeysList().stream()
            .filter(jwk -> jwk.getKty().equals("OKP") && jwk.getCrv().equals("Ed25519"))
            .flatMap(KeyFormats::usable)
            .toList());
  }

  private static Jwk jwk(JsonElement member) {
    try {
      Jwk.Builder jwk = Jwk.newBuilder();
      Payloads.LENIENT.merge(member.toString(), jwk);
      return jwk.build();
    } catch (InvalidProtocolBufferException malformed) {
      return Jwk.getDefaultInstance();
    }
  }

  private static Stream<TrustedKey> usable(Jwk jwk) {
    try {
      return Stream.of(TrustedKey.fromRaw(Base64.getUrlDecoder().decode(jwk.getX())));
    } catch (IllegalArgumentException malformed) {
      return Stream.empty();
    }
  }

  private static List<TrustedKey> atLeastOne(List<TrustedKey> keys) {
    if (keys.isEmpty()) {
      throw new IllegalArgumentException("No Ed25519 public key was found");
    }
    return keys;
  }
}
