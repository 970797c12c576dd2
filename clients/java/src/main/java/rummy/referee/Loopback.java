package rummy.referee;

import java.util.regex.Pattern;

/** Tells this machine by its name alone: a look-up could answer differently the next time. */
final class Loopback {
  private static final String HOST = "(?i:localhost)|127(\\.\\d{1,3}){3}|\\[::1\\]";
  private static final Pattern TARGET = Pattern.compile("(dns:///)?(" + HOST + ")(:\\d+)?");

  private Loopback() {}

  static boolean isHost(String host) {
    return host.matches(HOST);
  }

  static boolean isTarget(String target) {
    return TARGET.matcher(target).matches();
  }
}
