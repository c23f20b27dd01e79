package std

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

const mostRedirects = 10

type httpSpec struct {
	URL       string         `key:"url,required"`
	Method    string         `key:"method"`
	Query     map[string]any `key:"query"`
	Headers   map[string]any `key:"headers"`
	Body      *string        `key:"body"`
	JSON      any            `key:"json"`
	Timeout   decode.Timeout `key:"timeout"`
	Check     bool           `key:"check"`
	Redirects bool           `key:"redirects"`
}

func httpRequest(c *Call) (any, error) {
	spec := httpSpec{Check: true, Redirects: true}
	given := c.Value(1)
	if address, ok := given.(string); ok {
		fields := map[string]any{"url": address}
		maps.Copy(fields, c.Object(2))
		given = fields
	} else if c.L.GetTop() > 1 {
		c.Want(2, "nothing after a table")
	}
	if err := decode.Table(given, &spec); err != nil {
		return nil, c.Fail(err)
	}
	if fields, _ := given.(map[string]any); spec.JSON == nil {
		if _, null := fields["json"]; null {
			spec.JSON = value.Null
		}
	}
	request, err := spec.request()
	if err != nil {
		return nil, c.Fail(err)
	}
	var response *http.Response
	var body string
	err = c.Wait(func(ctx context.Context) (err error) {
		ctx, cancel := value.Timeout(spec.Timeout).Start(ctx)
		defer cancel()
		response, body, err = c.send(request.WithContext(ctx), spec.Redirects) //nolint:bodyclose // send has read and closed it.
		return cmp.Or(context.Cause(ctx), err)
	})
	if err == nil && spec.Check && response.StatusCode >= http.StatusBadRequest {
		err = errors.New(strings.TrimSuffix(response.Status+": "+excerpt(c.Generation.Secrets.Text(body)), ": "))
	}
	if err != nil {
		// The query and the user are left out, as they often hold what should not be logged.
		place := url.URL{Scheme: request.URL.Scheme, Host: request.URL.Host, Path: request.URL.Path, RawPath: request.URL.RawPath}
		return nil, c.Fail(fmt.Errorf("%s %s: %w", request.Method, c.shownURL(spec.URL, place.String()), err))
	}
	return c.reply(response, body), nil
}

// shownURL returns the short form of an address, unless shortening would hide a secret from the mask.
func (c *Call) shownURL(whole, short string) string {
	if masked := c.Generation.Secrets.Text(whole); masked != whole {
		return masked
	}
	return short
}

func (spec *httpSpec) request() (*http.Request, error) {
	var body io.Reader
	header := http.Header{"User-Agent": {"nexus"}}
	switch {
	case spec.Body != nil && spec.JSON != nil:
		return nil, errors.New("give body or json, not both")
	case spec.Body != nil:
		body = strings.NewReader(*spec.Body)
	case spec.JSON != nil:
		data, err := encodeJSON(spec.JSON)
		if err != nil {
			return nil, decode.In("json", err)
		}
		body = bytes.NewReader(data)
		header.Set("Content-Type", "application/json")
	}
	if spec.Method == "" && body != nil {
		spec.Method = http.MethodPost
	}
	request, err := http.NewRequest(strings.ToUpper(spec.Method), strings.TrimSpace(spec.URL), body)
	if _, unparsed := errors.AsType[*url.Error](err); unparsed {
		// The parser's own message quotes pieces, and a piece of a secret is not masked.
		return nil, fmt.Errorf("url: %q is malformed; a special character in a password or a path must be escaped", spec.URL)
	} else if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "net/http: "))
	}
	if scheme := request.URL.Scheme; scheme != "http" && scheme != "https" {
		return nil, fmt.Errorf("url: want one that starts with http:// or https://, got %q", spec.URL)
	}
	query := url.Values{}
	for name, v := range spec.Query {
		query[name] = texts(v)
	}
	request.URL.RawQuery = strings.Trim(strings.ReplaceAll(request.URL.RawQuery, " ", "%20")+"&"+query.Encode(), "&")
	for name, v := range spec.Headers {
		header[http.CanonicalHeaderKey(name)] = texts(v)
	}
	request.Header, request.Host = header, cmp.Or(header.Get("Host"), request.Host)
	return request, nil
}

// texts reads a list as a name that is repeated, and null as one that is left out.
func texts(v any) (all []string) {
	list, ok := value.List(v)
	if !ok {
		list = []any{v}
	}
	for _, item := range list {
		if item != nil {
			all = append(all, value.Text(item))
		}
	}
	return all
}

func checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) > mostRedirects {
		return fmt.Errorf("more than %d redirects", mostRedirects)
	}
	// Any header may hold a key, and the address may too; net/http holds back only a few.
	if first := earlier[0].URL; next.URL.Host != first.Host || next.URL.Scheme != first.Scheme && first.Scheme == "https" {
		next.Header = http.Header{"User-Agent": next.Header["User-Agent"], "Content-Type": next.Header["Content-Type"]}
	}
	return nil
}

func (lib *Library) send(request *http.Request, follow bool) (*http.Response, string, error) {
	client := http.Client{Transport: lib.Generation.World(), CheckRedirect: checkRedirect}
	if !follow {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	response, err := client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, "", failure.Err
	} else if err != nil {
		return nil, "", err
	}
	defer func() { _ = response.Body.Close() }()
	var body strings.Builder
	if _, err = io.Copy(&body, io.LimitReader(response.Body, value.MaxSize+1)); err == nil && body.Len() > value.MaxSize {
		err = fmt.Errorf("the reply is over the limit of %d MiB", value.MaxSize>>20)
	}
	return response, body.String(), err
}

func excerpt(body string) string {
	const most = 300
	if len(body) > most {
		body = strings.ToValidUTF8(body[:most], "") + "…"
	}
	return strings.Join(strings.Fields(body), " ")
}

func (c *Call) reply(response *http.Response, body string) *lua.LTable {
	fields := map[string]any{}
	for name, values := range response.Header {
		fields[strings.ToLower(name)] = strings.Join(values, ", ")
	}
	if cookies := response.Header["Set-Cookie"]; cookies != nil {
		fields["set-cookie"] = strings.Join(cookies, "\n") // A cookie may hold a comma.
	}
	headers := c.Table(c.L, fields)
	headers.Metatable = c.Set(c.L, c.L.CreateTable(0, 1), "headers", map[string]Func{"__index": func(c *Call) (any, error) {
		return fields[strings.ToLower(c.L.Get(2).String())], nil
	}})
	reply := c.Table(c.L, map[string]any{"status": float64(response.StatusCode), "headers": headers, "body": body})

	start := strings.TrimLeft(body, " \t\r\n\uFEFF")
	declared := strings.Contains(strings.ToLower(response.Header.Get("Content-Type")), "json")
	if start == "" || !declared && start[0] != '{' && start[0] != '[' {
		return reply
	}
	parsed, err := vm.Compute(c.L, len(body), func() (any, error) { return format.JSON(body) })
	if err == nil {
		reply.RawSetString("json", c.ToLua(c.L, value.OrNull(parsed)))
	} else if declared {
		// The body may still be of use, so only reading json fails.
		reply.Metatable = c.L.SetFuncs(c.L.CreateTable(0, 1), map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
			if L.Get(2) == lua.LString("json") {
				vm.Raise(L, fmt.Errorf("the reply's body is %w", err))
			}
			return 0
		}})
	}
	return reply
}
