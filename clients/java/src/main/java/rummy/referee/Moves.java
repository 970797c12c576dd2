package rummy.referee;

import java.util.List;
import rummy.referee.v1.Dead;
import rummy.referee.v1.Discard;
import rummy.referee.v1.Draw;
import rummy.referee.v1.EndTurn;
import rummy.referee.v1.Forfeit;
import rummy.referee.v1.Knock;
import rummy.referee.v1.LayOff;
import rummy.referee.v1.Move;
import rummy.referee.v1.NewMeld;
import rummy.referee.v1.Pass;
import rummy.referee.v1.Pile;
import rummy.referee.v1.Reshuffle;
import rummy.referee.v1.Show;
import rummy.referee.v1.SwitchJoker;

/** Short ways to write the usual moves. The player is a seat, from 0. */
public final class Moves {
  private Moves() {}

  /** Draws the top card of the stock. */
  public static Move drawFromStock(int player) {
    return by(player).setDraw(Draw.newBuilder().setPile(Pile.PILE_STOCK)).build();
  }

  /** Takes the top discard. */
  public static Move drawFromDiscards(int player) {
    return by(player).setDraw(Draw.newBuilder().setPile(Pile.PILE_DISCARDS)).build();
  }

  /** Lays a new set or run. */
  public static Move meld(int player, String... cards) {
    return by(player).setMeld(NewMeld.newBuilder().addAllCards(List.of(cards))).build();
  }

  /** Adds cards to the table's meld with this index. */
  public static Move layOff(int player, int meld, String... cards) {
    return by(player)
        .setLayOff(LayOff.newBuilder().setMeld(meld).addAllCards(List.of(cards)))
        .build();
  }

  /** Puts these cards in the place of jokers in the table's meld with this index. */
  public static Move switchJoker(int player, int meld, String... cards) {
    return by(player)
        .setSwitchJoker(SwitchJoker.newBuilder().setMeld(meld).addAllCards(List.of(cards)))
        .build();
  }

  /** Throws a card, which ends the turn. */
  public static Move discard(int player, String card) {
    return by(player).setDiscard(Discard.newBuilder().setCard(card)).build();
  }

  /** Closes a Penang turn, or the defender's reply in gin. */
  public static Move endTurn(int player) {
    return by(player).setEndTurn(EndTurn.getDefaultInstance()).build();
  }

  /** Penang: declares Dead. */
  public static Move dead(int player) {
    return by(player).setDead(Dead.getDefaultInstance()).build();
  }

  /** Rummy: gives a new stock, in drawing order. */
  public static Move reshuffle(int player, String... stock) {
    return by(player).setReshuffle(Reshuffle.newBuilder().addAllStock(List.of(stock))).build();
  }

  /** Reveals cards of a hand. */
  public static Move show(int player, String... cards) {
    return by(player).setShow(Show.newBuilder().addAllCards(List.of(cards))).build();
  }

  /** Leaves the round. */
  public static Move forfeit(int player) {
    return by(player).setForfeit(Forfeit.getDefaultInstance()).build();
  }

  /** Gin: declines the upcard. */
  public static Move pass(int player) {
    return by(player).setPass(Pass.getDefaultInstance()).build();
  }

  /** Gin: throws a card and lays the hand down with the least deadwood. */
  public static Move knock(int player, String card) {
    return by(player).setKnock(Knock.newBuilder().setCard(card)).build();
  }

  private static Move.Builder by(int player) {
    return Move.newBuilder().setPlayer(player);
  }
}
