package sender

import "net/http"

// Reply is a success, as a sender is told of it.
type Reply struct {
	Status int
	Body   map[string]any // Nil is no body at all.
}

// Outcome is what became of a delivery.
type Outcome struct {
	Reply
	Text string // The same for a person, or "" if there is nothing to say.
}

// Greet answers a request that only tests the address.
func (s Sender) Greet(header http.Header, payload any) (_ Reply, isTest bool) {
	if s.greet == nil {
		return Reply{}, false
	}
	return s.greet(header, payload)
}

// Tell returns the reply that the sender wants for an outcome.
func (s Sender) Tell(payload any, outcome Outcome) Reply {
	if s.reword == nil {
		return outcome.Reply
	}
	return s.reword(payload, outcome)
}
