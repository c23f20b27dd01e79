package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/tool"
)

const (
	plainJSON = "application/json"

	shortestPause, longestPause = 100 * time.Millisecond, 2 * time.Second
)

// marks gives a status the mark that the server has made it of.
var marks = map[int]error{
	http.StatusBadRequest:            runtime.ErrInput,
	http.StatusUnauthorized:          runtime.ErrInput,
	http.StatusForbidden:             tool.Mark(runtime.ErrForbidden, runtime.ErrRefused),
	http.StatusNotFound:              runtime.ErrNoRun,
	http.StatusConflict:              runtime.ErrRefused,
	http.StatusRequestEntityTooLarge: runtime.ErrInput,
	http.StatusUnprocessableEntity:   runtime.ErrInput,
	http.StatusTooManyRequests:       runtime.ErrBusy,
	http.StatusServiceUnavailable:    runtime.ErrUnavailable,
}

// refusal is a server's own error.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string        { return r.message }
func (r refusal) Is(target error) bool { return errors.Is(marks[r.status], target) }

// passing is a failure that another try may not meet.
type passing struct {
	error
	after  time.Duration // How long the server wants to be left alone.
	unsure bool          // The request may have had its effect.
}

func (p passing) Unwrap() error { return p.error }

// check returns the error that a reply stands for, if any.
func (c *Client) check(response *http.Response, wanted string) error {
	status := response.StatusCode
	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	switch {
	case status < 300 && mediaType == wanted:
		return nil
	case status < 300 && mediaType == plainJSON:
		return c.unfit()
	case status >= 300 && status < 400:
		to, _, _ := strings.Cut(response.Header.Get("Location"), "?")
		return tool.Mark(fmt.Errorf("%s redirects to %q, and the token is sent to no other address; give --server the server's own", c.URL, to), runtime.ErrInput)
	}
	var said struct {
		Error string `json:"error"`
	}
	_ = json.UnmarshalRead(io.LimitReader(response.Body, 1<<20), &said) // Then it is not nexus that speaks.
	if status == http.StatusServiceUnavailable && brokenScript(said.Error) {
		return tool.Mark(errors.New(said.Error), runtime.ErrInput) // As it is locally. Waiting does not mend it.
	}
	err := c.explain(status, said.Error)
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	switch status {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		if said.Error != "" {
			c.reached.Store(true)
		}
		return passing{err, time.Duration(seconds) * time.Second, said.Error == "" && status != http.StatusTooManyRequests}
	}
	return err
}

func brokenScript(message string) bool {
	return strings.HasPrefix(message, `the script "`) && strings.Contains(message, `" does not load: `)
}

// explain makes an error of a status, and of the message that has come with it if nexus has sent it.
func (c *Client) explain(status int, message string) error {
	statusText := strings.TrimSpace(strconv.Itoa(status) + " " + http.StatusText(status))
	switch {
	case message == "" && (status >= 500 || status == http.StatusTooManyRequests):
		return fmt.Errorf("%s replies with %s", c.URL, statusText)
	case message == "":
		return c.stranger("it replies with " + statusText + ", and not in the way of nexus")
	case status == http.StatusUnauthorized:
		message = c.URL + " does not take NEXUS_TOKEN: " + message
	case status == http.StatusNotFound && strings.HasPrefix(message, "there is no route"):
		return tool.Mark(fmt.Errorf("%s: %s; the URL's path is wrong, or the server is an older nexus", c.URL, strings.Split(message, ";")[0]), runtime.ErrInput)
	}
	return refusal{status, message}
}

func (c *Client) stranger(why string) error {
	return tool.Mark(fmt.Errorf("%s does not seem to be a nexus server: %s", c.URL, why), runtime.ErrInput)
}

// unfit is the error of a server that has plain JSON where more was asked for.
func (c *Client) unfit() error {
	return tool.Mark(fmt.Errorf("%s is no nexus server, or one of a version that this command cannot use", c.URL), runtime.ErrInput)
}

// lost is the error of a request that has got no reply, or only a part of one.
func (c *Client) lost(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" || !c.reached.Load() {
		return passing{error: fmt.Errorf("%s cannot be reached: %w", c.URL, err), unsure: !ok || op.Op != "dial"}
	}
	return passing{error: fmt.Errorf("the connection to %s is lost: %w", c.URL, err), unsure: true}
}

// persist calls try until it has no passing failure, or patience runs out. It never repeats what might then
// happen twice. Nor does it wait for a server that has never replied, whose address is likely to be wrong.
func (c *Client) persist(ctx context.Context, r Request, try func() error) error {
	var deadline time.Time
	var unsure bool
	giveUp := func(err error) error {
		if unsure {
			return fmt.Errorf("%w; the request may or may not have had its effect", err)
		}
		return err
	}
	for pause := shortestPause; ctx.Err() == nil; pause = min(2*pause, longestPause) {
		err := try()
		failure, mayPass := errors.AsType[passing](err)
		if !mayPass {
			return err
		}
		unsure = unsure || failure.unsure && r.Method != http.MethodGet
		first, wait := deadline.IsZero(), max(pause, failure.after)
		if first {
			deadline = time.Now().Add(c.patience)
		}
		switch {
		case ctx.Err() != nil:
			continue
		case unsure && r.Key == "", !c.reached.Load(), time.Until(deadline) < wait:
			return giveUp(err)
		case first:
			c.Warn(err.Error() + "; trying again")
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return giveUp(context.Cause(ctx))
}
