package luaapi_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

// TestModules runs each Lua test of the standard modules, whose top level raises if one is wrong.
func TestModules(t *testing.T) {
	t.Setenv("SERVER", serve(t))
	t.Setenv("OTHER", serve(t))
	files, _ := filepath.Glob("testdata/*_test.lua")
	if len(files) == 0 {
		t.Fatal("there are no tests")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { load(t, file) })
	}
}

func load(t testing.TB, path string) *luaapi.Script {
	t.Helper()
	script, err := luaapi.Load(t.Context(), path, luaapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = script.Close() })
	return script
}

func serve(t *testing.T) string {
	mux := http.NewServeMux()
	answer := func(w http.ResponseWriter, body string) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, body)
	}
	mux.HandleFunc("/echo", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		answer(w, value.Text(map[string]any{"method": r.Method, "query": r.URL.RawQuery, "key": r.Header.Get("X-Key"), "body": string(body)}))
	})
	mux.HandleFunc("/go", func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.FormValue("to"), http.StatusFound) })
	mux.HandleFunc("/broken", func(w http.ResponseWriter, _ *http.Request) { answer(w, "{") })
	mux.HandleFunc("/silent", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	mux.HandleFunc("/endless", func(w http.ResponseWriter, _ *http.Request) {
		for err, chunk := error(nil), make([]byte, 1<<16); err == nil; {
			_, err = w.Write(chunk)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}
