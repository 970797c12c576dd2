package referee

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"
)

const (
	// A stolen key is removed from the JWKS, and must not outlive that for long here.
	keysLifetime = 5 * time.Minute
	// Anyone can make up a key id, so that must not buy a fetch each time.
	unknownKeyInterval  = 10 * time.Second
	failedFetchInterval = time.Second
	fetchTimeout        = 30 * time.Second
	largestJWKS         = 1 << 20
)

// FetchedKeys trusts the JWKS at a URL, such as a referee's /.well-known/jwks.json. It is
// fetched on first use, kept for five minutes, and fetched again for an unknown key id at most
// once in ten seconds. A nil client means http.DefaultClient. Redirects are not followed.
func FetchedKeys(url string, client *http.Client) *Verifier {
	direct := *cmp.Or(client, http.DefaultClient)
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Verifier{keys: &keyCache{fetch: func(ctx context.Context) ([]ed25519.PublicKey, error) {
		return download(ctx, &direct, url)
	}}}
}

func download(ctx context.Context, client *http.Client, url string) ([]ed25519.PublicKey, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered with status %d", request.URL.Redacted(), response.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, largestJWKS))
	if err != nil {
		return nil, err
	}
	keys, err := readKeys(body)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", request.URL.Redacted(), err)
	}
	return keys, nil
}

// keyCache runs one fetch at a time. Verdicts under keys that it holds never wait for one.
type keyCache struct {
	fetch func(context.Context) ([]ed25519.PublicKey, error)

	mutex       sync.Mutex
	keys        []ed25519.PublicKey
	expiresAt   time.Time
	refreshedAt time.Time // when an unknown key id last caused a fetch
	last        *keyFetch
}

// keyFetch is one fetch. Its other fields may be read once done is closed.
type keyFetch struct {
	done    chan struct{}
	keys    []ed25519.PublicKey
	err     error
	endedAt time.Time
}

func (c *keyCache) current(ctx context.Context) ([]ed25519.PublicKey, bool, error) {
	c.mutex.Lock()
	if time.Now().Before(c.expiresAt) {
		defer c.mutex.Unlock()
		return c.keys, false, nil
	}
	if c.last == nil || c.last.ended() && time.Since(c.last.endedAt) >= failedFetchInterval {
		c.start(ctx)
	}
	fetch := c.last
	c.mutex.Unlock()
	keys, err := fetch.await(ctx)
	return keys, true, err
}

func (c *keyCache) refreshed(ctx context.Context) ([]ed25519.PublicKey, error) {
	c.mutex.Lock()
	if c.last.ended() && time.Since(c.refreshedAt) >= unknownKeyInterval {
		c.refreshedAt = time.Now()
		c.start(ctx)
	}
	fetch := c.last
	c.mutex.Unlock()
	return fetch.await(ctx)
}

// start needs the mutex held. The fetch is shared, so it outlives a caller who gives up.
func (c *keyCache) start(ctx context.Context) {
	fetch := &keyFetch{done: make(chan struct{})}
	c.last = fetch
	go func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), fetchTimeout)
		defer cancel()
		keys, err := c.fetch(ctx)
		c.mutex.Lock()
		defer c.mutex.Unlock()
		fetch.keys, fetch.endedAt = keys, time.Now()
		if err != nil {
			fetch.err = fmt.Errorf("referee: cannot fetch the trusted keys: %w", err)
		} else {
			c.keys, c.expiresAt = keys, fetch.endedAt.Add(keysLifetime)
		}
		close(fetch.done)
	}()
}

func (f *keyFetch) ended() bool {
	return !f.endedAt.IsZero()
}

func (f *keyFetch) await(ctx context.Context) ([]ed25519.PublicKey, error) {
	select {
	case <-f.done:
		return f.keys, f.err
	case <-ctx.Done():
		return nil, callError(ctx.Err())
	}
}
