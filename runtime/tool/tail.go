package tool

// Tail is a writer that keeps the last Size bytes.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Tail struct {
	Size    int
	kept    []byte
	written int64
}

// Write never fails.
func (t *Tail) Write(p []byte) (int, error) {
	t.written += int64(len(p))
	if len(t.kept)+len(p) > 2*t.Size {
		t.kept = append(t.kept[:0], t.last()...)
	}
	t.kept = append(t.kept, p...)
	return len(p), nil
}

// Cut reports whether more was written than is kept.
func (t *Tail) Cut() bool { return t.written > int64(t.Size) }

func (t *Tail) String() string { return string(t.last()) }

func (t *Tail) last() []byte { return t.kept[max(0, len(t.kept)-t.Size):] }
