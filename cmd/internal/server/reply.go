package server

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// failure is an error that knows its status.
type failure struct {
	status int
	error
}

func failf(status int, format string, args ...any) error {
	return failure{status, fmt.Errorf(format, args...)}
}

func statusOf(err error) int {
	f, known := errors.AsType[failure](err)
	switch {
	case known:
		return f.status
	case errors.Is(err, runtime.ErrUnavailable):
		return http.StatusServiceUnavailable
	case errors.Is(err, runtime.ErrBusy):
		return http.StatusTooManyRequests
	case errors.Is(err, runtime.ErrForbidden):
		return http.StatusForbidden
	case errors.Is(err, runtime.ErrInput):
		return http.StatusBadRequest
	case errors.Is(err, runtime.ErrNoRun):
		return http.StatusNotFound
	case errors.Is(err, runtime.ErrRefused):
		return http.StatusConflict
	}
	return http.StatusInternalServerError
}

func replyError(w http.ResponseWriter, err error) { replyErrorWith(w, err, map[string]any{}) }

// replyErrorWith adds the error to other fields.
func replyErrorWith(w http.ResponseWriter, err error, fields map[string]any) {
	status := statusOf(err)
	switch status {
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "5")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	fields["error"] = value.Printable(value.Shorten(err.Error()))
	_ = reply(w, status, fields) // Such text always encodes.
}

func reply(w http.ResponseWriter, status int, v any) error {
	line, err := value.Encode(v)
	if err == nil {
		send(w, status, append(line, '\n'))
	}
	return err
}

func send(w http.ResponseWriter, status int, json []byte) {
	w.Header().Set("Content-Type", "application/json")
	allowWrite(w)
	w.WriteHeader(status)
	_, _ = w.Write(json) // A client that has gone can be told nothing.
}

// allowWrite starts the timeout of a write, however long the request has taken so far.
func allowWrite(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout)) // If it fails, so does the write.
}
