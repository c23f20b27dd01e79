package tracing

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	commonpb "go.opentelemetry.io/proto/slim/otlp/common/v1"
	resourcepb "go.opentelemetry.io/proto/slim/otlp/resource/v1"

	"github.com/nexus/nexus/runtime/value"
)

const (
	anySignal, tracesOnly = "OTEL_EXPORTER_OTLP_", "OTEL_EXPORTER_OTLP_TRACES_"

	usualTimeout = 10 * time.Second
)

// configure returns the collector that the standard variables describe, or nil if they ask for none.
// As the specification has it, an empty variable is unset, and one that makes no sense is warned of and ignored.
func configure(o Options) (c *collector, err error) {
	endpoint := o.exporterVariable("ENDPOINT")
	if o.Getenv(endpoint) == "" || o.choice("OTEL_SDK_DISABLED", "false", "true") == "true" || o.choice("OTEL_TRACES_EXPORTER", "otlp", "none") == "none" {
		return nil, nil
	}
	if protocol := o.exporterVariable("PROTOCOL"); strings.EqualFold(o.Getenv(protocol), "grpc") {
		return nil, fmt.Errorf("%s is grpc, and nexus has only http/protobuf, which most collectors take on port 4318", protocol)
	}
	o.choice(o.exporterVariable("PROTOCOL"), "http/protobuf")
	o.choice("OTEL_TRACES_SAMPLER", "parentbased_always_on")

	c = &collector{gzip: o.choice(o.exporterVariable("COMPRESSION"), "none", "gzip") == "gzip", resource: o.resource()}
	if c.url, err = o.url(endpoint); err != nil {
		return nil, err
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute}
	if transport.TLSClientConfig, err = o.tls(); err != nil {
		return nil, err
	}
	// A redirect would turn the request into a GET, or take its keys elsewhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	c.header, c.client = o.header(c.gzip), http.Client{Transport: transport, Timeout: o.timeout(), CheckRedirect: stay}
	return c, nil
}

// exporterVariable returns the name of the variable that decides an option of the exporter.
func (o Options) exporterVariable(option string) string {
	if o.Getenv(tracesOnly+option) != "" {
		return tracesOnly + option
	}
	return anySignal + option
}

// choice returns one of the choices, of which the first is the default.
func (o Options) choice(variable string, choices ...string) string {
	given := cmp.Or(strings.ToLower(o.Getenv(variable)), choices[0])
	if !slices.Contains(choices, given) {
		o.Warn(fmt.Sprintf("%s is ignored: nexus supports %s, and not %q", variable, strings.Join(choices, " and "), given))
		return choices[0]
	}
	return given
}

func (o Options) url(variable string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(o.Getenv(variable)))
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("%s is not a URL that starts with http:// or https://", variable)
	}
	if strings.HasPrefix(variable, tracesOnly) {
		return u, nil
	}
	return u.JoinPath("v1", "traces"), nil
}

func (o Options) timeout() time.Duration {
	variable := o.exporterVariable("TIMEOUT")
	text := o.Getenv(variable)
	if milliseconds, err := strconv.ParseUint(text, 10, 31); err == nil {
		return time.Duration(milliseconds) * time.Millisecond
	} else if text != "" {
		o.Warn(fmt.Sprintf("%s is ignored: want a whole number of milliseconds, got %q", variable, text))
	}
	return usualTimeout
}

// pairs reads KEY=VALUE,KEY=VALUE. Its warning quotes nothing, since a value may be a secret.
func (o Options) pairs(variable string) map[string]string {
	pairs := map[string]string{}
	for number, pair := range strings.Split(o.Getenv(variable), ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		key, encoded, found := strings.Cut(pair, "=")
		text, err := url.PathUnescape(strings.TrimSpace(encoded))
		if key = strings.TrimSpace(key); key == "" || !found || err != nil {
			o.Warn(fmt.Sprintf("%s is ignored: its entry %d is not KEY=VALUE with a percent-encoded value", variable, number+1))
			return map[string]string{}
		}
		pairs[key] = text
	}
	return pairs
}

func (o Options) header(gzip bool) http.Header {
	header := http.Header{"User-Agent": {"nexus"}}
	for name, text := range o.pairs(o.exporterVariable("HEADERS")) {
		header.Set(name, text)
	}
	if header.Set("Content-Type", "application/x-protobuf"); gzip {
		header.Set("Content-Encoding", "gzip")
	}
	return header
}

func (o Options) resource() *resourcepb.Resource {
	attributes, resource := o.pairs("OTEL_RESOURCE_ATTRIBUTES"), new(resourcepb.Resource)
	attributes["service.name"] = cmp.Or(o.Getenv("OTEL_SERVICE_NAME"), attributes["service.name"], "nexus")
	for _, key := range slices.Sorted(maps.Keys(attributes)) {
		resource.Attributes = append(resource.Attributes, &commonpb.KeyValue{Key: value.Printable(key), Value: textValue(value.Printable(attributes[key]))})
	}
	return resource
}

func (o Options) tls() (*tls.Config, error) {
	config := new(tls.Config)
	if trusted := o.exporterVariable("CERTIFICATE"); o.Getenv(trusted) != "" {
		text, err := os.ReadFile(o.Getenv(trusted))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", trusted, err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(text) {
			return nil, fmt.Errorf("%s: %s has no certificate in PEM", trusted, o.Getenv(trusted))
		}
	}
	if own, key := o.exporterVariable("CLIENT_CERTIFICATE"), o.exporterVariable("CLIENT_KEY"); o.Getenv(own)+o.Getenv(key) != "" {
		pair, err := tls.LoadX509KeyPair(o.Getenv(own), o.Getenv(key))
		if err != nil {
			return nil, fmt.Errorf("%s and %s: %w", own, key, err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}
