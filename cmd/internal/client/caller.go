package client

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/runtime/plan"
)

// Caller is the holder of a token. That of the server's own has no name.
type Caller struct {
	Name  string   `json:"name"`
	Roles []string `json:"roles"`
}

// Caller returns the holder of the client's token.
func (c *Client) Caller(ctx context.Context) (*Caller, error) {
	me := new(Caller)
	return me, c.callInto(ctx, Request{Method: http.MethodGet, Path: Path("me")}, me)
}

// Admit returns why the server would not take the caller's answer.
func (c *Caller) Admit(deciders *plan.Deciders) error {
	switch {
	case c.Name == "":
		return deciders.Admit(nil)
	case !people.Has(c.Roles, people.Approve) && !people.Has(c.Roles, people.Admin):
		return fmt.Errorf("that takes the role approve, and the token of %s has only %s", c.Name, strings.Join(c.Roles, ", "))
	}
	return deciders.Admit(&plan.Person{Name: c.Name, Groups: c.Roles})
}
