package rummy.referee;

import io.grpc.Deadline;
import io.grpc.Status;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Fetches a JWKS from a URL. */
record JwksDownload(URI url, HttpClient http) {
  JwksDownload {
    String host = url.getHost();
    boolean local = host != null && "http".equals(url.getScheme()) && Loopback.isHost(host);
    if (!local && (host == null || !"https".equals(url.getScheme()))) {
      throw new IllegalArgumentException(
          "Keys are fetched over https, or over http from this machine, but not from " + url);
    }
  }

  List<TrustedKey> fetch(Deadline deadline) {
    HttpRequest request = HttpRequest.newBuilder(url).version(HttpClient.Version.HTTP_1_1).build();
    // A request's own timeout would not cover the body.
    Future<HttpResponse<byte[]>> download =
        http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
    try {
      HttpResponse<byte[]> response =
          download.get(deadline.timeRemaining(TimeUnit.NANOSECONDS), TimeUnit.NANOSECONDS);
      if (response.previousResponse().isPresent()) {
        throw unavailable("keys are not taken from a redirect", null);
      }
      if (response.statusCode() != 200) {
        throw unavailable("HTTP status " + response.statusCode(), null);
      }
      return KeyFormats.read(response.body());
    } catch (ExecutionException failure) {
      throw unavailable(failure.getCause().toString(), failure.getCause());
    } catch (TimeoutException late) {
      throw new DeadlineExceededException("The time ran out while fetching " + url, late);
    } catch (InterruptedException interruption) {
      throw Failures.interrupted(interruption);
    } finally {
      download.cancel(true);
    }
  }

  private UnavailableException unavailable(String why, Throwable cause) {
    return new UnavailableException(Status.Code.UNAVAILABLE, url + ": " + why, cause);
  }
}
