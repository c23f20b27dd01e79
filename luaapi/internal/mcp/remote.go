package mcp

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/secret"
)

const (
	versionHeader = "Mcp-Protocol-Version"
	sessionHeader = "Mcp-Session-Id"
)

// remote is a server that speaks streamable HTTP.
type remote struct {
	sdk.StreamableClientTransport
	home    *url.URL
	headers map[string]string
	secrets *secret.Set
	version *atomic.Value
	network *http.Transport
}

func newRemote(c *connection, config Config, secrets *secret.Set) (link, error) {
	headers, err := config.Headers.expand(secrets)
	if err != nil {
		return nil, err
	}
	r := &remote{home: config.URL.URL, headers: headers, secrets: secrets, version: &c.version}
	r.network = &http.Transport{Proxy: http.ProxyFromEnvironment}
	r.StreamableClientTransport = sdk.StreamableClientTransport{
		Endpoint: r.home.String(), HTTPClient: &http.Client{Transport: r}, MaxEventSize: maxMessage, DisableStandaloneSSE: true,
	}
	return r, nil
}

// RoundTrip adds the headers. It goes to no other host, where the session's id and the arguments
// would be as much out of place as they.
func (r *remote) RoundTrip(request *http.Request) (*http.Response, error) {
	if to := request.URL; to.Scheme != r.home.Scheme || !strings.EqualFold(to.Host, r.home.Host) {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, fmt.Errorf("it redirects to %s://%s; if you trust that host, make it the url", to.Scheme, to.Host)
	}
	request = request.Clone(request.Context())
	for name, text := range r.headers {
		request.Header.Set(name, text)
	}
	if version, agreed := r.version.Load().(string); agreed && request.Header.Get(versionHeader) == "" {
		request.Header.Set(versionHeader, version)
	}
	response, err := r.network.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK || !strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		response.Body = http.MaxBytesReader(nil, response.Body, maxMessage) // The SDK bounds only events.
	}
	if rejected := rejectionOf(request, response, r.secrets); rejected != nil {
		return nil, rejected // The SDK would end the whole connection, or keep a session that is gone.
	}
	return response, nil
}

func (r *remote) finish() string {
	r.network.CloseIdleConnections()
	return ""
}
