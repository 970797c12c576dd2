package referee

import v1 "rummy-referee.example/referee/gen/refereev1"

// Seat writes one player's moves, as in Seat(0).Discard("9D"). Seats count from 0.
type Seat int32

func (s Seat) number() *int32 { return new(int32(s)) }

// Draw takes the top card of the stock or of the discards.
func (s Seat) Draw(pile v1.Pile) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Draw{Draw: &v1.Draw{Pile: pile}}}
}

// Meld lays a new set or run.
func (s Seat) Meld(cards ...string) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Meld{Meld: &v1.NewMeld{Cards: cards}}}
}

// LayOff adds cards to one of the table's melds, which count from 0 in the order laid.
func (s Seat) LayOff(meld int32, cards ...string) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_LayOff{LayOff: &v1.LayOff{Meld: &meld, Cards: cards}}}
}

// SwitchJoker gives cards for a joker in one of the table's melds.
func (s Seat) SwitchJoker(meld int32, cards ...string) *v1.Move {
	action := &v1.Move_SwitchJoker{SwitchJoker: &v1.SwitchJoker{Meld: &meld, Cards: cards}}
	return &v1.Move{Player: s.number(), Action: action}
}

// Discard throws a card.
func (s Seat) Discard(card string) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Discard{Discard: &v1.Discard{Card: card}}}
}

// EndTurn ends a turn without a discard.
func (s Seat) EndTurn() *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_EndTurn{EndTurn: &v1.EndTurn{}}}
}

// Dead says that the player cannot play.
func (s Seat) Dead() *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Dead{Dead: &v1.Dead{}}}
}

// Reshuffle makes a new stock of the discards, in drawing order.
func (s Seat) Reshuffle(stock ...string) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Reshuffle{Reshuffle: &v1.Reshuffle{Stock: stock}}}
}

// Show reveals the player's cards.
func (s Seat) Show(cards ...string) *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Show{Show: &v1.Show{Cards: cards}}}
}

// Forfeit gives the round up.
func (s Seat) Forfeit() *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Forfeit{Forfeit: &v1.Forfeit{}}}
}

// Pass declines an upcard in gin.
func (s Seat) Pass() *v1.Move {
	return &v1.Move{Player: s.number(), Action: &v1.Move_Pass{Pass: &v1.Pass{}}}
}

// Knock ends the play in gin with a face-down discard, which is "" for big gin.
func (s Seat) Knock(card string, melds ...[]string) *v1.Move {
	knock := &v1.Knock{}
	if card != "" {
		knock.Card = &card
	}
	for _, cards := range melds {
		knock.Melds = append(knock.Melds, &v1.Meld{Cards: cards})
	}
	return &v1.Move{Player: s.number(), Action: &v1.Move_Knock{Knock: knock}}
}
