package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const modelScenarios = "testdata/models"

// The contexts are small, since the time to fill one grows with its square. A digit takes one token.
const (
	serversContext = 3072
	trainedContext = 4096
)

// cues are all that the model can say. A reply shows which words have reached it.
var cues = []cue{
	{"", []string{"Wear ", "your ", "coat."}},
	{"OPENING", []string{"I have read it all."}},
	{"FORECASTS", []string{"<call>", `{"name": "weather", "arguments": {"city": "Oslo"}}`, "</call>"}},
	{"SNOW", []string{`{"sky": "white"}`}},
	{"PONDER", []string{"<think>Let me see.", "</think>", "Who knows?"}},
	{"RIDDLES", []string{"<think>", "I have a HUNCH.", "</think><call>", `{"name": "riddle", "arguments": {}}</call>`}},
	{"HUNCH", []string{"I knew it."}},
	{"PLANNING", []string{`{"summary": "Look outside.", "risk": "low", "steps": ["look"]}`}},
}

// TestModelServers runs the real program against llama.cpp's server and Ollama, in each format that they speak.
// Their model is made here, so nothing is downloaded.
func TestModelServers(t *testing.T) {
	skipIfShort(t, "starts model servers")
	if racing() {
		t.Skip("the servers are not built with the race detector, and TestProviders runs our side with it")
	}
	const responses = "provider = \"openai\"\napi = \"responses\""
	t.Run("llama.cpp", func(t *testing.T) {
		address := startLlama(t)
		askIn(t, "chat", address, `provider = "openai-compatible"`, "enforces", "refuses")
		askIn(t, "responses", address, responses, "refuses")
		askIn(t, "messages", address, `provider = "anthropic"`, "refuses")
	})
	t.Run("ollama", func(t *testing.T) {
		address := startOllama(t)
		askIn(t, "chat", address, `provider = "ollama"`, "enforces", "checked")
		askIn(t, "responses", address, responses, "enforces")
		askIn(t, "messages", address, `provider = "anthropic"`)
		askIn(t, "native", address, `provider = "ollama"`, "enforces", "native")
	})
}

// askIn runs the scenarios with a role of these settings. The traits are the conditions that hold for them:
//
//	enforces  the server holds the model to a schema
//	refuses   it refuses a prompt that passes the context
//	checked   it is Ollama without context_tokens
//	native    it is Ollama with context_tokens
func askIn(t *testing.T, format, address, settings string, traits ...string) {
	t.Run(format, func(t *testing.T) {
		p, context := params(t), serversContext
		if slices.Contains(traits, "native") {
			context, settings = trainedContext, fmt.Sprint(settings, "\ncontext_tokens = ", trainedContext)
		}
		var picture bytes.Buffer
		check(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))))
		setUp := p.Setup
		p.Dir, p.Setup = modelScenarios, func(env *testscript.Env) error {
			env.Setenv("OPENAI_API_KEY", "none")
			env.Setenv("ANTHROPIC_API_KEY", "none")
			env.Setenv("CONTEXT", strconv.Itoa(context))
			write(t, env.WorkDir, "nexus.toml", fmt.Sprintf("[model.default]\nmodel = \"cued\"\nbase_url = \"http://%s\"\nmax_tokens = 200\n%s\n", address, settings))
			write(t, env.WorkDir, "sky.png", picture.String())
			return setUp(env)
		}
		p.Condition = func(trait string) (bool, error) { return slices.Contains(traits, trait), nil }
		testscript.Run(t, p)
	})
}

func startLlama(t *testing.T) (address string) {
	address, dir := freeAddress(t), modelFolder(t)
	host, port, _ := net.SplitHostPort(address)
	serveModel(t, "http://"+address+"/health", modelProgram(t, dir, "llama-server", "--model", "cued.gguf", "--offline", "--jinja",
		"--host", host, "--port", port, "--ctx-size", strconv.Itoa(serversContext), "--parallel", "1", "--threads", "1"))
	return address
}

func startOllama(t *testing.T) (address string) {
	address, dir := freeAddress(t), modelFolder(t)
	ollama := func(args ...string) *exec.Cmd {
		cmd := modelProgram(t, dir, "ollama", args...)
		cmd.Env = append(cmd.Env, "OLLAMA_HOST="+address, "OLLAMA_NO_CLOUD=1", "OLLAMA_FLASH_ATTENTION=1", fmt.Sprint("OLLAMA_CONTEXT_LENGTH=", serversContext))
		return cmd
	}
	serveModel(t, "http://"+address, ollama("serve"))
	write(t, dir, "Modelfile", read(modelScenarios, "Modelfile"))
	if output, err := ollama("create", "cued").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return address
}

func modelFolder(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "cued.gguf"), cuedModel(read(modelScenarios, "chat.jinja"), cues...), 0o600))
	return dir
}

// modelProgram has none of the user's settings or models.
func modelProgram(t *testing.T, dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), name, args...)
	if cmd.Err != nil && os.Getenv("CI") != "" {
		t.Fatal(cmd.Err)
	} else if cmd.Err != nil {
		t.Skip("this needs the program " + name + ", which conda-forge has")
	}
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "PATH=" + os.Getenv("PATH")}
	// On TERM, Ollama ends the process that runs its model.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, patience
	return cmd
}

// serveModel starts a server, which ends with the test, and waits until it answers at a URL.
func serveModel(t *testing.T, health string, server *exec.Cmd) {
	var log lockedBuffer
	server.Stdout, server.Stderr = &log, &log
	check(t, server.Start())
	ended := make(chan error, 1)
	go func() { ended <- server.Wait() }()
	t.Cleanup(func() {
		if <-ended; t.Failed() {
			lines := strings.Split(log.String(), "\n")
			t.Logf("the end of the server's log:\n%s", strings.Join(lines[max(0, len(lines)-50):], "\n"))
		}
	})
	healthy := func() bool {
		response, err := client.Get(health)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}
	if eventually(func() bool { return len(ended) > 0 || healthy() }); !healthy() {
		t.Fatal("the server does not come up")
	}
}
