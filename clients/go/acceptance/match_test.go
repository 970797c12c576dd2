package acceptance

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"google.golang.org/grpc"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

// playMatch has bots play one round, and checks each receipt as the player with the seed "ana" would.
func playMatch(t *testing.T, client *referee.Client) *v1.AdvanceMatchResponse {
	start := must(client.StartMatch(t.Context(), &v1.StartMatchRequest{
		Ruleset: "gin", Players: []string{"Ana", "Ben"}, Seed: new("a test"),
		HouseRules: &v1.HouseRules{MatchRounds: new(int32(1))},
	}))
	answer, held, mine := &v1.AdvanceMatchResponse{Match: start.Match}, start.Receipt, referee.Commitment("ana")
	step := func(request *v1.AdvanceMatchRequest) {
		request.Match = answer.Match
		answer = must(client.AdvanceMatch(t.Context(), request))
		must(client.Verifier().OpenReceipt(t.Context(), answer.Receipt, held, mine))
		held = answer.Receipt
	}
	step(&v1.AdvanceMatchRequest{Step: &v1.AdvanceMatchRequest_Commit{Commit: &v1.CommitStep{Commitments: []string{mine}}}})
	step(&v1.AdvanceMatchRequest{Step: &v1.AdvanceMatchRequest_Deal{Deal: &v1.DealStep{Seeds: []string{"ana"}}}})
	for len(answer.WaitingFor) > 0 {
		step(&v1.AdvanceMatchRequest{Step: &v1.AdvanceMatchRequest_Bot{Bot: &v1.BotStep{Player: &answer.WaitingFor[0]}}})
	}
	return answer
}

func TestAMatchIsPlayedReplayedAndExplained(t *testing.T) {
	client := connect(t)
	end := playMatch(t, client)
	if !end.Standings.Over || end.Verdict == nil {
		t.Fatal(end.Standings)
	}
	if replay := must(client.ReplayGame(t.Context(), &v1.ReplayGameRequest{Log: end.Log})); len(replay.Steps) < 3 {
		t.Error(replay)
	}
	request := &v1.AuditGamesRequest{Log: end.Log, Explain: new(true)}
	outcomes := must(collect(client.AuditGames(t.Context(), func(yield func(*v1.AuditGamesRequest) bool) { yield(request) })))
	if len(outcomes[0].Audit.Rounds[0].Workings) == 0 {
		t.Error(outcomes)
	}
	for name, doctor := range map[string]func(*v1.ViewMatchResponse){
		"nothing":     func(*v1.ViewMatchResponse) {},
		"the log":     func(answer *v1.ViewMatchResponse) { answer.Log.Players[0] = "Eve" },
		"a total":     func(answer *v1.ViewMatchResponse) { answer.Standings.Totals[0]++ },
		"the winners": func(answer *v1.ViewMatchResponse) { answer.Standings.Winners = []int32{0, 1} },
		"no verdict":  func(answer *v1.ViewMatchResponse) { answer.Verdict = nil },
		"the receipt": func(answer *v1.ViewMatchResponse) { answer.Receipt = answer.Verdict },
	} {
		lied := connect(t, grpc.WithUnaryInterceptor(func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			defer doctor(reply.(*v1.ViewMatchResponse))
			return invoke(ctx, method, request, reply, conn, options...)
		}))
		_, err := lied.ViewMatch(t.Context(), &v1.ViewMatchRequest{Match: end.Match})
		if name == "nothing" && err != nil || name != "nothing" && !errors.Is(err, referee.ErrNotGenuine) {
			t.Errorf("with %s changed: %v", name, err)
		}
	}
}

func TestEveryReceiptVectorIsJudgedAsItSays(t *testing.T) {
	file := fromJSON[struct {
		JWKS    json.RawMessage
		Vectors []struct {
			Name, Commitment, Step, Because string
			Receipt, Previous               json.RawMessage
			Accept                          bool
		}
	}](must(os.ReadFile(env("CLONE") + "/clients/vectors/receipts.json")))
	verifier := must(referee.PinnedKeys(file.JWKS))
	for _, v := range file.Vectors {
		var previous *v1.Envelope
		if v.Previous != nil {
			previous = fromProtoJSON(v.Previous, &v1.Envelope{})
		}
		says, err := verifier.OpenReceipt(t.Context(), fromProtoJSON(v.Receipt, &v1.Envelope{}), previous, v.Commitment)
		if v.Accept && (err != nil || says.Step != v.Step) ||
			!v.Accept && !(errors.Is(err, referee.ErrNotGenuine) && strings.Contains(err.Error(), v.Because)) {
			t.Errorf("%s: %v, %v", v.Name, says, err)
		}
	}
}
