package referee

import (
	"encoding/json"
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	v1 "rummy-referee.example/referee/gen/refereev1"
)

// hidesSomething says whether the request in a JSON verdict holds something that this client
// has no name for. Lenient reading drops it, so a ruling made under a newer house rule would
// pass for the ruling on a request without one. Binary payloads keep unknown fields instead.
func hidesSomething(payload []byte, callName protoreflect.Name) bool {
	field := (&v1.Verdict{}).ProtoReflect().Descriptor().Fields().ByName(callName)
	var verdict map[string]any
	if json.Unmarshal(payload, &verdict) != nil {
		return true
	}
	call, ok := verdict[field.JSONName()].(map[string]any)
	return !ok || holdsUnknown(field.Message().Fields().ByName("request"), call["request"])
}

func holdsUnknown(field protoreflect.FieldDescriptor, value any) bool {
	switch value := value.(type) {
	case string:
		return field.Enum() != nil && field.Enum().Values().ByName(protoreflect.Name(value)) == nil
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return holdsUnknown(field, item) })
	case map[string]any:
		return !field.IsMap() && hasUnknownMember(field.Message(), value)
	}
	return false
}

func hasUnknownMember(message protoreflect.MessageDescriptor, members map[string]any) bool {
	for name, value := range members {
		field := message.Fields().ByJSONName(name)
		switch {
		case field != nil:
			if holdsUnknown(field, value) {
				return true
			}
		// A house rule is printed only if it was set, so even its false is a choice.
		case message.Name() == "HouseRules" || !isPrintedWhenUnset(value):
			return true
		}
	}
	return false
}

// isPrintedWhenUnset recognises what a newer referee prints for a field that nobody sent.
func isPrintedWhenUnset(value any) bool {
	switch value := value.(type) {
	case string:
		return value == "" || strings.HasSuffix(value, "_UNSPECIFIED")
	case []any:
		return len(value) == 0
	case bool:
		return !value
	case float64:
		return value == 0
	}
	return value == nil
}
