//go:build go1.26

package referee

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"strings"
	"testing"
)

func TestAKeyIDIsTheThumbprintThatRFC8037Gives(t *testing.T) {
	key, _ := base64.RawURLEncoding.DecodeString("11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo")
	if got := keyID(key); got != "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k" {
		t.Error(got)
	}
}

func TestAKeyFileIsReadHoweverItWasSaved(t *testing.T) {
	key := testKey(1)
	der, _ := x509.MarshalPKIXPublicKey(public(key))
	armoured := string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der}))
	jwks := `{"keys": [{"kty": "RSA", "n": "AQAB", "key_ops": ["verify"]}, ` + jwkOf(testKey(2)) + ", " + jwkOf(key) + "]}"
	for name, file := range map[string]string{
		"JWKS":         jwks,
		"JWK":          jwkOf(key),
		"PEM":          armoured,
		"PEM and CRLF": "\uFEFF" + strings.ReplaceAll(armoured, "\n", "\r\n"),
		"BOM":          "\uFEFF" + jwks,
		"UTF-16LE":     "\xff\xfe" + strings.Join(strings.Split(jwks, ""), "\x00") + "\x00",
		"UTF-16BE":     "\xfe\xff\x00" + strings.Join(strings.Split(jwks, ""), "\x00"),
	} {
		verifier, err := PinnedKeys([]byte(file))
		if err == nil {
			_, err = verifier.Open(t.Context(), verdictBy(key))
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadKeyFileIsRefusedWithItsCause(t *testing.T) {
	der, _ := x509.MarshalPKCS8PrivateKey(testKey(1))
	for file, cause := range map[string]string{
		"":             "neither a JWKS nor a PEM key",
		"keys.json":    "neither a JWKS nor a PEM key",
		`{"keys": []}`: "no Ed25519 key",
		"-----BEGIN":   "no Ed25519 key",
		`{"keys": [{"kty": "OKP", "crv": "Ed25519", "x": "AAAA"}]}`:             "keys[0].x",
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})): "private key",
	} {
		if _, err := PinnedKeys([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", file, err, cause)
		}
	}
}
