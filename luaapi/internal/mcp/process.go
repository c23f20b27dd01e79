package mcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

const stderrKept = 2000

// process is a server that speaks on its standard streams, and lasts as long as its connection.
type process struct {
	sdk.IOTransport
	secrets *secret.Set
	stderr  tool.Tail
	exited  chan struct{}
}

func startProcess(c *connection, config Config, secrets *secret.Set, exitWithin time.Duration) (link, error) {
	env, err := config.Env.expand(secrets)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"PATH", "HOME"} {
		_, given := env[name]
		if inherited, ok := os.LookupEnv(name); ok && !given {
			env[name] = inherited
		}
	}
	stdin, requests := io.Pipe()
	replies, stdout := io.Pipe()
	p := &process{secrets: secrets, stderr: tool.Tail{Size: stderrKept}, exited: make(chan struct{})}
	p.IOTransport = sdk.IOTransport{Reader: replies, Writer: input{requests, c.life}, MaxLineLength: -1} // The sieve bounds it.
	command := tool.Command{Argv: config.Command, Env: env, Bare: true, Sweep: true, Dir: config.Dir, Stdin: stdin, Stderr: &p.stderr}
	command.TermAfter = exitWithin // The end of its input tells it to exit.
	messages := &sieve{to: stdout, skip: func(line []byte) { c.skip(secrets.Text(string(line))) }}
	command.Stdout = output{messages, func(err error) {
		if err != nil {
			c.end(err)
		}
		messages.flush()
		_ = requests.Close()
		// Most likely it is exiting, and its code will be the better reason.
		time.AfterFunc(farewell, func() { c.end(errors.New("it closed its output")) })
	}}
	context.AfterFunc(c.life, func() { _, _ = requests.Close(), stdout.Close() })
	go func() {
		defer close(p.exited)
		code, err := command.Run(c.life)
		if err == nil {
			err = fmt.Errorf("it exited with code %d", code)
		}
		c.end(err)
	}()
	return p, nil
}

func (p *process) finish() string {
	<-p.exited
	text := p.stderr.String()
	if p.stderr.Cut() {
		text = p.secrets.TrimCut(text)
	}
	return strings.TrimSpace(strings.ToValidUTF8(p.secrets.Text(text), ""))
}

// input is the server's stdin.
type input struct {
	pipe io.Writer
	life context.Context
}

// Write holds a failure back until its reason is known.
func (i input) Write(p []byte) (int, error) {
	n, err := i.pipe.Write(p)
	if err != nil {
		<-i.life.Done()
	}
	return n, err
}

// Close leaves that to the end of the connection. A server that left first, at the end of its
// input, would have the rest of its session killed with no TERM first.
func (input) Close() error { return nil }

// output is the server's stdout, which tells when it is over. A command is not done until its
// stdin has ended, so that is when to end it.
type output struct {
	io.Writer
	over func(error)
}

func (o output) ReadFrom(r io.Reader) (int64, error) {
	n, err := io.Copy(o.Writer, r)
	if errors.Is(err, io.ErrClosedPipe) { // Nobody listens any more, and that has its own reason.
		n, err = io.Copy(io.Discard, r)
	}
	if errors.Is(err, errLongMessage) {
		o.over(err)
	} else {
		o.over(nil)
	}
	return n, err
}
