package tracing

import (
	"compress/gzip"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	collectorpb "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// configured reads variables that are written as NAME=VALUE, with ~ for the exporter's prefix.
func configured(variables ...string) (c *collector, said string) {
	env := map[string]string{}
	for _, v := range variables {
		name, text, _ := strings.Cut(v, "=")
		env[strings.Replace(name, "~", anySignal, 1)] = text
	}
	c, err := configure(Options{Getenv: func(name string) string { return env[name] }, Warn: func(message string) { said += message }})
	if err != nil {
		said += err.Error()
	}
	return c, said
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSettings(t *testing.T) {
	const base, usual = "~ENDPOINT=http://127.0.0.1:1", "http://127.0.0.1:1/v1/traces 10s"
	for _, c := range []struct{ variables, want, said string }{
		{"~HEADERS=a=b ~PROTOCOL=grpc", "off", ""},
		{base, usual, ""},
		{base + "/otlp/ ~TRACES_ENDPOINT=", "http://127.0.0.1:1/otlp/v1/traces 10s", ""},
		{base + " ~TRACES_ENDPOINT=https://127.0.0.1:2/own/", "https://127.0.0.1:2/own/ 10s", ""},
		{"~ENDPOINT=127.0.0.1:1", "off", "OTEL_EXPORTER_OTLP_ENDPOINT is not a URL"},
		{base + " OTEL_SDK_DISABLED=TRUE", "off", ""},
		{base + " OTEL_SDK_DISABLED=1", usual, "OTEL_SDK_DISABLED is ignored"},
		{base + " OTEL_TRACES_EXPORTER=none", "off", ""},
		{base + " ~PROTOCOL=grpc", "off", "OTEL_EXPORTER_OTLP_PROTOCOL is grpc"},
		{base + " ~PROTOCOL=grpc ~TRACES_PROTOCOL=http/protobuf", usual, ""},
		{base + " ~PROTOCOL=http/json", usual, `supports http/protobuf, and not "http/json"`},
		{base + " ~COMPRESSION=zstd", usual, "supports none and gzip"},
		{base + " OTEL_TRACES_SAMPLER=traceidratio", usual, "OTEL_TRACES_SAMPLER is ignored"},
		{base + " ~TIMEOUT=1 ~TRACES_TIMEOUT=2500", "http://127.0.0.1:1/v1/traces 2.5s", ""},
		{base + " ~TIMEOUT=0", "http://127.0.0.1:1/v1/traces 0s", ""},
		{base + " ~TIMEOUT=-1", usual, "want a whole number of milliseconds"},
		{base + " ~HEADERS=a=b,sesame", usual, "OTEL_EXPORTER_OTLP_HEADERS is ignored: its entry 2"},
		{base + " OTEL_RESOURCE_ATTRIBUTES=a=%sesame", usual, "OTEL_RESOURCE_ATTRIBUTES is ignored: its entry 1"},
		{base + " ~CERTIFICATE=missing.pem", "off", "OTEL_EXPORTER_OTLP_CERTIFICATE: open missing.pem"},
		{base + " ~CERTIFICATE=settings.go", "off", "settings.go has no certificate"},
		{base + " ~CLIENT_KEY=settings.go", "off", "OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and OTEL_EXPORTER_OTLP_CLIENT_KEY"},
	} {
		collector, said := configured(strings.Fields(c.variables)...)
		got := "off"
		if collector != nil {
			got = fmt.Sprint(collector.url, " ", collector.client.Timeout)
		}
		if got != c.want || !strings.Contains(said, c.said) || c.said == "" && said != "" || strings.Contains(said, "sesame") {
			t.Errorf("%s: got %s and %q, want %s and %q", c.variables, got, said, c.want, c.said)
		}
	}
}

func TestARequestHasAllTheSettings(t *testing.T) {
	var got *http.Request
	var sent collectorpb.ExportTraceServiceRequest
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if unzipped, err := gzip.NewReader(r.Body); err == nil {
			body, _ := io.ReadAll(unzipped) // What is missing is missed below.
			got, _ = r, proto.Unmarshal(body, &sent)
		}
	}))
	server.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert}
	server.StartTLS()
	defer server.Close()
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	must(t, err)
	file := filepath.Join(t.TempDir(), "both.pem")
	must(t, os.WriteFile(file, append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600))

	c, said := configured("~TRACES_ENDPOINT="+server.URL, "~COMPRESSION=gzip", "~HEADERS=authorization = Basic%20a+b==, x-team=a%2Cb",
		"~CERTIFICATE="+file, "~CLIENT_CERTIFICATE="+file, "~CLIENT_KEY="+file,
		"OTEL_SERVICE_NAME=billing", "OTEL_RESOURCE_ATTRIBUTES=service.name=other,team=a%20b")
	if said != "" {
		t.Fatal(said)
	}
	must(t, c.export(context.Background(), []*tracepb.Span{{Name: "one"}}))
	have := []string{got.Method, got.URL.Path, sent.ResourceSpans[0].ScopeSpans[0].Spans[0].Name}
	for _, name := range []string{"Content-Type", "Content-Encoding", "Authorization", "X-Team"} {
		have = append(have, got.Header.Get(name))
	}
	for _, a := range sent.ResourceSpans[0].Resource.Attributes {
		have = append(have, a.Key+"="+a.Value.GetStringValue())
	}
	if text, want := strings.Join(have, "|"), "POST|/|one|application/x-protobuf|gzip|Basic a+b==|a,b|service.name=billing|team=a b"; text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}
