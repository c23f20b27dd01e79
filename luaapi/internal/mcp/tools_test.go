package mcp

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func TestListsEveryPage(t *testing.T) {
	eachTransport(t, func(t *testing.T, s *Server) {
		tools, err := s.Tools(t.Context())
		if err != nil || len(tools) != 10 {
			t.Fatalf("got %d tools, and %v", len(tools), err)
		}
		const schema = `{"properties":{"id":{"type":"integer"}},"type":"object"}`
		wantText(t, tools[1].Data(), `{"description":"Returns its arguments.","name":"it.echo","params":`+schema+`,"read_only":false,"returns":`+schema+`}`)
	})
}

func TestGlobsChooseTools(t *testing.T) {
	s := overStdio(t, table{"tools": []any{"e*", "it.pid"}, "read_only": []any{"it.e?v", "pid", "it*"}})
	tools, err := s.Tools(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	readOnly := table{}
	for _, found := range tools {
		readOnly[found.Name] = found.ReadOnly
	}
	wantText(t, readOnly, `{"it.echo":false,"it.env":true,"it.pid":true}`)
}

func TestCalls(t *testing.T) {
	eachTransport(t, func(t *testing.T, s *Server) {
		wantText(t, mustCall(t, s, "echo", table{"id": value.BigInt("9007199254740993")}), `{"id":9007199254740993}`)
		for name, want := range map[string]string{"fail": "no such row", "refuse": "the MCP server it refused the call: not today"} {
			_, err := s.call(t.Context(), name, nil)
			if wantError(t, err, want); errors.Is(err, tool.ErrUncertain) {
				t.Errorf("the answer of %s counts as uncertain", name)
			}
		}
	})
}

func TestOutputIsBounded(t *testing.T) {
	if testing.Short() {
		t.Skip("it moves many megabytes")
	}
	if _, err := overStdio(t, table{}).call(t.Context(), "huge", nil); !errors.Is(err, value.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingReachesTheServer(t *testing.T) {
	eachTransport(t, func(t *testing.T, s *Server) {
		_, err := s.call(cancelledAt(t, s, "waiting"), "wait", nil)
		if !errors.Is(err, context.Canceled) || !errors.Is(err, tool.ErrUncertain) {
			t.Errorf("got %v", err)
		}
		if !eventually(func() bool { return exists(s.config.Dir, "cancelled") }) {
			t.Error("the server goes on")
		}
		first := s.current
		if mustCall(t, s, "pid", nil); s.current != first {
			t.Error("a sound connection was dropped:", first.failure())
		}
	})
}

func TestSlowCallOutlastsPings(t *testing.T) {
	eachTransport(t, func(t *testing.T, s *Server) {
		s.patience.interval = time.Millisecond
		go func() {
			<-cancelledAt(t, s, "waiting").Done()
			if c, err := s.connection(t.Context()); err != nil || broken(c.ping(time.Minute)) {
				t.Error("a ping broke the connection", err)
			}
			_ = os.WriteFile(filepath.Join(s.config.Dir, "go"), nil, 0o600)
		}()
		wantText(t, mustCall(t, s, "wait", nil), "done")
	})
}

func TestResults(t *testing.T) {
	const image = `{"type":"image","mimeType":"image/png","data":"AAAAAA=="}`
	for raw, want := range map[string]string{
		`{"content":[]}`: "null",
		`{"content":[{"type":"text","text":"a"},` + image + `,{"type":"smell"}]}`: "a\n[image, image/png, 4 bytes]\n[smell]",
		`{"content":[{"type":"resource","resource":{"uri":"x:1","text":"b"}}]}`:   "[resource, x:1]\nb",
		`{"content":[` + image + `],"structuredContent":[1]}`:                     "left out [image, image/png, 4 bytes]: [1]",
		`{"isError":true,"structuredContent":{"code":7}}`:                         `error {"code":7}`,
		`{"structuredContent":{"a":1,"a":"\ud83d"}}`:                              `{"a":"�"}`,
		`{"isError":true}`:                "error the tool failed, and gave no reason",
		`{"resultType":"input_required"}`: "error the server asks for more input, which nexus cannot give",
		`{}`:                              "error its output: the result has no content",
	} {
		got := ""
		if output, err := outputOf([]byte(raw), func(part string) { got += "left out " + part + ": " }); err != nil {
			got += "error " + err.Error()
		} else {
			got += value.Text(output)
		}
		wantText(t, got, want)
	}
}

func TestAwkwardSchemasStayUsable(t *testing.T) {
	for given, want := range map[string]string{
		`{"$schema":"http://json-schema.org/draft-04/schema#","type":"object"}`:                                                      `{"type":"object"}`,
		`{"properties":{"a":{"type":"string","pattern":"(?!x)"},"b":{"minimum":1},"c":{"$ref":"#/gone"},"d":null},"required":["a"]}`: `{"properties":{"a":{"type":"string"},"b":{"minimum":1},"c":{},"d":{}},"required":["a"],"type":"object"}`,
		`{"required":[1]}`: `{"properties":{},"type":"object"}`,
	} {
		schema, err := value.Decode([]byte(given))
		if err != nil {
			t.Fatal(err)
		}
		params := paramsOf(schema)
		wantText(t, params.Schema(), want)
		if _, err := params.Check("argument", table{"a": "y"}); err != nil {
			t.Error(err)
		}
	}
}

func TestOfficialFilesystemServer(t *testing.T) {
	const program = "mcp-server-filesystem"
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program + " is not on the PATH; `.ci/mcp FOLDER` installs it in FOLDER/bin")
	}
	s := open(t, table{"command": []any{program, "."}})
	tools, err := s.Tools(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]*tool.Tool{}
	for _, found := range tools {
		byName[found.Name] = found
	}
	run := func(name string, args table) (any, error) {
		args, err := byName[name].Params.Check("argument", args)
		if err != nil {
			return nil, err
		}
		return byName[name].Run(t.Context(), &tool.Call{Args: args})
	}
	if _, err := run("it.write_file", table{"path": "note", "content": "héllo"}); err != nil || !exists(s.config.Dir, "note") {
		t.Fatal("there is no file:", err)
	}
	output, err := run("it.read_text_file", table{"path": "note"})
	if wantText(t, output, `{"content":"héllo"}`); err != nil {
		t.Error(err)
	}
	_, err = run("it.read_text_file", table{"path": "absent"})
	wantError(t, err, "ENOENT")
	_, err = run("it.read_text_file", table{})
	wantError(t, err, `missing argument "path"`)
}
