//go:build go1.26

package referee

import (
	"context"
	"crypto/tls"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

func TestBadSettingsAreRefusedByName(t *testing.T) {
	for cause, config := range map[string]Config{
		"TrustServerKeys": {},
		"one of":          {TrustServerKeys: true, Verifier: trusting},
		"both set":        {TrustServerKeys: true, Plaintext: true, TLS: &tls.Config{}},
		"negative":        {TrustServerKeys: true, MaxAttempts: -1},
		"APIKey":          {TrustServerKeys: true, APIKey: "one\ntwo"},
	} {
		if err := config.check("127.0.0.1:0"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if err := (Config{TrustServerKeys: true}).check("http://127.0.0.1:0"); err == nil {
		t.Error("a URL was taken for a gRPC target")
	}
}

// attemptsAt returns when, on synctest's clock, each attempt at an always failing call was made.
func attemptsAt(t *testing.T, timeout time.Duration, failure error) (times []time.Duration, err error) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		rpc := func(context.Context, *v1.ListKeysRequest, ...grpc.CallOption) (*v1.ListKeysResponse, error) {
			times = append(times, time.Since(start))
			return nil, failure
		}
		_, err = call(t.Context(), &Client{timeout: timeout, maxAttempts: defaultAttempts}, rpc, nil)
	})
	return times, err
}

func TestTheWaitDoublesAndDiffersBetweenCalls(t *testing.T) {
	first, _ := attemptsAt(t, time.Minute, status.Error(codes.Unavailable, "down"))
	second, _ := attemptsAt(t, time.Minute, status.Error(codes.Unavailable, "down"))
	for i, least := 1, 100*time.Millisecond; i < 5; i, least = i+1, 2*least {
		if wait := first[i] - first[i-1]; wait < least || wait > 2*least {
			t.Errorf("wait %d is %v", i, wait)
		}
	}
	if first[4] == second[4] || backoffAfter(1000) > 5*time.Second {
		t.Error(first, second)
	}
}

func TestCancellingEndsTheWaitForARetry(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (&Client{maxAttempts: 99}).awaitRetry(ctx, &Error{Code: codes.Unavailable}, 9); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
