package referee

import (
	"context"
	"time"

	"google.golang.org/grpc/resolver"
)

const leastBetweenLookups = time.Second

// promptDNS is gRPC's DNS resolver, started afresh for each lookup. By itself it looks a name up
// at most once in 30 seconds, which can be changed only for the whole program.
type promptDNS struct{ resolver.Builder }

func (p promptDNS) Build(target resolver.Target, conn resolver.ClientConn, options resolver.BuildOptions) (resolver.Resolver, error) {
	ctx, stop := context.WithCancel(context.Background())
	l := &lookups{ClientConn: conn, stop: stop, wanted: make(chan struct{}, 1), ended: make(chan struct{}, 1)}
	start := func() (resolver.Resolver, error) { return p.Builder.Build(target, l, options) }
	first, err := start()
	if err != nil {
		stop()
		return nil, err
	}
	go l.repeat(ctx, first, start)
	return l, nil
}

// lookups stands between gRPC and its resolver, and is to each what the other would be.
type lookups struct {
	resolver.ClientConn
	stop          context.CancelFunc
	wanted, ended chan struct{}
}

func (l *lookups) repeat(ctx context.Context, current resolver.Resolver, start func() (resolver.Resolver, error)) {
	for {
		// A slow lookup is left to end, or no later one would.
		again := await(ctx, l.ended) && await(ctx, time.After(leastBetweenLookups)) && await(ctx, l.wanted)
		current.Close()
		if !again {
			return
		}
		select {
		case <-l.ended: // the closed resolver's own second try
		default:
		}
		var err error
		if current, err = start(); err != nil {
			l.ReportError(err)
			return
		}
	}
}

func (l *lookups) ResolveNow(resolver.ResolveNowOptions) { signal(l.wanted) }
func (l *lookups) Close()                                { l.stop() }

func (l *lookups) UpdateState(state resolver.State) error {
	defer signal(l.ended)
	return l.ClientConn.UpdateState(state)
}

func (l *lookups) ReportError(err error) {
	defer signal(l.ended)
	l.ClientConn.ReportError(err)
}

func signal(event chan<- struct{}) {
	select {
	case event <- struct{}{}:
	default:
	}
}

func await[T any](ctx context.Context, event <-chan T) bool {
	select {
	case <-event:
		return true
	case <-ctx.Done():
		return false
	}
}
