package acceptance

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

func secure(apiKey string) referee.Config {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile(env("REFEREE_CA_FILE"))))
	return referee.Config{TLS: &tls.Config{RootCAs: roots}, APIKey: apiKey, TrustServerKeys: true}
}

func TestTLSAndAnAPIKeyReachAGuardedServer(t *testing.T) {
	client := connectWith(t, env("REFEREE_TLS_GRPC"), secure(env("REFEREE_API_KEY")+"\n"))
	if answer := must(client.ValidateMove(t.Context(), illegalMeld())); answer.Ruling != v1.Ruling_RULING_ILLEGAL {
		t.Error(answer)
	}
	wantAudits(t, client, 2)
}

func TestAMissingOrWrongAPIKeyIsAnError(t *testing.T) {
	for _, key := range []string{"", "wrong"} {
		client := connectWith(t, env("REFEREE_TLS_GRPC"), secure(key))
		_, err := client.ValidateMove(t.Context(), legalMeld())
		wantError(t, err, codes.Unauthenticated, "")
		_, err = collect(client.AuditGames(t.Context(), slices.Values(shortLogs(2))))
		wantError(t, err, codes.Unauthenticated, "")
	}
}

func TestACertificateFromAnUnknownAuthorityIsRefused(t *testing.T) {
	client := connectWith(t, env("REFEREE_TLS_GRPC"), referee.Config{TrustServerKeys: true, MaxAttempts: 1})
	if _, err := client.ValidateMove(t.Context(), legalMeld()); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Error(err)
	}
}

func TestASilentServerRunsIntoTheTimeout(t *testing.T) {
	silent := must(net.Listen("tcp", "127.0.0.1:0"))
	defer silent.Close()
	client := connectWith(t, silent.Addr().String(), referee.Config{Plaintext: true, TrustServerKeys: true, Timeout: 50 * time.Millisecond})
	_, unary := client.ValidateMove(t.Context(), legalMeld())
	_, streamed := collect(client.AuditGames(t.Context(), slices.Values(shortLogs(2))))
	for _, err := range []error{unary, streamed} {
		wantError(t, err, codes.DeadlineExceeded, "")
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
	}
}

func TestAContextsOwnDeadlineReplacesTheTimeout(t *testing.T) {
	client := connectWith(t, env("REFEREE_GRPC"), referee.Config{Plaintext: true, TrustServerKeys: true, Timeout: time.Nanosecond})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if _, err := client.ValidateMove(ctx, legalMeld()); err != nil {
		t.Error(err)
	}
}

// wordyLog has a note of 1,000 bytes on each move.
func wordyLog(moves int) *v1.AuditGameRequest {
	log := shortLog("wordy")
	round := log.Rounds[0]
	round.Moves[0].Note = strings.Repeat("x", 1000)
	round.Moves = slices.Repeat(round.Moves, moves)
	return &v1.AuditGameRequest{Log: log}
}

func TestAnAnswerMayBeLargerThanGRPCsDefaultLimit(t *testing.T) {
	request := wordyLog(4000)
	moves := request.Log.Rounds[0].Moves
	for proto.Size(request) < 4<<20-1100 {
		moves = append(moves, moves[0])
		request.Log.Rounds[0].Moves = moves
	}
	last := proto.CloneOf(moves[0])
	last.Note = strings.Repeat("x", min(1000, 4<<20-proto.Size(request)-20))
	request.Log.Rounds[0].Moves = append(moves, last)
	if audit := must(connect(t).AuditGame(t.Context(), request)); len(audit.Verdict.Payload) <= 4<<20 {
		t.Errorf("a verdict of %d bytes proves nothing", len(audit.Verdict.Payload))
	}
}

func TestARequestThatIsTooLargeIsSentOnce(t *testing.T) {
	longName := &v1.AuditGameRequest{Log: shortLog(strings.Repeat("x", 2000))}
	for _, request := range []*v1.AuditGameRequest{longName, wordyLog(5000)} {
		attempts := 0
		client := connect(t, grpc.WithUnaryInterceptor(func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
			attempts++
			return invoke(ctx, method, request, reply, conn, options...)
		}))
		_, err := client.AuditGame(t.Context(), request)
		if failure, ok := errors.AsType[*referee.Error](err); !ok || failure.Code != codes.ResourceExhausted || attempts != 1 {
			t.Error(attempts, err)
		}
	}
}
