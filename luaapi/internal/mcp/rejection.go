package mcp

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/nexus/nexus/runtime/secret"
)

// rejection is an HTTP status with which a server has turned a request away before acting on it.
type rejection struct {
	status    int
	reason    string
	forgotten bool // It does not know the request's session.
}

func (r *rejection) Error() string {
	text := fmt.Sprintf("HTTP %d %s", r.status, http.StatusText(r.status))
	if r.reason != "" {
		text += ": " + r.reason
	}
	return text
}

// spoilsSession is true of any rejection that may be how this server speaks of a lost session.
func (r *rejection) spoilsSession() bool {
	return r.status != http.StatusTooManyRequests && r.status != http.StatusRequestEntityTooLarge
}

// rejectionOf returns nil, and leaves the response to be read, unless it turns the request away.
func rejectionOf(request *http.Request, response *http.Response, secrets *secret.Set) *rejection {
	// A GET takes up the stream of a call that has already started.
	if request.Method != http.MethodPost || !turnsAway(response.StatusCode) {
		return nil
	}
	body, _ := io.ReadAll(response.Body) // The status says enough.
	_ = response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))

	var reply struct {
		ID    any
		Error struct{ Message string }
	}
	_ = json.Unmarshal(body, &reply) // It may be any text.
	_, answered := reply.ID.(float64)
	reason := cmp.Or(reply.Error.Message, string(body))
	r := &rejection{status: response.StatusCode, reason: excerpt(secrets.Text(reason))}
	if request.Header.Get(sessionHeader) != "" {
		// The protocol says 404, but many servers say 400 before they read the request.
		blamed := strings.Contains(strings.ToLower(reason), "session")
		r.forgotten = r.status == http.StatusNotFound && (blamed || !answered) || r.status == http.StatusBadRequest && blamed && !answered
	}
	if answered && reply.Error.Message != "" && !r.forgotten {
		return nil
	}
	return r
}

func turnsAway(status int) bool {
	switch status {
	case http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed,
		http.StatusNotAcceptable, http.StatusRequestEntityTooLarge, http.StatusUnsupportedMediaType, http.StatusTooManyRequests:
		return true
	}
	return false
}
