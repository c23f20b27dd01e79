//go:build unix

package llm

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

// startSteady serves Anthropic's OpenAPI spec as a mock that validates, and returns its URL.
func startSteady(t *testing.T) string {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Steady, the mock of Anthropic's spec, needs Node")
	}
	folder := os.Getenv("NEXUS_STEADY")
	if folder == "" {
		t.Skip("Steady, the mock of Anthropic's spec, is not installed: run .ci/steady FOLDER and set NEXUS_STEADY=FOLDER")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	_ = free.Close()

	host, port, _ := net.SplitHostPort(address)
	steady := exec.Command(filepath.Join(folder, "node_modules/.bin/steady"),
		"--host", host, "--port", port, "--quiet", filepath.Join(folder, "anthropic.json"))
	steady.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // Node starts the server as its child.
	output, _ := steady.StdoutPipe()
	steady.Stderr = steady.Stdout
	if err := steady.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-steady.Process.Pid, syscall.SIGKILL)
		_ = steady.Wait()
	})
	said := ""
	for lines := bufio.NewScanner(output); lines.Scan(); said += lines.Text() + "\n" {
		if strings.Contains(lines.Text(), address) {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return "http://" + address
		}
	}
	t.Fatalf("Steady did not start:\n%s", said)
	return ""
}

// violation returns what Steady finds wrong with a request. It may say so with a status of 200.
func violation(t *testing.T, steady string, r received) string {
	t.Helper()
	request, _ := http.NewRequest(http.MethodPost, steady+r.url, bytes.NewReader(encode(r.body)))
	request.Header = r.header
	response, err := httpClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	if found := response.Header.Get("X-Steady-Error-1-Message"); found != "" || response.StatusCode == http.StatusOK {
		return found
	}
	return response.Status
}

func TestRequestsFitAnthropicsSpec(t *testing.T) {
	steady := startSteady(t)
	// Steady makes up its replies, so ours are recorded and then shown to it.
	s := serve(t, model.Anthropic, messagesReply(thoughtful, "tool_use"),
		streamOf(messages.start, messages.delta("hi"), messages.end("end_turn")), messages.says("hi"))
	s.config.Model = "claude-sonnet-4-6"
	thought := s.reply(Request{}).Message
	s.reply(s.streaming())
	s.reply(untidy)
	s.reply(Request{Schema: sumSchema})
	s.config.ExtraBody = object{"thinking": object{"type": "adaptive"}, "output_config": object{"effort": "low"}}
	s.reply(Request{
		Messages: []model.Message{user("go"), journaled(t, thought), result("a", "1"), result("b", "")},
		Tools:    []model.Tool{{Name: "t", Params: sumSchema}},
		Schema:   sumSchema,
	})
	s.reply(withAttachments)
	s.reply(conversation(strings.Repeat("Be brief. ", 300)))
	for _, r := range s.seen() {
		if found := violation(t, steady, r); found != "" {
			t.Errorf("%s in %s", found, encode(r.body))
		}
	}

	s.config.ExtraBody = object{"max_tokens": "many"}
	s.reply(Request{})
	if violation(t, steady, s.last()) == "" {
		t.Error("Steady passes a request that is wrong, so it proves nothing")
	}
}
