package referee

import (
	"context"
	"math/rand/v2"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
)

const (
	firstBackoff   = 200 * time.Millisecond
	longestBackoff = 5 * time.Second
)

// awaitRetry waits before another attempt at a call that has failed `failures` times.
// It returns the error to give up with, if there is to be none. gRPC's own retry policy goes by
// the status code alone, and a shed call shares its code with one that is too large.
func (c *Client) awaitRetry(ctx context.Context, failure *Error, failures int) error {
	if failures >= c.maxAttempts || !isPassing(failure) {
		return failure
	}
	asked, _ := askedDelay(failure)
	delay := asked + backoffAfter(failures)
	// The failure says more than the deadline that waiting would end in.
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < delay {
		return failure
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return callError(ctx.Err())
	}
}

// backoffAfter doubles with each failure. Half of it is random, so that clients which were
// turned away together do not come back together.
func backoffAfter(failures int) time.Duration {
	ceiling := min(firstBackoff<<min(failures-1, 16), longestBackoff)
	return ceiling/2 + rand.N(ceiling/2)
}

// isPassing says whether the same request may succeed later.
func isPassing(failure *Error) bool {
	switch failure.Code {
	case codes.Unavailable:
		return true
	case codes.ResourceExhausted:
		// A request that is too large has this code too, so shedding must show itself.
		_, asked := askedDelay(failure)
		return asked
	}
	return failure.idled
}

func askedDelay(failure *Error) (time.Duration, bool) {
	for _, detail := range failure.GRPCStatus().Details() {
		if info, ok := detail.(*errdetails.RetryInfo); ok {
			return min(max(info.RetryDelay.AsDuration(), 0), time.Minute), true
		}
	}
	return 0, false
}
