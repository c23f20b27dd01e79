package tracing

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	collectorpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	resourcepb "go.opentelemetry.io/proto/slim/otlp/resource/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

const (
	largestReply = 64 << 10
	longestWait  = time.Minute // Whatever a collector asks for.
)

// collector is the other end of OTLP/HTTP.
type collector struct {
	url      *url.URL
	header   http.Header
	gzip     bool
	client   http.Client
	resource *resourcepb.Resource
}

// export names the collector by its host alone, as the rest of its URL may hold a key.
func (c *collector) export(ctx context.Context, spans []*tracepb.Span) error {
	body, err := c.encode(spans)
	if err == nil {
		err = c.post(ctx, body)
	}
	if err != nil {
		return fmt.Errorf("the collector at %s: %w", c.url.Host, err)
	}
	return nil
}

func (c *collector) encode(spans []*tracepb.Span) ([]byte, error) {
	body, err := proto.Marshal(&collectorpb.ExportTraceServiceRequest{ResourceSpans: []*tracepb.ResourceSpans{{
		Resource: c.resource, ScopeSpans: []*tracepb.ScopeSpans{{Scope: &commonpb.InstrumentationScope{Name: "nexus"}, Spans: spans}},
	}}})
	if err != nil || !c.gzip {
		return body, err
	}
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	_, err = zip.Write(body)
	err = errors.Join(err, zip.Close())
	return zipped.Bytes(), err
}

func (c *collector) post(ctx context.Context, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url.String(), bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header.Clone()
	response, err := c.client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return passing{error: failure.Err}
	} else if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	return outcome(response)
}

func outcome(response *http.Response) error {
	body, _ := io.ReadAll(io.LimitReader(response.Body, largestReply)) // The status says enough.
	refusal := fmt.Errorf("it answers %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	switch code := response.StatusCode; {
	case code == http.StatusTooManyRequests, code >= http.StatusBadGateway && code <= http.StatusGatewayTimeout:
		return passing{refusal, min(retryAfter(response.Header.Get("Retry-After")), longestWait)}
	case code/100 != 2:
		return refusal
	}
	var reply collectorpb.ExportTraceServiceResponse
	if proto.Unmarshal(body, &reply) == nil && reply.GetPartialSuccess().GetRejectedSpans() > 0 {
		return fmt.Errorf("it has rejected %d: %.200s", reply.PartialSuccess.RejectedSpans, reply.PartialSuccess.ErrorMessage)
	}
	return nil
}

// retryAfter reads seconds or a date. Anything else asks for no wait.
func retryAfter(text string) time.Duration {
	if date, err := http.ParseTime(text); err == nil {
		return time.Until(date)
	}
	seconds, _ := strconv.ParseUint(text, 10, 31)
	return time.Duration(seconds) * time.Second
}
