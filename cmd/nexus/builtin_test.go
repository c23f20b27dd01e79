package main

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() { commands["website"] = takes(1, website) }

// website serves on the loopback until the scenario ends, and sets the variable NAME to its port.
// Each request adds a line to the file "requests". A query's status and to become the reply's
// status and Location.
func website(ts *testscript.TestScript, args []string) {
	name := args[0]
	requests, err := os.OpenFile(ts.MkAbs("requests"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	ts.Check(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		line := fmt.Sprintln(name, r.Method, r.URL.Path, r.Header.Get("X-Key"), string(body))
		_, _ = fmt.Fprintln(requests, strings.Join(strings.Fields(line), " "))
		status := http.StatusOK
		if to := r.URL.Query().Get("to"); to != "" {
			w.Header().Set("Location", to)
			status = http.StatusFound
		}
		asked, _ := strconv.Atoi(r.URL.Query().Get("status"))
		w.WriteHeader(cmp.Or(asked, status))
		_, _ = io.WriteString(w, "page of "+name)
	}))
	ts.Defer(func() {
		server.Close()
		_ = requests.Close()
	})
	ts.Setenv(name, strconv.Itoa(server.Listener.Addr().(*net.TCPAddr).Port))
}
