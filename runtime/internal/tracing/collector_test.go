package tracing

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	collectorpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	"google.golang.org/protobuf/proto"
)

func TestAnswersOfACollector(t *testing.T) {
	partial, err := proto.Marshal(&collectorpb.ExportTraceServiceResponse{
		PartialSuccess: &collectorpb.ExportTracePartialSuccess{RejectedSpans: 2, ErrorMessage: "too old"},
	})
	must(t, err)
	for _, c := range []struct {
		code             int // Zero for a connection that is cut.
		retryAfter, body string
		want             string
		passes           bool
		wait             time.Duration
	}{
		{code: 200, body: string(partial), want: "it has rejected 2: too old"},
		{code: 302, want: "it answers 302 Found"},
		{code: 400, want: "it answers 400 Bad Request"},
		{code: 500, want: "it answers 500"},
		{code: 429, retryAfter: "7", want: "it answers 429", passes: true, wait: 7 * time.Second},
		{code: 502, retryAfter: "soon", want: "it answers 502", passes: true},
		{code: 503, retryAfter: "Fri, 31 Dec 2999 23:59:59 GMT", want: "it answers 503", passes: true, wait: longestWait},
		{code: 504, want: "it answers 504", passes: true},
		{want: "EOF", passes: true},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if c.code == 0 {
				panic(http.ErrAbortHandler)
			}
			w.Header().Set("Retry-After", c.retryAfter)
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.code)
			_, _ = w.Write([]byte(c.body))
		}))
		collector, _ := configured("~TRACES_ENDPOINT=" + server.URL + "/?key=sesame")
		err := collector.export(context.Background(), nil)
		failure, passes := errors.AsType[passing](err)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "sesame") || passes != c.passes || failure.wait != c.wait {
			t.Errorf("%+v: got %v, which passes: %t, after %s", c, err, passes, failure.wait)
		}
		server.Close()
	}
}
