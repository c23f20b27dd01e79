package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime/model"
)

func TestPassingFailuresAreRetried(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for _, failing := range []http.HandlerFunc{
			status(408, ""), status(409, ""), status(429, ""), status(500, ""), status(502, "<html>"), status(529, ""),
			status(429, `[{"error":{"message":"You exceeded your current quota","details":[{"violations":[{"quotaId":"RequestsPerMinute"}]}]}}]`),
			status(200, `{"error":{"code":502,"message":"upstream"}}`), status(200, `{"id":`), status(200, ""),
			dropped(""), dropped(`{"id":`),
		} {
			s := serve(t, f.provider, failing, f.says("hi"))
			if reply := s.reply(Request{}); reply.Usage != billed || len(s.waits) != 1 {
				t.Errorf("%+v after waits of %v", reply, s.waits)
			}
		}
	})
}

func TestTokensOfEveryTryCount(t *testing.T) {
	s := serve(t, model.Compatible, chat.whole("half", "insufficient_system_resource"), chat.says("whole"))
	wantJSON(t, s.reply(Request{}).Usage, `{"calls":1,"input_tokens":14,"output_tokens":6}`)
}

func TestFourTriesWithGrowingWaits(t *testing.T) {
	s := serve(t, model.Anthropic, status(529, `{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`))
	reply, err := s.ask(Request{})
	wantError(t, err, "anthropic/m: HTTP 529: Overloaded (after 4 tries)")
	s.wantRequests(4)
	if w := s.waits; len(w) != 3 || w[0] >= w[1] || w[1] >= w[2] || reply.Usage.Calls != 0 {
		t.Errorf("%+v after waits of %v", reply, w)
	}
}

func TestLastingFailuresAreNotRetried(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for want, failing := range map[string]http.HandlerFunc{
			"/m: HTTP 401 Unauthorized: bad key":   status(401, `{"error":{"message":"bad key"}}`),
			"HTTP 404 Not Found: pull it first":    status(404, `{"error":"pull it first"}`),
			"HTTP 400 Bad Request: 500 rate limit": status(400, `{"object":"error","message":"500 rate limit"}`),
			"Too Many Requests: no money":          status(429, `{"error":{"message":"no money","type":"insufficient_quota"}}`),
			"no credit":                            status(429, `{"error":{"message":"no credit","code":"credit_balance_exhausted"}}`),
			"capped":                               status(429, `{"error":{"message":"capped","details":{"error_code":"enforced_spend_limit_reached"}}}`),
			"not today":                            status(429, `[{"error":{"message":"not today","details":[{"violations":[{"quotaId":"RequestsPerDay"}]}]}}]`),
			"a wait of 1h, which is too long":      status(429, "", "Retry-After", "3600"),
		} {
			s := serve(t, f.provider, failing)
			_, err := s.ask(Request{})
			wantError(t, err, want)
			s.wantRequests(1)
		}
	})
}

func TestRetryAfterIsHonoured(t *testing.T) {
	for want, busy := range map[time.Duration]http.HandlerFunc{
		time.Minute:             status(429, "", "Retry-After", "60"),
		2500 * time.Millisecond: status(429, "", "Retry-After", "2.5"),
		30 * time.Second:        status(503, "", "Retry-After", "Mon, 01 Jan 2001 00:00:30 GMT", "Date", "Mon, 01 Jan 2001 00:00:00 GMT"),
		26 * time.Second:        status(429, `[{"error":{"code":429,"details":[{"retryDelay":"26s"}]}}]`),
	} {
		var slept time.Duration
		swap(t, &sleep, func(_ context.Context, d time.Duration) { slept += d })
		s := serve(t, model.Gemini, busy, chat.says("hi"))
		if s.reply(Request{}); slept != want || s.waits[0] != want {
			t.Errorf("slept %v and told of %v, want %v", slept, s.waits, want)
		}
	}
}

func TestWrongSchemeIsNotRetried(t *testing.T) {
	s := serve(t, model.Ollama, chat.says("hi"))
	s.config.BaseURL = "https" + s.config.BaseURL[len("http"):]
	_, err := s.ask(Request{})
	wantError(t, err, "ollama/m: no reply from 127.0.0.1:")
	wantJSON(t, s.waits, "null")
}

// fallSilent has every connection say its start and no more. It is a pipe, which synctest's clock can wait on.
func fallSilent(t *testing.T, provider, start string) model.Config {
	swap(t, &sleep, realSleep)
	swap[http.RoundTripper](t, &httpClient.Transport, &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		go func() {
			_, _ = far.Read(make([]byte, 1<<16))
			_, _ = io.WriteString(far, start)
			_, _ = io.Copy(io.Discard, far)
		}()
		return near, nil
	}})
	t.Setenv("TEST_KEY", testKey)
	return model.Config{Provider: provider, Model: "m", BaseURL: "http://127.0.0.1", APIKeyEnv: "TEST_KEY"}
}

func silences(f format) []string {
	return []string{"", "HTTP/1.1 200 OK\r\n\r\n", "HTTP/1.1 200 OK\r\n\r\n" + f.start + f.delta("half")}
}

func TestSilentServerTimesOut(t *testing.T) {
	inBothFormats(t, func(t *testing.T, f format) {
		for _, start := range silences(f) {
			for timeout, text := range map[time.Duration]string{0: "5m", time.Second: "1s"} {
				synctest.Test(t, func(t *testing.T) {
					c := fallSilent(t, f.provider, start)
					c.Timeout = timeout
					_, err := Complete(t.Context(), c, Request{Stream: func(string) {}})
					wantError(t, err, fmt.Sprintf("no complete reply in %s (the limit is the model's timeout) (after 4 tries)", text))
				})
			}
		}
	})
}

func TestEndOfContextGivesItsCause(t *testing.T) {
	cause := errors.New("the run was stopped")
	inBothFormats(t, func(t *testing.T, f format) {
		const busy = "HTTP/1.1 503 Busy\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
		for _, start := range append(silences(f), busy) {
			synctest.Test(t, func(t *testing.T) {
				c := fallSilent(t, f.provider, start)
				c.Timeout = -1
				ctx, cancel := context.WithCancelCause(t.Context())
				var err error
				go func() { _, err = Complete(ctx, c, Request{Stream: func(string) {}}) }()
				synctest.Wait()
				cancel(cause)
				synctest.Wait() // The clock stands still, so only a call that waits for nothing has returned.
				if !errors.Is(err, cause) {
					t.Errorf("after %q: %v", start, err)
				}
			})
		}
	})
}
