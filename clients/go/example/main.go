package main

import (
	"context"
	"fmt"
	"log"

	"google.golang.org/protobuf/proto"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

func main() {
	client, err := referee.New("127.0.0.1:50051", referee.Config{Plaintext: true, TrustServerKeys: true})
	check(err)
	defer client.Close()
	state := &v1.GameState{ToMove: proto.Int32(0), Phase: v1.Phase_PHASE_PLAY, Turn: &v1.Turn{},
		Players: []*v1.Player{{Hand: []string{"QH", "KH", "JK", "7S", "9D"}}, {HiddenCards: 9}}}
	moves := []*v1.Move{referee.Seat(0).Meld("QH", "KH", "JK"), referee.Seat(0).Discard("9D")}
	answer, err := client.ValidateMove(context.Background(),
		&v1.ValidateMoveRequest{Ruleset: "rummy-30", State: state, Moves: moves})
	check(err)
	fmt.Println(answer.Ruling, answer.State.Melds[0].Cards)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
