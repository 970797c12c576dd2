import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import rummy.referee.AuthenticationException;
import rummy.referee.Referee;
import rummy.referee.RefereeBuilder;
import rummy.referee.UnavailableException;
import rummy.referee.Verifier;
import rummy.referee.v1.GameLog;
import rummy.referee.v1.ScoreHandRequest;

/** TLS, the API key and each source of keys, against the servers of scripts/with_servers.py. */
@Timeout(120)
class ConnectTest {
  private static final String API_KEY = System.getenv("REFEREE_API_KEY");
  private static final ScoreHandRequest KING =
      ScoreHandRequest.newBuilder().setRuleset("gin").addCards("KH").build();

  @Test
  void callsAndStreamsGoOverTlsWithTheApiKey() {
    try (Referee referee = secured().apiKey(API_KEY + "\n").build()) {
      assertEquals(10, referee.scoreHand(KING).getPoints());
      var outcomes = referee.auditGames(List.of(GameLog.getDefaultInstance())).toList();
      assertEquals("ruleset", outcomes.get(0).error().orElseThrow().field());
    }
  }

  @Test
  void missingOrWrongApiKeyIsRefused() {
    assertThrows(AuthenticationException.class, () -> points(secured()));
    assertThrows(AuthenticationException.class, () -> points(secured().apiKey("wrong")));
  }

  @Test
  void certificateFromAnUnknownCaIsRefused() {
    var client = Referee.at(System.getenv("REFEREE_TLS_GRPC")).tls().apiKey(API_KEY).retries(0);
    var failure = assertThrows(UnavailableException.class, () -> points(client));
    assertTrue(failure.getMessage().contains("certification path"), failure.getMessage());
  }

  @Test
  void forgottenTlsIsAnErrorThatNamesTheAddress() {
    String address = System.getenv("REFEREE_TLS_GRPC");
    var client = Referee.at(address).retries(0);
    var failure = assertThrows(UnavailableException.class, () -> points(client));
    assertTrue(failure.getMessage().contains(address), failure.getMessage());
  }

  @Test
  void pinnedKeysVerify() {
    Verifier pinned = Verifier.pinned(Path.of(System.getenv("REFEREE_JWKS_FILE")));
    assertEquals(10, points(secured().apiKey(API_KEY).verifier(pinned)));
  }

  @Test
  void keysAreFetchedFromTheirUrl() {
    assertEquals(10, points(withKeysAt("/.well-known/jwks.json")));
    var failure = assertThrows(UnavailableException.class, () -> points(withKeysAt("/nothing")));
    assertTrue(failure.getMessage().endsWith("/nothing: HTTP status 404"), failure.getMessage());
  }

  private static RefereeBuilder withKeysAt(String path) {
    URI url = URI.create(System.getenv("REFEREE_HTTP") + path);
    return Referee.at(System.getenv("REFEREE_GRPC")).verifier(Verifier.fetching(url));
  }

  private static RefereeBuilder secured() {
    return Referee.at(System.getenv("REFEREE_TLS_GRPC"))
        .tls(Path.of(System.getenv("REFEREE_CA_FILE")));
  }

  private static int points(RefereeBuilder client) {
    try (Referee referee = client.build()) {
      return referee.scoreHand(KING).getPoints();
    }
  }
}
