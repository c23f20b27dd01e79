package llm

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// failure is why one try gave no reply.
type failure struct {
	text         string
	status       int  // The HTTP status, or the one that an error in a 200 stands for; else 0.
	passing      bool // Another try may succeed.
	permanent    bool // Not even another attempt of the step would.
	unstreamable bool // The same request may succeed without streaming.
	retryAfter   time.Duration
}

func lasting(format string, args ...any) *failure {
	return &failure{text: fmt.Sprintf(format, args...)}
}

func permanent(format string, args ...any) *failure {
	return &failure{text: fmt.Sprintf(format, args...), permanent: true}
}

func passing(format string, args ...any) *failure {
	return &failure{text: fmt.Sprintf(format, args...), passing: true}
}

func tooLarge() *failure { return lasting("the reply is over the limit of %d MiB", maxReply>>20) }

func unstreamable() *failure {
	return &failure{text: "the reply cannot be streamed", unstreamable: true}
}

func (f *failure) invalidRequest() bool {
	return f.status == http.StatusBadRequest || f.status == http.StatusUnprocessableEntity
}

func (f *failure) blamesStream() bool {
	return f.unstreamable || f.invalidRequest() && f.mentions("stream")
}

// blamesSchema is generous, since servers word their refusals freely, and local ones may just fail.
func (f *failure) blamesSchema() bool {
	return f.invalidRequest() || f.status == http.StatusInternalServerError || f.status == http.StatusNotImplemented ||
		f.status != 0 && f.mentions("schema", "response_format", "structured output")
}

// overflows knows how servers say that a prompt is too long for the model.
func (f *failure) overflows() bool {
	return f.status != 0 && f.status != http.StatusTooManyRequests && f.mentions("prompt is too long", "input is too long",
		"context length", "context_length", "context window", "context size", "context limit", "maximum prompt length", "input token count")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func connectionFailure(host string, err error) *failure {
	if outer, ok := errors.AsType[*url.Error](err); ok {
		err = outer.Err // The URL may hold a secret.
	}
	f := passing("no reply from %s: %v", host, err)
	lookup, unresolved := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	if unresolved && lookup.IsNotFound || untrusted || errors.Is(err, http.ErrSchemeMismatch) {
		f.passing = false
	}
	return f
}

// statusFailure reads a reply whose status is not 200.
func statusFailure(response *http.Response, data []byte) *failure {
	var problem any
	_ = decode(bytes.NewReader(data), &problem) // What is not JSON is shown as it is.
	if inner := errorIn(problem); inner != nil {
		problem = inner
	}
	message := cmp.Or(messageOf(problem), string(bytes.TrimSpace(data)))
	if target, err := response.Location(); err == nil && response.StatusCode/100 == 3 {
		message = fmt.Sprintf("redirects are not followed: set base_url if you trust %s://%s%s", target.Scheme, target.Host, target.Path)
	}
	f := providerFailure(response.StatusCode, problem)
	f.text = strings.TrimSpace(fmt.Sprint("HTTP ", response.StatusCode, " ", http.StatusText(response.StatusCode)))
	if message != "" {
		f.text += ": " + message
	}
	f.retryAfter = max(f.retryAfter, retryAfter(response.Header))
	return f
}

// statusOfType is for errors that come after a status of 200 has been sent.
var statusOfType = map[string]int{
	"invalid_request_error": 400, "authentication_error": 401, "billing_error": 402, "permission_error": 403,
	"not_found_error": 404, "rate_limit_error": 429, "insufficient_quota": 429,
	"context_length_exceeded": 400, "invalid_prompt": 400, "rate_limit_exceeded": 429,
	"api_error": 500, "server_error": 500, "timeout_error": 504, "overloaded_error": 529,
}

// bodyFailure reads an error in a reply of status 200. In a stream, one of no known kind counts as a cut.
func bodyFailure(problem any, inStream bool) *failure {
	status := integer(problem, "code")
	if status < 400 || status > 599 {
		status = cmp.Or(statusOfType[as[string](problem, "type")], statusOfType[as[string](problem, "code")], http.StatusOK)
	}
	f := providerFailure(status, problem)
	f.text = "HTTP 200 with an error: " + cmp.Or(messageOf(problem), string(encode(problem)))
	f.passing = f.passing || inStream && status == http.StatusOK
	return f
}

func providerFailure(status int, problem any) *failure {
	f := &failure{status: status}
	f.passing = (status == 408 || status == 409 || status == 429 || status >= 500) && !quotaSpent(problem)
	for _, detail := range as[[]any](problem, "details") { // Gemini's way to say Retry-After.
		if delay, err := time.ParseDuration(as[string](detail, "retryDelay")); err == nil {
			f.retryAfter = delay
		}
	}
	return f
}

// quotaSpent goes by codes, since Gemini words a minute's limit just as OpenAI words an empty account.
func quotaSpent(problem any) bool {
	codes := encode([]any{as[any](problem, "type"), as[any](problem, "code"), as[any](problem, "details")})
	return containsAny(string(codes), "insufficient_quota", "credit_balance", "spend_limit", "usage_limit", "PerDay")
}

// errorIn returns the error that a body reports, or nil.
func errorIn(body any) any {
	if list, ok := body.([]any); ok { // Gemini wraps it in a list.
		body = first(list)
	}
	if problem := as[any](body, "error"); as[string](problem) != "" || len(as[object](problem)) > 0 {
		return problem
	}
	return nil
}

func messageOf(problem any) string {
	message := cmp.Or(as[string](problem), as[string](problem, "message"), as[string](problem, "detail"))
	if inner := innerMessage(problem); !strings.Contains(message, inner) {
		return strings.TrimPrefix(message+": "+inner, ": ")
	}
	return message
}

// innerMessage returns what a gateway has been told by the provider behind it, or "".
func innerMessage(problem any) string {
	for _, inner := range []any{as[any](problem, "metadata", "raw"), as[any](problem, "innererror"), as[any](problem, "inner_error")} {
		if inner == nil {
			continue
		}
		text, isText := inner.(string)
		if !isText {
			text = string(encode(inner))
		}
		var body any
		_ = decode(strings.NewReader(text), &body) // What is not JSON is shown as it is.
		text = cmp.Or(messageOf(errorIn(body)), messageOf(as[object](body)), text)
		if name := as[string](problem, "metadata", "provider_name"); name != "" {
			return name + ": " + text
		}
		return text
	}
	return ""
}

// retryAfter reads seconds or a date. A date is taken against the server's clock, which ours may differ from.
func retryAfter(header http.Header) time.Duration {
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(text, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, 1e9) * float64(time.Second))
	}
	date, err := http.ParseTime(text)
	if err != nil {
		return 0
	}
	if now, err := http.ParseTime(header.Get("Date")); err == nil {
		return date.Sub(now)
	}
	return time.Until(date)
}
