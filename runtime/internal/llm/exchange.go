package llm

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/nexus/nexus/runtime/value"
)

const maxReply = value.MaxSize

// httpClient follows no redirect, since it would take the key and the prompt along.
var httpClient = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// errFailed stops langchaingo, which would flatten the exchange's failure to a string, or lose it.
var errFailed = errors.New("the exchange failed")

// exchange is langchaingo's HTTP client for one try.
type exchange struct {
	*call
	send    func(*http.Request) (*http.Response, error)
	seen    observed
	failure *failure
}

// Do sends langchaingo's request, amended, and hands back a reply only if it is a good one.
func (x *exchange) Do(draft *http.Request) (*http.Response, error) {
	request, err := x.amended(draft)
	if err != nil {
		return nil, x.fail(lasting("cannot write the request: %v", err))
	}
	response, err := x.send(request)
	if err != nil {
		return nil, x.fail(connectionFailure(request.URL.Host, err))
	}
	body := bufio.NewReader(response.Body)
	if x.Stream != nil && response.StatusCode == http.StatusOK && !isDocument(body) {
		response.Body = newStream(x, body, response.Body)
		return response, nil
	}
	reply, f := x.readWhole(response, body)
	_ = response.Body.Close()
	if f != nil {
		return nil, x.fail(f)
	}
	response.Body = io.NopCloser(bytes.NewReader(reply))
	return response, nil
}

func (x *exchange) fail(f *failure) error {
	x.failure = f
	return errFailed
}

// address is the base URL as langchaingo needs it, which adds its path to the very end.
func (x *exchange) address() string {
	bare := *x.base
	bare.RawQuery, bare.Fragment = "", ""
	return bare.String()
}

func (x *exchange) amended(draft *http.Request) (*http.Request, error) {
	var fields object
	if err := decode(draft.Body, &fields); err != nil {
		return nil, err
	}
	// langchaingo sends 0 unasked, which current models refuse, and drops a setting by the model's name.
	delete(fields, "temperature")
	if x.config.Temperature != nil {
		fields["temperature"] = *x.config.Temperature
	}
	x.dialect.amend(x.call, fields)
	fields = merged(fields, x.extraBody())
	delete(fields, "stream") // How the reply is read depends on it, so extra_body has no say.
	if x.Stream != nil {
		fields["stream"] = true
	}
	body, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(draft.Context(), draft.Method, draft.URL.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = x.base.RawQuery
	request.Header = draft.Header
	if x.key == "" {
		request.Header.Del("Authorization")
	}
	x.addHeaders(request)
	return request, nil
}

// isDocument tells JSON or a web page from a stream, which servers do not label reliably.
func isDocument(body *bufio.Reader) bool {
	for n := 1; ; n++ {
		start, err := body.Peek(n)
		if start = bytes.TrimSpace(start); err != nil || len(start) > 0 {
			return err == nil && bytes.ContainsAny(start, "{[<")
		}
	}
}

// readWhole reads a reply that is not a stream, and returns the JSON for langchaingo.
func (x *exchange) readWhole(response *http.Response, body io.Reader) ([]byte, *failure) {
	data, err := io.ReadAll(io.LimitReader(body, maxReply+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return nil, statusFailure(response, data)
	case err != nil:
		return nil, passing("the connection broke during the reply: %v", err)
	case len(data) > maxReply:
		return nil, tooLarge()
	}
	var reply any
	switch err := decode(bytes.NewReader(data), &reply); {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, passing("the reply ended early")
	case err != nil:
		return nil, lasting("the reply is not JSON, so check base_url: %s", data)
	case errorIn(reply) != nil:
		x.dialect.readReply(&x.seen, as[object](reply)) // It may have been billed.
		return nil, bodyFailure(errorIn(reply), false)
	}
	readable := x.dialect.readReply(&x.seen, as[object](reply))
	if readable == nil {
		return nil, lasting("the reply holds no message: %s", data)
	}
	x.seen.ended = true
	if x.Stream != nil {
		return nil, unstreamable()
	}
	return encode(readable), nil
}
