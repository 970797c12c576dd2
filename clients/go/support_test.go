package referee

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"fmt"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

func testKey(seed byte) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))
}

func public(key ed25519.PrivateKey) ed25519.PublicKey {
	return key.Public().(ed25519.PublicKey)
}

func jwkOf(key ed25519.PrivateKey) string {
	return fmt.Sprintf(`{"kty": "OKP", "crv": "Ed25519", "x": %q}`, base64.RawURLEncoding.EncodeToString(public(key)))
}

func seal(key ed25519.PrivateKey, payloadType string, payload []byte) *v1.Envelope {
	envelope := &v1.Envelope{PayloadType: payloadType, Payload: payload}
	envelope.Signatures = []*v1.Signature{{Keyid: keyID(public(key)), Sig: ed25519.Sign(key, signedBytes(envelope))}}
	return envelope
}

func verdictBy(key ed25519.PrivateKey) *v1.Envelope {
	return seal(key, fullType+jsonSuffix, []byte(`{"issuer": "test"}`))
}
