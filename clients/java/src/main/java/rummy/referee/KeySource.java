package rummy.referee;

import io.grpc.Deadline;
import java.util.List;
import java.util.Set;

/** Where a verifier's trusted keys come from. */
interface KeySource {
  /** Returns every trusted key, for an envelope whose signatures name these ids. */
  List<TrustedKey> keys(Set<String> named, Deadline deadline);
}
