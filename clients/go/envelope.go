package referee

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"slices"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

const (
	fullType       = "application/vnd.rummy-referee.verdict.v1"
	shareableType  = "application/vnd.rummy-referee.shareable-verdict.v1"
	receiptType    = "application/vnd.rummy-referee.receipt.v1"
	jsonSuffix     = "+json"
	protobufSuffix = "+protobuf"
	// Each signature is checked against each key, so an envelope must not bring thousands.
	mostSignatures = 16
)

// lenientJSON reads what a newer referee wrote.
var lenientJSON = protojson.UnmarshalOptions{DiscardUnknown: true}

// open checks a DSSE envelope's type and signature, and only then reads its payload:
// https://github.com/secure-systems-lab/dsse/blob/master/protocol.md
func (v *Verifier) open(ctx context.Context, envelope *v1.Envelope, wanted string, payload proto.Message) error {
	if envelope == nil {
		return notGenuine("it is missing")
	}
	var unmarshal func([]byte, proto.Message) error
	switch envelope.PayloadType {
	case wanted + jsonSuffix:
		unmarshal = lenientJSON.Unmarshal
	case wanted + protobufSuffix:
		unmarshal = proto.Unmarshal
	default:
		return notGenuine("its payload type is %.100q, not %s", envelope.PayloadType, wanted)
	}
	if err := v.checkSignatures(ctx, envelope); err != nil {
		return err
	}
	if err := unmarshal(envelope.Payload, payload); err != nil {
		return notGenuine("the signature holds, but the payload cannot be read")
	}
	return nil
}

func (v *Verifier) checkSignatures(ctx context.Context, envelope *v1.Envelope) error {
	switch {
	case v == nil || v.keys == nil:
		return notGenuine("no key is trusted; make the Verifier with PinnedKeys or FetchedKeys")
	case len(envelope.Signatures) == 0:
		return notGenuine("it has no signature")
	case len(envelope.Signatures) > mostSignatures:
		return notGenuine("it has more than %d signatures", mostSignatures)
	}
	keys, justFetched, err := v.keys.current(ctx)
	if err != nil || signedByAny(keys, envelope) {
		return err
	}
	if !justFetched && namesUnknownKey(keys, envelope) {
		if keys, err = v.keys.refreshed(ctx); err != nil || signedByAny(keys, envelope) {
			return err
		}
	}
	if namesUnknownKey(keys, envelope) {
		return notGenuine("it was not signed by any of the trusted keys")
	}
	return notGenuine("the signature does not match, so it was changed after it was signed")
}

// signedByAny tries every key, since a signature's keyid is only a hint.
func signedByAny(keys []ed25519.PublicKey, envelope *v1.Envelope) bool {
	signed := signedBytes(envelope)
	for _, key := range keys {
		for _, signature := range envelope.Signatures {
			if ed25519.Verify(key, signed, signature.GetSig()) {
				return true
			}
		}
	}
	return false
}

// signedBytes is DSSE's pre-authentication encoding.
func signedBytes(envelope *v1.Envelope) []byte {
	head := fmt.Appendf(nil, "DSSEv1 %d %s %d ", len(envelope.PayloadType), envelope.PayloadType, len(envelope.Payload))
	return append(head, envelope.Payload...)
}

func namesUnknownKey(keys []ed25519.PublicKey, envelope *v1.Envelope) bool {
	return slices.ContainsFunc(envelope.Signatures, func(signature *v1.Signature) bool {
		return !slices.ContainsFunc(keys, func(key ed25519.PublicKey) bool { return keyID(key) == signature.GetKeyid() })
	})
}
