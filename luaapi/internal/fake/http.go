package fake

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/value"
	"github.com/nexus/nexus/runtime/world"
)

// HTTPReply is the reply to a replaced request.
type HTTPReply struct {
	Status  int            `key:"status" min:"100" max:"599"`
	Headers map[string]any `key:"headers"`
	Body    string         `key:"body"`
	JSON    any            `key:"json"`
}

// Decode implements [decode.Decoder].
func (r *HTTPReply) Decode(v any) error {
	err := decode.Table(v, r)
	if err == nil && r.Body != "" && r.JSON != nil {
		return errors.New("give body or json, not both")
	}
	return err
}

// AddHTTP replaces the requests that match.
func (w *World) AddHTTP(glob string, respond Responder) {
	w.locked(func() { w.requests = append(w.requests, rule{glob, respond}) })
}

// RoundTrip implements [world.World]. Each hop of a redirect comes here.
func (w *World) RoundTrip(r *http.Request) (*http.Response, error) {
	line := r.Method + " " + r.URL.String()
	respond, allowing := w.find(&w.requests, line, r.URL.String())
	if len(allowing) > 0 {
		return world.Real.RoundTrip(r)
	} else if respond == nil {
		return nil, w.refuse("the request: "+line, "t.http", line, line)
	}
	given, err := respond(r.Context(), requestData(r))
	if err != nil {
		return nil, err
	}
	var reply HTTPReply
	if err := reply.Decode(given); err != nil {
		return nil, w.Fail(fmt.Errorf("t.http: the reply to %s: %w", line, err))
	}
	return reply.response(r)
}

func requestData(r *http.Request) map[string]any {
	headers := map[string]any{}
	for name, values := range r.Header {
		headers[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	data := map[string]any{"method": r.Method, "url": r.URL.String(), "headers": headers}
	if r.Body != nil {
		body, _ := io.ReadAll(r.Body) // It is in memory.
		data["body"] = string(body)
		if parsed, err := value.Decode(body); err == nil {
			data["json"] = parsed
		}
	}
	return data
}

func (r *HTTPReply) response(to *http.Request) (*http.Response, error) {
	status, header, body := cmp.Or(r.Status, http.StatusOK), http.Header{}, r.Body
	if r.JSON != nil {
		encoded, err := value.Encode(r.JSON)
		if err != nil {
			return nil, err
		}
		body = string(encoded)
		header.Set("Content-Type", "application/json")
	}
	for name, v := range r.Headers {
		header.Set(name, value.Text(v))
	}
	return &http.Response{
		StatusCode: status, Status: fmt.Sprint(status, " ", http.StatusText(status)),
		Header: header, Body: io.NopCloser(strings.NewReader(body)), Request: to,
	}, nil
}
