package acceptance

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/secure-systems-lab/go-securesystemslib/dsse"
	"github.com/secure-systems-lab/go-securesystemslib/signerverifier"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

type vector struct {
	Name, RPC, TakenAs                      string
	Request, Verdict, Response, FullVerdict json.RawMessage
	Accept, SignatureHolds                  bool
}

type vectorFile struct {
	JWKS    json.RawMessage
	Vectors []vector
}

func fromJSON[T any](data []byte) (value T) {
	return must(value, json.Unmarshal(data, &value))
}

func fromProtoJSON[M proto.Message](data []byte, message M) M {
	return must(message, protojson.Unmarshal(data, message))
}

func loadVectors(name string) vectorFile {
	file := fromJSON[vectorFile](must(os.ReadFile(env("CLONE") + "/clients/vectors/" + name)))
	if len(file.Vectors) == 0 {
		panic("there are no vectors")
	}
	return file
}

func (v vector) check(ctx context.Context, verifier *referee.Verifier, envelope *v1.Envelope) (proto.Message, error) {
	switch {
	case v.TakenAs == "shareable":
		return verifier.OpenShareable(ctx, envelope)
	case v.RPC == "ValidateMove":
		return verifier.CheckValidateMove(ctx, fromProtoJSON(v.Request, &v1.ValidateMoveRequest{}), envelope)
	case v.RPC == "AuditGame":
		return verifier.CheckAuditGame(ctx, fromProtoJSON(v.Request, &v1.AuditGameRequest{}), envelope)
	case v.RPC == "ScoreHand":
		return verifier.CheckScoreHand(ctx, fromProtoJSON(v.Request, &v1.ScoreHandRequest{}), envelope)
	case v.RPC == "ScoreRound":
		return verifier.CheckScoreRound(ctx, fromProtoJSON(v.Request, &v1.ScoreRoundRequest{}), envelope)
	}
	panic("unknown RPC " + v.RPC)
}

func TestOurVerifierAgreesWithEveryVector(t *testing.T) {
	file := loadVectors("verdicts.json")
	verifier := must(referee.PinnedKeys(file.JWKS))
	for _, v := range file.Vectors {
		t.Run(v.Name, func(t *testing.T) {
			envelope := fromProtoJSON(v.Verdict, &v1.Envelope{})
			answer, err := v.check(t.Context(), verifier, envelope)
			switch {
			case !v.Accept:
				if !errors.Is(err, referee.ErrNotGenuine) {
					t.Errorf("not refused: %v", err)
				}
			case err != nil:
				t.Error(err)
			case v.TakenAs == "shareable":
				digest := sha256.Sum256(fromProtoJSON(v.FullVerdict, &v1.Envelope{}).Payload)
				if answer.(*v1.ShareableVerdict).VerdictSha256 != hex.EncodeToString(digest[:]) {
					t.Error(answer)
				}
			default:
				members := fromJSON[map[string]json.RawMessage](v.Response)
				members["verdict"] = v.Verdict
				want := fromProtoJSON(must(json.Marshal(members)), answer.ProtoReflect().New().Interface())
				// JSON leaves out the fields that this schema does not know.
				if got := protojson.Format(answer); got != protojson.Format(want) {
					t.Errorf("got %s\nwant %s", got, protojson.Format(want))
				}
			}
		})
	}
}

func TestMalformedKeysAndUnknownMembersOfAnEnvelopeArePassedOver(t *testing.T) {
	file := loadVectors("extras.json")
	verifier := must(referee.PinnedKeys(file.JWKS))
	for _, v := range file.Vectors {
		envelope := &v1.Envelope{}
		if err := (protojson.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(v.Verdict, envelope); err != nil {
			t.Fatal(err)
		}
		if _, err := v.check(t.Context(), verifier, envelope); (err == nil) != v.Accept {
			t.Errorf("%s: %v", v.Name, err)
		}
	}
}

func outsider(jwks []byte) *dsse.EnvelopeVerifier {
	var verifiers []dsse.Verifier
	for _, jwk := range fromJSON[struct{ Keys []struct{ Kid, X string } }](jwks).Keys {
		public := hex.EncodeToString(must(base64.RawURLEncoding.DecodeString(jwk.X)))
		key := &signerverifier.SSLibKey{KeyID: jwk.Kid, KeyVal: signerverifier.KeyVal{Public: public}}
		verifiers = append(verifiers, must(signerverifier.NewED25519SignerVerifierFromSSLibKey(key)))
	}
	return must(dsse.NewEnvelopeVerifier(verifiers...))
}

func TestAnOutsideDSSELibraryAgreesOnEverySignature(t *testing.T) {
	file := loadVectors("verdicts.json")
	verifier := outsider(file.JWKS)
	for _, v := range file.Vectors {
		envelope := fromJSON[*dsse.Envelope](v.Verdict)
		if strings.Contains(v.Name, "keyid on a good signature") {
			envelope.Signatures[0].KeyID = "" // this library tries no other key than the one that is named
		}
		if _, err := verifier.Verify(t.Context(), envelope); (err == nil) != v.SignatureHolds {
			t.Errorf("%s: %v", v.Name, err)
		}
	}
}

func TestAnOutsideDSSELibraryAcceptsALiveVerdict(t *testing.T) {
	answer := must(connect(t).ValidateMove(t.Context(), legalMeld()))
	envelope := fromJSON[*dsse.Envelope](must(protojson.Marshal(answer.Verdict)))
	if _, err := outsider(must(os.ReadFile(env("REFEREE_JWKS_FILE")))).Verify(t.Context(), envelope); err != nil {
		t.Error(err)
	}
}
