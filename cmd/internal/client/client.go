// Package client speaks to the HTTP API of nexus serve, for the commands that are given --server.
//
// Its errors have the marks that an engine's would, such as [runtime.ErrNoRun], and so the same exit codes.
package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

const (
	replyTimeout = 2 * time.Minute // Until a reply begins.
	largestReply = 1 << 30
)

// Client calls one server with one token. It is safe for concurrent use.
type Client struct {
	URL  string               // With no slash at its end.
	Warn func(message string) // It hears that a request is being tried again.

	token    string
	http     http.Client
	patience time.Duration // How long a request is tried again.
	reached  atomic.Bool   // The server has replied once, so its address is right.
}

// New checks an address and a token. It makes no request.
func New(address, token string) (*Client, error) {
	base, err := parseAddress(address)
	if err != nil {
		return nil, fmt.Errorf("--server: %w", err)
	}
	if token = strings.TrimSpace(token); token == "" {
		return nil, errors.New("--server needs a token in the variable NEXUS_TOKEN")
	} else if hasControl(token) {
		return nil, errors.New("NEXUS_TOKEN has a line break or another control character in it")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = replyTimeout
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse } // The token goes nowhere else.
	return &Client{
		URL: base, Warn: func(string) {}, token: token, patience: 30 * time.Second,
		http: http.Client{Transport: transport, CheckRedirect: stay},
	}, nil
}

// hasControl reports whether text cannot be a header's.
func hasControl(text string) bool { return strings.ContainsFunc(text, unicode.IsControl) }

// Request is one call of the API.
type Request struct {
	Method string
	Path   string // As [Path] makes it.
	Query  url.Values
	Body   any    // A plain value, or nil for none.
	Key    string // Its Idempotency-Key. With one, it is sent again if its reply is lost.

	header map[string]string
}

// Path returns that of a route under /v1. Each segment stays one, whatever is in it.
func Path(segments ...string) string {
	path := "/v1"
	for _, segment := range segments {
		if segment = url.PathEscape(segment); strings.Trim(segment, ".") == "" {
			segment = strings.ReplaceAll(segment, ".", "%2E")
		}
		path += "/" + segment
	}
	return path
}

// Call makes a request, and returns the object that the server replies with.
func (c *Client) Call(ctx context.Context, r Request) (map[string]any, error) {
	body, err := c.fetch(ctx, r, plainJSON)
	if err != nil {
		return nil, err
	}
	v, _ := value.Decode(body) // What is not JSON is no object.
	object, ok := v.(map[string]any)
	if !ok {
		return nil, c.stranger("its reply is not a JSON object")
	}
	return object, nil
}

// callInto is Call for a reply that is read into a struct.
func (c *Client) callInto(ctx context.Context, r Request, into any) error {
	body, err := c.fetch(ctx, r, plainJSON)
	if err == nil && json.Unmarshal(body, into) != nil {
		return c.stranger("its reply is not the JSON that was expected")
	}
	return err
}

// fetch returns the whole of a reply, which must be of a media type.
func (c *Client) fetch(ctx context.Context, r Request, mediaType string) (body []byte, err error) {
	sending := ctx
	if r.Method != http.MethodGet {
		sending = context.WithoutCancel(ctx) // The caller has to learn what has come of it.
	}
	err = c.persist(ctx, r, func() error {
		response, err := c.send(sending, r, mediaType)
		if err != nil {
			return err
		}
		defer func() { _ = response.Body.Close() }()
		if body, err = io.ReadAll(io.LimitReader(response.Body, largestReply)); err != nil {
			return c.lost(err)
		}
		return nil
	})
	return body, err
}

// send makes one try at a request. A reply that it returns is a success, and of the media type.
func (c *Client) send(ctx context.Context, r Request, mediaType string) (*http.Response, error) {
	request, err := c.build(ctx, r, mediaType)
	if err != nil {
		return nil, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, c.lost(err)
	}
	if err := c.check(response, mediaType); err != nil {
		_ = response.Body.Close()
		return nil, err
	}
	c.reached.Store(true)
	return response, nil
}

func (c *Client) build(ctx context.Context, r Request, mediaType string) (_ *http.Request, err error) {
	if hasControl(r.Key) {
		return nil, tool.Mark(fmt.Errorf("the key %q has a control character, which cannot be sent to a server", r.Key), runtime.ErrInput)
	}
	var body []byte
	if r.Body != nil {
		if body, err = value.Encode(r.Body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, c.URL+r.Path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = r.Query.Encode()
	set := func(name, text string) {
		if text != "" && !hasControl(text) { // A malformed TRACEPARENT is passed over, as it is without a server.
			request.Header.Set(name, text)
		}
	}
	set("Authorization", "Bearer "+c.token)
	set("Accept", mediaType)
	set("Idempotency-Key", r.Key)
	if body != nil {
		set("Content-Type", plainJSON)
	}
	for name, text := range r.header {
		set(name, text)
	}
	return request, nil
}
