package client

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
)

// longestSilence is when a connection that has not broken is taken for lost.
const longestSilence = 3 * wire.Heartbeat

// progress is an event of a run's stream.
type progress struct {
	wire.Progress
	id string
}

// stream gives take a run's progress after a cursor, until it returns false. It rejoins if the connection is lost.
func (c *Client) stream(ctx context.Context, run, cursor string, take func(progress) bool) error {
	for more := true; more; {
		r := Request{Method: http.MethodGet, Path: Path("runs", run, "events"), header: map[string]string{"Accept": wire.MediaType, "Last-Event-ID": cursor}}
		err := c.persist(ctx, r, func() error {
			heard := false
			err := c.listen(ctx, r, func(p progress) bool {
				heard, cursor, more = true, p.id, take(p)
				return more
			})
			if _, lost := errors.AsType[passing](err); lost && heard {
				time.Sleep(shortestPause)
				return nil // The next connection has all of the patience again.
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// listen reads the server-sent events of one connection.
func (c *Client) listen(ctx context.Context, r Request, take func(progress) bool) error {
	ctx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	response, err := c.send(ctx, r, "text/event-stream")
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	silence := time.AfterFunc(longestSilence, func() { hangUp(errors.New("the server has fallen silent")) })
	defer silence.Stop()
	lines := bufio.NewReader(response.Body)
	for fields := map[string][]byte{}; ; silence.Reset(longestSilence) {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return c.lost(err)
		}
		if line = bytes.TrimRight(line, "\r\n"); len(line) > 0 {
			name, text, _ := bytes.Cut(line, []byte(":"))
			fields[string(name)] = bytes.TrimPrefix(text, []byte(" "))
			continue
		}
		if string(fields["event"]) == "progress" {
			p := progress{id: string(fields["id"])}
			if runtime.UnmarshalMessage(fields["data"], &p.Progress) != nil {
				return c.unfit()
			} else if !take(p) {
				return nil
			}
		}
		clear(fields)
	}
}
