package acceptance

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

// doctoring changes the real server's answers before the client sees them.
func doctoring(change func(*v1.ValidateMoveResponse)) grpc.DialOption {
	return grpc.WithUnaryInterceptor(func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		err := invoke(ctx, method, request, reply, conn, options...)
		change(reply.(*v1.ValidateMoveResponse))
		return err
	})
}

func inMode(mode v1.VerdictMode, request *v1.ValidateMoveRequest) *v1.ValidateMoveRequest {
	request.VerdictMode = mode
	return request
}

func TestTheAnswerComesFromTheVerdictNotFromTheCopyBesideIt(t *testing.T) {
	client := connect(t, doctoring(func(answer *v1.ValidateMoveResponse) {
		answer.Ruling, answer.Violations, answer.ShareableVerdict = v1.Ruling_RULING_LEGAL, nil, &v1.Envelope{}
	}))
	answer := must(client.ValidateMove(t.Context(), illegalMeld()))
	if answer.Ruling != v1.Ruling_RULING_ILLEGAL || len(answer.Violations) != 1 || answer.ShareableVerdict != nil {
		t.Error(answer)
	}
}

func TestADoctoredAnswerIsRefused(t *testing.T) {
	const shareable = v1.VerdictMode_VERDICT_MODE_SHAREABLE
	other := must(connect(t).ValidateMove(t.Context(), inMode(shareable, legalMeld())))
	for name, change := range map[string]func(*v1.ValidateMoveResponse){
		"stripped": func(a *v1.ValidateMoveResponse) { a.Verdict = nil },
		"changed":  func(a *v1.ValidateMoveResponse) { a.Verdict.Payload[3] ^= 1 },
		"another's": func(a *v1.ValidateMoveResponse) {
			a.Verdict, a.ShareableVerdict = other.Verdict, other.ShareableVerdict
		},
		"shareable as full":  func(a *v1.ValidateMoveResponse) { a.Verdict = a.ShareableVerdict },
		"full as shareable":  func(a *v1.ValidateMoveResponse) { a.ShareableVerdict = a.Verdict },
		"shareable stripped": func(a *v1.ValidateMoveResponse) { a.ShareableVerdict = nil },
		"shareable swapped":  func(a *v1.ValidateMoveResponse) { a.ShareableVerdict = other.ShareableVerdict },
	} {
		answer, err := connect(t, doctoring(change)).ValidateMove(t.Context(), inMode(shareable, illegalMeld()))
		if answer != nil || !errors.Is(err, referee.ErrNotGenuine) {
			t.Errorf("%s: %v, %v", name, answer, err)
		}
	}
}

func TestAVerdictMayBeMissingOnlyIfNoneWasAskedFor(t *testing.T) {
	client := connect(t, doctoring(func(answer *v1.ValidateMoveResponse) { answer.Verdict = nil }))
	for number := range v1.VerdictMode_name {
		mode := v1.VerdictMode(number)
		answer, err := client.ValidateMove(t.Context(), inMode(mode, illegalMeld()))
		if mode == v1.VerdictMode_VERDICT_MODE_NONE {
			if answer.GetRuling() != v1.Ruling_RULING_ILLEGAL {
				t.Error(answer, err)
			}
		} else if !errors.Is(err, referee.ErrNotGenuine) {
			t.Error(mode, err)
		}
	}
}

func TestAPlayerChecksAShareableVerdictAlone(t *testing.T) {
	answer := must(connect(t).ValidateMove(t.Context(), inMode(v1.VerdictMode_VERDICT_MODE_SHAREABLE, illegalMeld())))
	keys := referee.FetchedKeys(env("REFEREE_HTTP")+"/.well-known/jwks.json", nil)
	shared := must(keys.OpenShareable(t.Context(), answer.ShareableVerdict))
	if shared.Ruling != v1.Ruling_RULING_ILLEGAL || shared.Reference != "table-7" {
		t.Error(shared)
	}
}

func TestAVerdictFromARESTCallIsCheckedToo(t *testing.T) {
	body := bytes.NewReader(must(protojson.Marshal(illegalMeld())))
	response := must(http.Post(env("REFEREE_HTTP")+"/v1/moves:validate", "application/json", body))
	defer response.Body.Close()
	received := &v1.ValidateMoveResponse{}
	if err := protojson.Unmarshal(must(io.ReadAll(response.Body)), received); err != nil {
		t.Fatal(err)
	}
	if answer := must(pinnedKeys().CheckValidateMove(t.Context(), illegalMeld(), received.Verdict)); answer.Ruling != v1.Ruling_RULING_ILLEGAL {
		t.Error(answer)
	}
}

func TestAServerWithAnotherKeyIsNotBelieved(t *testing.T) {
	others := must(referee.PinnedKeys(loadVectors("verdicts.json").JWKS))
	client := connectWith(t, env("REFEREE_GRPC"), referee.Config{Plaintext: true, Verifier: others})
	if _, err := client.ValidateMove(t.Context(), legalMeld()); !errors.Is(err, referee.ErrNotGenuine) {
		t.Error(err)
	}
}

func TestKeysThatCannotBeFetchedAccuseNobody(t *testing.T) {
	keys := referee.FetchedKeys(env("REFEREE_HTTP")+"/no-keys-here", nil)
	client := connectWith(t, env("REFEREE_GRPC"), referee.Config{Plaintext: true, Verifier: keys})
	if _, err := client.ValidateMove(t.Context(), legalMeld()); err == nil || errors.Is(err, referee.ErrNotGenuine) {
		t.Error(err)
	}
}
