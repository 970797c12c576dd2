//go:build go1.26

package referee

import (
	"context"
	"crypto/ed25519"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// publisher is a JWKS that takes a second to fetch, on synctest's clock.
type publisher struct {
	t        *testing.T
	verifier *Verifier
	key      ed25519.PrivateKey
	outage   error
	fetches  int
}

func withPublisher(t *testing.T, test func(*publisher)) {
	synctest.Test(t, func(t *testing.T) {
		p := &publisher{t: t, key: testKey(1)}
		p.verifier = &Verifier{keys: &keyCache{fetch: func(ctx context.Context) ([]ed25519.PublicKey, error) {
			p.fetches++
			time.Sleep(time.Second)
			return []ed25519.PublicKey{public(p.key)}, errors.Join(p.outage, ctx.Err())
		}}}
		test(p)
	})
}

// expect opens a verdict by the key with this seed, and checks the error and the fetches so far.
func (p *publisher) expect(seed byte, want error, fetches int) {
	p.t.Helper()
	if _, err := p.verifier.Open(p.t.Context(), verdictBy(testKey(seed))); !errors.Is(err, want) || p.fetches != fetches {
		p.t.Errorf("got %v after %d fetches, want %v after %d", err, p.fetches, want, fetches)
	}
}

func TestCallersShareOneFetch(t *testing.T) {
	withPublisher(t, func(p *publisher) {
		var callers sync.WaitGroup
		for range 10 {
			callers.Go(func() { p.expect(1, nil, 1) })
		}
		callers.Wait()
		p.expect(1, nil, 1)
	})
}

func TestUnknownKeyIDsBuyOneFetchInTenSeconds(t *testing.T) {
	withPublisher(t, func(p *publisher) {
		p.expect(9, ErrNotGenuine, 1)
		for seed := range byte(9) {
			p.expect(10+seed, ErrNotGenuine, 2)
			time.Sleep(time.Second)
		}
		p.expect(9, ErrNotGenuine, 3)
	})
}

func TestARemovedKeyStopsBeingTrusted(t *testing.T) {
	withPublisher(t, func(p *publisher) {
		p.expect(1, nil, 1)
		p.key = testKey(2)
		time.Sleep(5 * time.Minute)
		p.expect(1, ErrNotGenuine, 2)
	})
}

func TestKeysOutlastAnOutageOnlyUntilTheyExpire(t *testing.T) {
	withPublisher(t, func(p *publisher) {
		p.expect(1, nil, 1)
		p.outage = errors.New("down")
		p.expect(2, p.outage, 2)
		p.expect(1, nil, 2)
		time.Sleep(5 * time.Minute)
		p.expect(1, p.outage, 3)
		p.expect(1, p.outage, 3)
		p.outage = nil
		time.Sleep(time.Second)
		p.expect(1, nil, 4)
	})
}

func TestACallerWhoGivesUpDoesNotSpoilTheFetch(t *testing.T) {
	withPublisher(t, func(p *publisher) {
		ctx, cancel := context.WithTimeout(p.t.Context(), time.Millisecond)
		defer cancel()
		if _, err := p.verifier.Open(ctx, verdictBy(p.key)); !errors.Is(err, context.DeadlineExceeded) {
			p.t.Error(err)
		}
		p.expect(1, nil, 1)
	})
}
