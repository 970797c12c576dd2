package referee

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

type keySource interface {
	// current returns the trusted keys, and whether they had to be fetched just now.
	current(context.Context) (keys []ed25519.PublicKey, justFetched bool, err error)
	// refreshed returns them after a verdict has named a key that was not among them.
	refreshed(context.Context) ([]ed25519.PublicKey, error)
}

type pinned []ed25519.PublicKey

func (p pinned) current(context.Context) ([]ed25519.PublicKey, bool, error) { return p, false, nil }
func (p pinned) refreshed(context.Context) ([]ed25519.PublicKey, error)     { return p, nil }

// PinnedKeys trusts these keys and no others. Each argument is the content of a file that
// holds a JWKS, a JWK, or public keys in PEM.
func PinnedKeys(files ...[]byte) (*Verifier, error) {
	if len(files) == 0 {
		return nil, errors.New("referee: no keys to pin")
	}
	var all pinned
	for i, file := range files {
		keys, err := readKeys(file)
		if err != nil {
			return nil, fmt.Errorf("referee: key file %d: %w", i+1, err)
		}
		all = append(all, keys...)
	}
	return &Verifier{keys: all}, nil
}

func readKeys(file []byte) ([]ed25519.PublicKey, error) {
	text := asUTF8(file)
	if bytes.Contains(text, []byte("-----BEGIN")) {
		return keysOfPEM(text)
	}
	var members map[string]json.RawMessage
	if json.Unmarshal(text, &members) != nil {
		return nil, errors.New("neither a JWKS nor a PEM key")
	}
	var listed []json.RawMessage
	if json.Unmarshal(members["keys"], &listed) != nil {
		listed = []json.RawMessage{text}
	}
	// Each key is read alone, so that a malformed one does not take the others with it.
	jwks := &v1.ListKeysResponse{}
	for _, each := range listed {
		jwk := &v1.Jwk{}
		if lenientJSON.Unmarshal(each, jwk) != nil {
			jwk.Reset()
		}
		jwks.Keys = append(jwks.Keys, jwk)
	}
	return keysOfJWKS(jwks)
}

// keysOfJWKS passes over a key that is malformed, or of another kind: RFC 7517, section 5.
func keysOfJWKS(jwks *v1.ListKeysResponse) (keys []ed25519.PublicKey, _ error) {
	var malformed error
	for i, jwk := range jwks.Keys {
		if jwk.Kty != "OKP" || jwk.Crv != "Ed25519" {
			continue
		}
		key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(jwk.X, "="))
		if err != nil || len(key) != ed25519.PublicKeySize {
			malformed = fmt.Errorf("keys[%d].x is not 32 bytes in base64url", i)
			continue
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 && malformed != nil {
		return nil, malformed
	}
	return atLeastOne(keys)
}

func keysOfPEM(text []byte) (keys []ed25519.PublicKey, _ error) {
	for block, rest := pem.Decode(text); block != nil; block, rest = pem.Decode(rest) {
		if strings.Contains(block.Type, "PRIVATE") {
			return nil, errors.New("this is a private key; a client needs only the public one")
		}
		parsed, err := x509.ParsePKIXPublicKey(block.Bytes)
		if err != nil {
			return nil, fmt.Errorf("its %.40q block is not a public key", block.Type)
		}
		if key, ok := parsed.(ed25519.PublicKey); ok {
			keys = append(keys, key)
		}
	}
	return atLeastOne(keys)
}

func atLeastOne(keys []ed25519.PublicKey) ([]ed25519.PublicKey, error) {
	if len(keys) == 0 {
		return nil, errors.New("it holds no Ed25519 key")
	}
	return keys, nil
}

// keyID is the key's thumbprint: https://www.rfc-editor.org/rfc/rfc7638
func keyID(key ed25519.PublicKey) string {
	members := `{"crv":"Ed25519","kty":"OKP","x":"` + base64.RawURLEncoding.EncodeToString(key) + `"}`
	digest := sha256.Sum256([]byte(members))
	return base64.RawURLEncoding.EncodeToString(digest[:])
}

// asUTF8 undoes the byte order marks and UTF-16 that Windows editors and shells save files with.
func asUTF8(file []byte) []byte {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(file, []byte{0xFF, 0xFE}):
		order = binary.LittleEndian
	case bytes.HasPrefix(file, []byte{0xFE, 0xFF}):
		order = binary.BigEndian
	default:
		return bytes.TrimPrefix(file, []byte("\uFEFF"))
	}
	var units []uint16
	for i := 2; i+1 < len(file); i += 2 {
		units = append(units, order.Uint16(file[i:]))
	}
	return []byte(string(utf16.Decode(units)))
}
