package mcpserver

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

func TestBadLinesEndNoSession(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	ended := make(chan error)
	go func() { ended <- Serve(t.Context(), in, out, Options{Script: "main.lua", Notice: func(string) {}}) }()
	read := bufio.NewReader(replies)
	for _, exchange := range [][2]string{
		{"hello", `"code":-32700`},
		{`{"id": 1}`, `"code":-32600`},
		{`[]`, `"code":-32600`},
		{`[1]`, `"code":-32600`},
		{`[{"jsonrpc": "2.0", "method": "a"}, {"jsonrpc": "2.0", "method": "b"}, {"jsonrpc": "2.0", "id": 6, "method": "ping"}]`, `"id":6,"result"`},
		{`"` + strings.Repeat("x", longestLine) + `"`, "over the limit of 8 MiB"},
		{"\r\n\uFEFF" + `{"jsonrpc": "2.0", "id": 7, "method": "ping"}` + "\r", `"id":7,"result"`},
	} {
		if _, err := io.WriteString(requests, exchange[0]+"\n"); err != nil {
			t.Fatal(err)
		}
		if reply, err := read.ReadString('\n'); !strings.Contains(reply, exchange[1]) {
			t.Errorf("%.40s: got %q and %v, want %s", exchange[0], reply, err, exchange[1])
		}
	}
	if _ = requests.Close(); <-ended != nil {
		t.Error("the end of stdin is taken for an error")
	}
}
