package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

const maxBody = 8 << 20

// traced returns the context for the run that a request starts. Several traceparents join to a malformed one.
func traced(r *http.Request) context.Context {
	return runtime.WithTraceParent(r.Context(), strings.Join(r.Header.Values("Traceparent"), ","))
}

func readBody(r *http.Request) (body []byte, err error) {
	if r.ContentLength <= maxBody {
		body, err = io.ReadAll(r.Body)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over || r.ContentLength > maxBody {
		return nil, failf(http.StatusRequestEntityTooLarge, "the body is over the limit of %d MiB", maxBody>>20)
	} else if err != nil {
		return nil, failf(http.StatusBadRequest, "the body could not be read: %w", err)
	}
	return body, nil
}

// decode reads a body as JSON, whatever type it claims: curl -d calls it a form. An empty one is nil.
func decode(body []byte) (v any, err error) {
	body, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), body)
	if err == nil && len(bytes.TrimSpace(body)) > 0 {
		v, err = value.Decode(body)
	}
	if err != nil {
		return nil, failf(http.StatusBadRequest, "the body: %w", err)
	}
	return v, nil
}

// fields is a request's body, checked.
type fields map[string]any

func readFields(r *http.Request, types map[string]string) (fields, error) {
	object, err := readObject(r)
	if err != nil {
		return nil, err
	}
	return checkFields(object, types)
}

func readObject(r *http.Request) (map[string]any, error) {
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	v, err := decode(body)
	if err != nil {
		return nil, err
	}
	object, ok := v.(map[string]any)
	if !ok && v != nil {
		return nil, failf(http.StatusBadRequest, "the body: want an object, got %s", value.Describe(v))
	}
	return object, nil
}

// checkFields takes the fields' types as a tool's params are written. All may be left out.
func checkFields(object map[string]any, types map[string]string) (fields, error) {
	described := map[string]tool.Param{}
	for name, kind := range types {
		described[name] = tool.Param{Type: kind + "?"}
	}
	params, err := tool.NewParams(described)
	if err != nil {
		return nil, err
	}
	if object, err = params.Check("field", object); err != nil {
		return nil, failure{http.StatusBadRequest, err}
	}
	return object, nil
}

// takeOthers removes the fields that have no type from the object, and returns them.
func takeOthers(object map[string]any, types map[string]string) map[string]any {
	others := map[string]any{}
	for name, v := range object {
		if types[name] == "" {
			others[name] = v
			delete(object, name)
		}
	}
	return others
}

func (f fields) text(name string) string {
	text, _ := f[name].(string)
	return text
}

func (f fields) texts(name string) (texts []string) {
	list, _ := f[name].([]any)
	for _, item := range list {
		texts = append(texts, item.(string))
	}
	return texts
}

// checkQuery refuses a parameter that is not among the known, since a misspelt filter would list too much.
func checkQuery(r *http.Request, known ...string) error {
	for _, name := range slices.Sorted(maps.Keys(r.URL.Query())) {
		if !slices.Contains(known, name) {
			return failf(http.StatusBadRequest, "unknown parameter %q%s", name, spell.Hint(name, slices.Values(known)))
		}
	}
	return nil
}

// readFilters is checkQuery for a list. A filter such as "100%", if it were left out, would list too much too.
func readFilters(r *http.Request, known ...string) (url.Values, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, failf(http.StatusBadRequest, "the query: %w; write %% as %%25, and ; as %%3B", err)
	}
	return query, checkQuery(r, known...)
}

func wantsWait(r *http.Request) (bool, error) { return queryFlag(r, "wait") }

// queryFlag reads a boolean parameter, which is true if it has no value.
func queryFlag(r *http.Request, name string) (bool, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return r.URL.Query().Has(name), nil
	}
	set, err := strconv.ParseBool(text)
	if err != nil {
		return false, failf(http.StatusBadRequest, "%s: want true or false, got %q", name, text)
	}
	return set, nil
}

// readLimit reads the size of a page.
func readLimit(r *http.Request, usual int) (int, error) {
	text := r.URL.Query().Get("limit")
	if text == "" {
		return usual, nil
	}
	limit, err := strconv.Atoi(text)
	if err != nil || limit < 1 || limit > largestPage {
		return 0, failf(http.StatusBadRequest, "limit: want a whole number from 1 to %d, got %q", largestPage, text)
	}
	return limit, nil
}
