import rummy.referee.Moves;
import rummy.referee.Referee;
import rummy.referee.v1.DealRoundRequest;
import rummy.referee.v1.ValidateMoveRequest;

/** From nothing to a verified ruling. */
public final class Quickstart {
  private Quickstart() {}

  /** Calls the referee at REFEREE_GRPC, or at the address that it serves by default. */
  public static void main(String[] arguments) {
    String address = System.getenv().getOrDefault("REFEREE_GRPC", "127.0.0.1:50051");
    try (Referee referee = Referee.at(address).build()) {
      var deal = referee.dealRound(DealRoundRequest.newBuilder().setRuleset("rummy-30").build());
      var request = ValidateMoveRequest.newBuilder()
          .setRuleset("rummy-30")
          .setState(deal.getState())
          .addMoves(Moves.drawFromStock(deal.getState().getToMove()));
      var answer = referee.validateMove(request.build()); // throws unless the verdict holds
      System.out.println(answer.getRuling()); // RULING_LEGAL
    }
  }
}
