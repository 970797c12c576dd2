package acceptance

import (
	"errors"
	"os"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

// must is for steps that are not what a test is about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func env(name string) string {
	value := os.Getenv(name)
	if value == "" {
		panic(name + " is not set: run these tests with `make test`")
	}
	return value
}

func pinnedKeys() *referee.Verifier {
	return must(referee.PinnedKeys(must(os.ReadFile(env("REFEREE_JWKS_FILE")))))
}

func connectWith(t *testing.T, target string, config referee.Config) *referee.Client {
	client := must(referee.New(target, config))
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// connect reaches the plain server, and pins its keys.
func connect(t *testing.T, options ...grpc.DialOption) *referee.Client {
	return connectWith(t, env("REFEREE_GRPC"), referee.Config{Plaintext: true, Verifier: pinnedKeys(), DialOptions: options})
}

func wantError(t *testing.T, err error, code codes.Code, field string) {
	t.Helper()
	if failure, ok := errors.AsType[*referee.Error](err); !ok || failure == nil || failure.Code != code || failure.Field != field {
		t.Errorf("got %v, want %v at %q", err, code, field)
	}
}

// melding lays cards from a hand in which QH KH JK is a legal opening.
func melding(cards ...string) *v1.ValidateMoveRequest {
	return &v1.ValidateMoveRequest{
		Ruleset: "rummy-30", Reference: "table-7", Moves: []*v1.Move{referee.Seat(0).Meld(cards...)},
		State: &v1.GameState{
			ToMove: new(int32(0)), Phase: v1.Phase_PHASE_PLAY, Turn: &v1.Turn{},
			Players: []*v1.Player{{Hand: []string{"QH", "KH", "JK", "7S", "2C", "9D"}}, {HiddenCards: 9}},
		},
	}
}

func legalMeld() *v1.ValidateMoveRequest   { return melding("QH", "KH", "JK") }
func illegalMeld() *v1.ValidateMoveRequest { return melding("QH", "KH", "7S") }

// shortLog is a legal round of gin, given up at once.
func shortLog(reference string) *v1.GameLog {
	return &v1.GameLog{Ruleset: "gin", Reference: reference, Rounds: []*v1.RoundLog{{
		Dealer:  new(int32(1)),
		Shuffle: &v1.Shuffle{Seeds: []string{"go"}},
		Hands:   []*v1.Hand{{HiddenCards: 10}, {HiddenCards: 10}},
		Moves:   []*v1.Move{referee.Seat(0).Forfeit()},
	}}}
}
