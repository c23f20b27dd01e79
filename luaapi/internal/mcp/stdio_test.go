package mcp

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// olderServer is a shell script that knows only initialize, tools/list and tools/call. It notes each
// line in the file "heard", and runs `otherwise` for any other.
func olderServer(otherwise string) string {
	return `answer() { id=${line#*'"id":'}; echo "{\"jsonrpc\":\"2.0\",\"id\":${id%%,*},$1}"; }
while read -r line; do
  echo "$line" >>heard
  case $line in
  *'"initialize"'*) answer '"result":{"protocolVersion":"2025-06-18","capabilities":{},"serverInfo":{"name":"old"}}' ;;
  *tools/list*) answer '"result":{"tools":[{"name":"a:b"},{"name":"a_b"},
    {"name":"c","inputSchema":{"properties":{"x":{"type":"object","x-mcp-header":"X"}}}}]}' | tr -d '\n'; echo ;;
  *tools/call*) answer '"result":{"content":[{"type":"text","text":"old"}]}' ;;
  *notifications/*) ;;
  *) ` + otherwise + ` ;;
  esac
done`
}

// inShell runs a script in which $0 is the fixture.
func inShell(t *testing.T, script string) *Server {
	return open(t, table{"command": []any{"sh", "-c", script, overStdio(t, table{}).config.Command[0]}})
}

func hearWarnings(s *Server) *[]string {
	var heard []string
	s.warn = func(_ context.Context, message string) { heard = append(heard, message) }
	return &heard
}

func fileOf(s *Server, name string) string {
	text, _ := os.ReadFile(filepath.Join(s.config.Dir, name))
	return string(text)
}

func TestOlderServersGetTheOlderHandshake(t *testing.T) {
	for name, script := range map[string]string{
		"it ignores the newer":    olderServer(":"),
		"it is slow as well":      "sleep 0.1; " + olderServer(":"),
		"it is slow, and refuses": "sleep 0.1; " + olderServer(`answer '"error":{"code":-32601,"message":"what?"}'`),
		"it exits":                olderServer("exit 1"),
	} {
		t.Run(name, func(t *testing.T) {
			s := inShell(t, script)
			s.patience.discover = 10 * time.Millisecond
			wantText(t, mustCall(t, s, "any", nil), "old")
			if heard := fileOf(s, "heard"); strings.Count(heard, `"initialize"`) != 1 || strings.Contains(heard, "cancelled") {
				t.Error("it has heard", heard)
			}
		})
	}
}

func TestSlowNewerServerIsNotTakenForOlder(t *testing.T) {
	for name, script := range map[string]string{
		"it speaks both":      `read -r a; read -r b; { echo "$a"; echo "$b"; cat; } | "$0" serve`,
		"it ignores an older": `read -r a; read -r b; { echo "$a"; cat; } | "$0" serve`,
		"it refuses an older": `read -r a; read -r b; { echo "$a"; echo '{"jsonrpc":"2.0","id":2,"method":"unknown"}'; cat; } | "$0" serve`,
	} {
		t.Run(name, func(t *testing.T) {
			s := inShell(t, "echo started >>starts; "+script)
			s.patience.discover = 300 * time.Millisecond
			wantText(t, mustCall(t, s, "echo", nil), "{}")
			wantText(t, fileOf(s, "starts"), "started\n")
		})
	}
}

func TestNewerServerIsNotPinged(t *testing.T) {
	s := inShell(t, `tee heard | "$0" serve`)
	s.patience.discover = time.Minute
	mustCall(t, s, "echo", nil)
	if err := s.current.ping(time.Minute); err != nil {
		t.Fatal(err)
	}
	if !eventually(func() bool { return strings.Count(fileOf(s, "heard"), "server/discover") == 2 }) {
		t.Error("it has heard", fileOf(s, "heard"))
	}
}

func TestUnusableToolsAreLeftOut(t *testing.T) {
	s := inShell(t, olderServer("exit 1"))
	warnings := hearWarnings(s)
	if tools, err := s.Tools(t.Context()); err != nil || len(tools) != 1 {
		t.Fatalf("got %d tools, and %v", len(tools), err)
	}
	wantText(t, strings.Join(*warnings, "\n"), `the MCP server it has a wrong x-mcp-header in the schema of "c", so that tool is left out
the MCP server it has a second tool that would be named "it.a_b", which is left out`)
}

func TestStrayLinesAreWarnedOf(t *testing.T) {
	t.Setenv("TOKEN", "open-sesame")
	s := inShell(t, `printf '%0190d %s\n' 0 "$KEY"; seq 1000; exec "$0" serve`)
	s.config.Env = templates{"KEY": "${TOKEN}"}
	warnings := hearWarnings(s)
	wantText(t, mustCall(t, s, "echo", nil), "{}")
	const start = "the MCP server it printed a line on stdout that is not JSON-RPC, which is skipped: "
	wantText(t, strings.ReplaceAll(strings.Join(*warnings, "|"), start, ""),
		strings.Repeat("0", 190)+" [secret T…|1|2|3|4|the MCP server it keeps printing such lines, which are now skipped in silence")
}

func TestSieve(t *testing.T) {
	const m = `{"jsonrpc":"2.0","id":1,"result":{}}`
	for given, want := range map[string]string{ // M stands for the message, and what is skipped is in <>.
		"ready\nM\n\n \r\nM \r\nbye":   "<ready>M\nM\n<bye>",
		"\uFEFFM\n":                    "M\n",
		"MM":                           "M\nM\n",
		"[M,M]\n[]\n[1]\n7\nnull\n":    "[M,M]\n<[]><[1]><7><null>",
		`{"level":"info"}` + "\nM\n":   `<{"level":"info"}>M` + "\n",
		"working...M\n":                "<working...>M\n",
		"sending: M\n":                 "<sending: M>",
		"{\n  port: 80\n}\nready\nM\n": "<{port: 80}><ready>M\n",
		"{\nM\n":                       "<{>M\n",
		"{\n \"jsonrpc\":\"2.0\",\n \"id\":1,\n \"result\":{\n }\n}\n": "M\n",
	} {
		var got bytes.Buffer
		s := &sieve{to: &got, skip: func(line []byte) { got.WriteString("<" + string(line) + ">") }}
		for _, b := range []byte(strings.ReplaceAll(given, "M", m)) {
			if _, err := s.Write([]byte{b}); err != nil {
				t.Fatal(err)
			}
		}
		s.flush()
		wantText(t, strings.ReplaceAll(got.String(), m, "M"), want)
	}
}

func TestEndlessLineEndsTheConnection(t *testing.T) {
	if testing.Short() {
		t.Skip("it moves many megabytes")
	}
	s := inShell(t, "head -c 70000000 /dev/zero; exec sleep 600")
	s.patience.discover = time.Minute
	if _, err := s.Tools(t.Context()); !errors.Is(err, errLongMessage) {
		t.Errorf("got %v", err)
	}
}

func TestCloseLetsTheServerFinish(t *testing.T) {
	s := inShell(t, `(trap 'touch told; exit' TERM; touch ready; sleep 600 & wait) >/dev/null 2>&1 &
"$0" serve; sleep 0.1; touch saved`)
	s.patience.exit = time.Minute
	mustCall(t, s, "echo", nil)
	eventually(func() bool { return exists(s.config.Dir, "ready") })
	if err := s.Close(); err != nil || !exists(s.config.Dir, "saved") {
		t.Error("the server was cut short", err)
	}
	if !exists(s.config.Dir, "told") {
		t.Error("what it left running got no TERM")
	}
}
