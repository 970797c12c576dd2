package rummy.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import rummy.referee.v1.AuditGameRequest;
import rummy.referee.v1.Envelope;
import rummy.referee.v1.ScoreHandRequest;
import rummy.referee.v1.ScoreRoundRequest;
import rummy.referee.v1.ValidateMoveRequest;

/** The vectors that every language's verifier runs. */
class VectorsTest {
  private static JsonObject file;
  private static Verifier verifier;

  @BeforeAll
  static void readVectors() throws IOException {
    String text = Files.readString(Path.of("../vectors/verdicts.json"));
    file = JsonParser.parseString(text).getAsJsonObject();
    verifier = Verifier.pinned(file.get("jwks").toString());
  }

  @TestFactory
  Stream<DynamicTest> eachVectorIsAcceptedOrRefusedAsItSays() {
    return vectors().map(each -> dynamicTest(each.get("name").getAsString(), () -> run(each)));
  }

  @Test
  void malformedKeysAndUnknownMembersOfAnEnvelopeArePassedOver() throws IOException {
    String text = Files.readString(Path.of("../vectors/extras.json"));
    JsonObject extras = JsonParser.parseString(text).getAsJsonObject();
    assertEquals(1, KeyFormats.read(extras.get("jwks").toString()).size());
    Verifier pinned = Verifier.pinned(extras.get("jwks").toString());
    for (JsonElement each : extras.getAsJsonArray("vectors")) {
      JsonObject vector = each.getAsJsonObject();
      Envelope.Builder envelope = Envelope.newBuilder();
      JsonFormat.parser().ignoringUnknownFields().merge(vector.get("verdict").toString(), envelope);
      if (vector.get("accept").getAsBoolean()) {
        assertEquals("rummy-referee", pinned.open(envelope.build()).getIssuer());
      } else {
        assertThrows(VerificationException.class, () -> pinned.open(envelope.build()));
      }
    }
  }

  @Test
  void thereAreVectorsOfBothKinds() {
    assertEquals(2, vectors().map(each -> each.get("accept")).distinct().count());
  }

  @Test
  void keyIdsAreTheThumbprintsThatTheRefereeGives() {
    List<JsonElement> keys = file.getAsJsonObject("jwks").getAsJsonArray("keys").asList();
    assertEquals(
        keys.stream().map(key -> key.getAsJsonObject().get("kid").getAsString()).toList(),
        KeyFormats.read(file.get("jwks").toString()).stream().map(TrustedKey::keyid).toList());
  }

  private static Stream<JsonObject> vectors() {
    return file.getAsJsonArray("vectors").asList().stream().map(JsonElement::getAsJsonObject);
  }

  private static void run(JsonObject vector) throws IOException {
    String name = vector.get("name").getAsString();
    Envelope envelope = read(vector, "verdict", Envelope.newBuilder()).build();
    boolean shareable = vector.get("takenAs").getAsString().equals("shareable");
    if (!vector.get("accept").getAsBoolean()) {
      assertThrows(
          VerificationException.class,
          shareable ? () -> verifier.openShareable(envelope) : () -> verify(vector, envelope),
          name);
    } else if (shareable) {
      Envelope full = read(vector, "fullVerdict", Envelope.newBuilder()).build();
      assertEquals(
          HexFormat.of().formatHex(Dsse.sha256(full.getPayload().toByteArray())),
          verifier.openShareable(envelope).getVerdictSha256(),
          name);
    } else {
      Message answer = verify(vector, envelope);
      Message.Builder expected = read(vector, "response", answer.newBuilderForType());
      expected.setField(answer.getDescriptorForType().findFieldByName("verdict"), envelope);
      var withoutUnknown = DiscardUnknownFieldsParser.wrap(answer.getParserForType());
      assertEquals(expected.build(), withoutUnknown.parseFrom(answer.toByteString()), name);
    }
  }

  private static Message verify(JsonObject vector, Envelope verdict) throws IOException {
    return switch (vector.get("rpc").getAsString()) {
      case "ValidateMove" ->
          verifier.verify(
              read(vector, "request", ValidateMoveRequest.newBuilder()).build(), verdict);
      case "AuditGame" ->
          verifier.verify(read(vector, "request", AuditGameRequest.newBuilder()).getLog(), verdict);
      case "ScoreHand" ->
          verifier.verify(read(vector, "request", ScoreHandRequest.newBuilder()).build(), verdict);
      case "ScoreRound" ->
          verifier.verify(read(vector, "request", ScoreRoundRequest.newBuilder()).build(), verdict);
      default -> throw new AssertionError(vector.get("rpc"));
    };
  }

  private static <B extends Message.Builder> B read(JsonObject vector, String member, B message)
      throws IOException {
    JsonFormat.parser().merge(vector.get(member).toString(), message);
    return message;
  }
}
