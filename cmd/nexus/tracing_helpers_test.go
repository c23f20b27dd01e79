package main

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	collectorpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// collector takes spans over OTLP/HTTP, on loopback.
type collector struct {
	t   testing.TB
	URL string

	mu    sync.Mutex
	spans []span
}

type span struct{ *tracepb.Span }

func startCollector(t testing.TB) *collector {
	c := &collector{t: t}
	server := httptest.NewServer(c)
	t.Cleanup(server.Close)
	c.URL = server.URL
	return c
}

func (c *collector) variable() string { return "OTEL_EXPORTER_OTLP_ENDPOINT=" + c.URL }

func (c *collector) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	var request collectorpb.ExportTraceServiceRequest
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // Its sender has been killed.
	}
	if err := proto.Unmarshal(body, &request); err != nil {
		c.t.Error(err)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range request.ResourceSpans[0].ScopeSpans[0].Spans {
		if slices.ContainsFunc(c.spans, func(other span) bool { return other.id() == span{s}.id() }) {
			c.t.Errorf("the id of %q has come twice", s.Name)
		}
		c.spans = append(c.spans, span{s})
	}
}

// all returns the spans in the order in which they began, or else came.
func (c *collector) all() []span {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.SortedStableFunc(slices.Values(c.spans), func(a, b span) int { return cmp.Compare(a.StartTimeUnixNano, b.StartTimeUnixNano) })
}

// await returns the first span with a name, once there is one.
func (c *collector) await(name string) (found span) {
	c.t.Helper()
	if !eventually(func() bool {
		return slices.ContainsFunc(c.all(), func(s span) bool { found = s; return s.Name == name })
	}) {
		c.t.Fatalf("there is no span %q in\n%s", name, c.tree())
	}
	return found
}

// awaitTree waits until the tree has as many spans as it should, and compares it.
func (c *collector) awaitTree(want string) {
	c.t.Helper()
	eventually(func() bool { return len(c.all()) >= strings.Count(want, "\n") })
	same(c.t, "the spans", c.tree(), want)
}

// tree has a line for each span, below that of its parent if that has come.
func (c *collector) tree() string {
	var out strings.Builder
	spans := c.all()
	var draw func(s span, indent string)
	draw = func(s span, indent string) {
		out.WriteString("\n" + indent + s.Name)
		for _, key := range []string{"nexus.item", "nexus.attempt"} {
			if n := s.attribute(key); n != "" {
				fmt.Fprintf(&out, " %s=%s", strings.TrimPrefix(key, "nexus."), n)
			}
		}
		if status := s.attribute("nexus.status"); status != "" {
			out.WriteString(" " + status)
		}
		if s.GetStatus().GetCode() == tracepb.Status_STATUS_CODE_ERROR {
			out.WriteString(" ERROR " + s.attribute("error.type"))
		}
		for _, other := range spans {
			if other.parent() == s.id() {
				draw(other, indent+"  ")
			}
		}
	}
	for _, s := range spans {
		if !slices.ContainsFunc(spans, func(other span) bool { return other.id() == s.parent() }) {
			draw(s, "")
		}
	}
	return out.String()
}

// id and parent are the middle of a traceparent.
func (s span) id() string { return hex.EncodeToString(s.TraceId) + "-" + hex.EncodeToString(s.SpanId) }

func (s span) parent() string {
	return hex.EncodeToString(s.TraceId) + "-" + hex.EncodeToString(s.ParentSpanId)
}

func (s span) attribute(key string) string {
	for _, a := range s.Attributes {
		if a.Key == key && a.Value.GetIntValue() != 0 {
			return fmt.Sprint(a.Value.GetIntValue())
		} else if a.Key == key && a.Value.GetDoubleValue() != 0 {
			return fmt.Sprint(a.Value.GetDoubleValue())
		} else if a.Key == key {
			return a.Value.GetStringValue()
		}
	}
	return ""
}
