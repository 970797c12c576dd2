package acceptance

import (
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"rummy-referee.example/referee"
	v1 "rummy-referee.example/referee/gen/refereev1"
)

func shortLogs(count int) (requests []*v1.AuditGamesRequest) {
	for i := range count {
		requests = append(requests, &v1.AuditGamesRequest{Log: shortLog(strconv.Itoa(i))})
	}
	return requests
}

func collect(stream iter.Seq2[referee.Audited, error]) (outcomes []referee.Audited, _ error) {
	for outcome, err := range stream {
		if err != nil {
			return outcomes, err
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, nil
}

// wantAudits streams logs, in one message that it reuses, and expects each one's verdict in order.
func wantAudits(t *testing.T, client *referee.Client, count int) {
	t.Helper()
	outcomes, err := collect(client.AuditGames(t.Context(), func(yield func(*v1.AuditGamesRequest) bool) {
		request := shortLogs(1)[0]
		for i := 0; i < count && yield(request); i++ {
			request.Log.Reference = strconv.Itoa(i + 1)
		}
	}))
	if err != nil || len(outcomes) != count {
		t.Fatalf("%d of %d outcomes, then %v", len(outcomes), count, err)
	}
	for i, outcome := range outcomes {
		signed := must(client.Verifier().Open(t.Context(), outcome.Audit.GetVerdict())).GetAuditGame().Request
		if outcome.Index != i || signed.Reference != strconv.Itoa(i) || outcome.Audit.Ruling != v1.Ruling_RULING_LEGAL {
			t.Fatalf("outcome %d is %v", i, outcome)
		}
	}
}

// meddling passes each answer of the real server's streams through a function.
func meddling(meddle func(*v1.AuditGamesResponse) error) grpc.DialOption {
	return grpc.WithStreamInterceptor(func(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
		stream, err := open(ctx, desc, conn, method, options...)
		return meddledStream{stream, meddle}, err
	})
}

type meddledStream struct {
	grpc.ClientStream
	meddle func(*v1.AuditGamesResponse) error
}

func (s meddledStream) RecvMsg(answer any) error {
	if err := s.ClientStream.RecvMsg(answer); err != nil {
		return err
	}
	return s.meddle(answer.(*v1.AuditGamesResponse))
}

func TestAStreamAuditsEveryLogInOrder(t *testing.T) {
	for _, count := range []int{0, 1, 100} {
		wantAudits(t, connect(t), count)
	}
}

func TestABadLogFailsAlone(t *testing.T) {
	requests := shortLogs(5)
	requests[1].Log.Rounds[0].Moves[0] = referee.Seat(0).Discard("1Z")
	requests[2].Log.Players = []string{"north", "s\xffuth"}
	requests[4].VerdictMode = v1.VerdictMode_VERDICT_MODE_SHAREABLE
	outcomes := must(collect(connect(t).AuditGames(t.Context(), slices.Values(requests))))
	wantError(t, outcomes[1].Err, codes.InvalidArgument, "rounds[0].moves[0].discard.card")
	wantError(t, outcomes[2].Err, codes.InvalidArgument, "players[1]")
	if outcomes[0].Audit == nil || outcomes[3].Audit == nil || outcomes[4].Audit.GetShareableVerdict() == nil {
		t.Error(outcomes)
	}
}

func TestAStreamThatIdlesOutOrEndsEarlyLosesNothing(t *testing.T) {
	for _, failure := range []error{status.Error(codes.DeadlineExceeded, "idle"), io.EOF} {
		var answers atomic.Int32
		wantAudits(t, connect(t, meddling(func(*v1.AuditGamesResponse) error {
			if answers.Add(1)%9 == 0 { // more breaks than attempts, since each answer starts the count again
				return failure
			}
			return nil
		})), 50)
	}
}

func TestAStreamThatKeepsBreakingEndsInAnError(t *testing.T) {
	var streams atomic.Int32
	broken := meddling(func(*v1.AuditGamesResponse) error { streams.Add(1); return io.EOF })
	client := connectWith(t, env("REFEREE_GRPC"), referee.Config{Plaintext: true, TrustServerKeys: true, MaxAttempts: 2, DialOptions: []grpc.DialOption{broken}})
	_, err := collect(client.AuditGames(t.Context(), slices.Values(shortLogs(3))))
	wantError(t, err, codes.Unavailable, "")
	if streams.Load() != 2 {
		t.Error(streams.Load())
	}
}

func TestAVerdictReplayedForAnotherLogEndsTheStream(t *testing.T) {
	var first *v1.Envelope
	client := connect(t, meddling(func(answer *v1.AuditGamesResponse) error {
		if first == nil {
			first = answer.GetAudit().Verdict
		}
		answer.GetAudit().Verdict = first
		return nil
	}))
	outcomes, err := collect(client.AuditGames(t.Context(), slices.Values(shortLogs(3))))
	if len(outcomes) != 1 || !errors.Is(err, referee.ErrNotGenuine) {
		t.Error(len(outcomes), err)
	}
}

func TestOutcomesOutOfOrderEndTheStream(t *testing.T) {
	client := connect(t, meddling(func(answer *v1.AuditGamesResponse) error { *answer.Index++; return nil }))
	_, err := collect(client.AuditGames(t.Context(), slices.Values(shortLogs(3))))
	wantError(t, err, codes.Internal, "")
}

func TestALogIsAnsweredBeforeTheNextIsWritten(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answered := 0
	var last error
	for outcome, err := range connect(t).AuditGames(ctx, func(yield func(*v1.AuditGamesRequest) bool) {
		yield(shortLogs(1)[0])
		<-t.Context().Done()
	}) {
		if last = err; outcome.Audit != nil {
			answered++
		}
		cancel()
	}
	if answered != 1 || !errors.Is(last, context.Canceled) {
		t.Error(answered, last)
	}
}

func TestLeavingTheLoopStopsAnEndlessSupplyOfLogs(t *testing.T) {
	supplied := make(chan int)
	for _, err := range connect(t).AuditGames(t.Context(), func(yield func(*v1.AuditGamesRequest) bool) {
		count := 0
		for yield(shortLogs(1)[0]) {
			count++
		}
		supplied <- count
	}) {
		if err != nil {
			t.Error(err)
		}
		break
	}
	if count := <-supplied; count > 32 {
		t.Errorf("%d logs were read ahead", count)
	}
}
