package client

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
)

// parseAddress returns a server's URL in the form that paths are added to. An error repeats no part that may be secret.
func parseAddress(address string) (string, error) {
	address = strings.TrimSpace(address)
	switch {
	case strings.Contains(address, "@"):
		return "", errors.New("the URL may not have a user or a password in it; the token goes in NEXUS_TOKEN")
	case strings.ContainsAny(address, "?#"):
		return "", errors.New("the URL may not have a part after ? or #; the token goes in NEXUS_TOKEN")
	case !strings.Contains(address, "://"):
		return "", fmt.Errorf("%q has no scheme; put https:// or http:// before it", address)
	}
	u, err := url.Parse(address)
	switch {
	case err != nil:
		return "", fmt.Errorf("%q is no URL: %w", address, errors.Unwrap(err))
	case u.Scheme != "http" && u.Scheme != "https":
		return "", fmt.Errorf("want a URL that starts with https:// or http://; got %q", address)
	case u.Hostname() == "":
		return "", fmt.Errorf("%q names no host", address)
	}
	return strings.TrimRight(u.String(), "/"), nil
}

// Exposed reports whether requests leave this machine with no encryption.
func (c *Client) Exposed() bool {
	u, _ := url.Parse(c.URL) // New has checked it.
	ip, _ := netip.ParseAddr(u.Hostname())
	return u.Scheme == "http" && !ip.IsLoopback() && !strings.EqualFold(u.Hostname(), "localhost")
}

// ScriptName returns the name under which a server has a script, which may be given as its file.
func ScriptName(script string) string { return strings.TrimSuffix(filepath.Base(script), ".lua") }
