package referee

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// checkText names a string that is not UTF-8. Go lets one into a message, but gRPC then fails
// with an internal error that names no field, and takes a whole stream down with it.
func checkText(request proto.Message) *Error {
	if _, err := proto.Marshal(request); err == nil {
		return nil
	}
	path, _ := findBadText(request.ProtoReflect())
	path = strings.TrimPrefix(path, ".")
	return &Error{Code: codes.InvalidArgument, Message: path + ": the text is not UTF-8", Field: path}
}

func findBadText(value any) (path string, found bool) {
	look := func(step string, inner any) bool {
		if rest, bad := findBadText(inner); bad {
			path, found = step+rest, true
		}
		return !found
	}
	switch value := value.(type) {
	case string:
		found = !utf8.ValidString(value)
	case protoreflect.Message:
		value.Range(func(field protoreflect.FieldDescriptor, inner protoreflect.Value) bool {
			return look("."+field.JSONName(), inner.Interface())
		})
	case protoreflect.List:
		for i := 0; i < value.Len() && !found; i++ {
			look(fmt.Sprintf("[%d]", i), value.Get(i).Interface())
		}
	case protoreflect.Map:
		value.Range(func(key protoreflect.MapKey, inner protoreflect.Value) bool {
			return look("", key.Interface()) && look(fmt.Sprintf("[%q]", key.String()), inner.Interface())
		})
	}
	return path, found
}
