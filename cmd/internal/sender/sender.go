// Package sender knows the services that send webhooks: how each proves that a delivery is its own, what it
// calls the delivery, and what it wants to hear back.
package sender

import (
	"errors"
	"net/http"
	"strings"
	"time"
)

// Request is a delivery that has yet to be checked.
type Request struct {
	Header http.Header
	Body   func() ([]byte, error) // It is not called if the headers alone refuse the request.
	Time   time.Time              // When it came.
}

// Sender is one way to deliver.
type Sender struct {
	// Check returns why a request is not authentic, or the error of reading its body, or [ErrProbe].
	Check func(secret string, r Request) error
	// Logs is set if the sender keeps replies where people without a token read them.
	Logs bool
	// GivesUp is set if the sender turns off a webhook that keeps failing, and does not deliver again days later.
	GivesUp bool

	checkSecret func(secret string) error
	id          func(header http.Header, payload any) string
	greet       func(header http.Header, payload any) (Reply, bool)
	reword      func(payload any, outcome Outcome) Reply
}

var senders = map[string]Sender{
	"github":   {Check: checkGitHub, Logs: true, id: inHeader("X-GitHub-Delivery"), greet: greetGitHub},
	"gitlab":   {Check: checkGitLab, Logs: true, GivesUp: true, id: inHeader("Webhook-Id", "Idempotency-Key")},
	"slack":    {Check: checkSlack, Logs: true, GivesUp: true, id: inPayload("event_id", "trigger_id"), greet: greetSlack, reword: rewordForSlack},
	"stripe":   {Check: checkStripe, Logs: true, id: inPayload("id")},
	"standard": {Check: checkStandard, Logs: true, id: inHeader("Webhook-Id"), checkSecret: checkStandardSecret},
	"bearer":   {Check: checkBearer, id: inHeader("Idempotency-Key")},
}

// Named returns the sender that a webhook's verify names. With no name, it signs as GitHub does, and nothing more is known of it.
func Named(verify string) Sender {
	if verify == "" {
		return Sender{Check: checkGitHub}
	}
	return senders[verify]
}

// CheckSecret says what is wrong with a secret that no delivery could match. It never quotes the secret.
func (s Sender) CheckSecret(secret string) error {
	if strings.TrimSpace(secret) != secret {
		return errors.New("it starts or ends with a space or a line break")
	} else if s.checkSecret != nil {
		return s.checkSecret(secret)
	}
	return nil
}

// ID returns what stays the same when a delivery is sent again, or "".
func (s Sender) ID(header http.Header, payload any) string {
	if s.id == nil {
		return ""
	}
	return s.id(header, payload)
}

func inHeader(names ...string) func(http.Header, any) string {
	return func(header http.Header, _ any) string { return first(names, header.Get) }
}

func inPayload(names ...string) func(http.Header, any) string {
	return func(_ http.Header, payload any) string {
		return first(names, func(name string) string { return field(payload, name) })
	}
}

func first(names []string, get func(string) string) string {
	for _, name := range names {
		if text := get(name); text != "" {
			return text
		}
	}
	return ""
}

func field(payload any, name string) string {
	fields, _ := payload.(map[string]any)
	text, _ := fields[name].(string)
	return text
}
