package runtime

import "github.com/nexus/nexus/runtime/internal/codec"

// MarshalMessage writes masked results, plans and values as JSON that loses nothing of them.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func MarshalMessage(v any) ([]byte, error) { return codec.ForMessages().Marshal(v) }

// UnmarshalMessage reads what [MarshalMessage] has written, in this version or another.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func UnmarshalMessage(data []byte, into any) error { return codec.ForMessages().Unmarshal(data, into) }
