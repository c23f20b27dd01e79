package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

const largestPage = 1000

// Runs has the methods with which a [runtime.Engine] looks at stored runs, for those of a server.
type Runs struct {
	client *Client
	ctx    context.Context
}

// Runs returns the server's, for as long as ctx lasts.
func (c *Client) Runs(ctx context.Context) Runs { return Runs{c, ctx} }

// exact gets a reply in the form of package wire.
func (r Runs) exact(path string, query url.Values, into any) error {
	body, err := r.client.fetch(r.ctx, Request{Method: http.MethodGet, Path: path, Query: query}, wire.MediaType)
	if err == nil && runtime.UnmarshalMessage(body, into) != nil {
		return r.client.unfit()
	}
	return err
}

// Result is [runtime.Engine.Result]. A name is taken among the runs that the token may see.
func (r Runs) Result(name string) (*plan.Result, error) {
	result, err := r.lookUp(name)
	if !errors.Is(err, runtime.ErrNoRun) {
		return result, err
	}
	id, err := r.search(name)
	if err != nil {
		return nil, err
	}
	return r.lookUp(id)
}

func (r Runs) lookUp(name string) (*plan.Result, error) {
	if strings.TrimSpace(name) == "" {
		return nil, runtime.ErrNoRun
	}
	var reply wire.Result
	if err := r.exact(Path("runs", name), nil, &reply); err != nil {
		return nil, err
	} else if reply.Result == nil {
		return nil, r.client.unfit()
	}
	return reply.Unwrap(), nil
}

// search looks among the latest runs for a name that the server does not take. That goes by all that it has
// stored, where the last run, or another with the same start, may be none of the caller's business.
func (r Runs) search(name string) (string, error) {
	runs, next, err := r.List(runtime.Filter{Limit: largestPage})
	if err != nil {
		return "", err
	}
	prefix := strings.ToLower(strings.TrimSpace(name))
	runs = slices.DeleteFunc(runs, func(run *plan.Result) bool {
		if prefix == "last" {
			return run.Parent != ""
		}
		return prefix == "" || !strings.HasPrefix(run.Run, prefix)
	})
	switch {
	case len(runs) > 0 && prefix == "last", len(runs) == 1 && next == "":
		return runs[0].Run, nil
	case len(runs) > 1:
		return "", fmt.Errorf("%w: %q is the start of both %s and %s", runtime.ErrNoRun, name, min(runs[0].Run, runs[1].Run), max(runs[0].Run, runs[1].Run))
	case len(runs) == 1:
		return "", fmt.Errorf("%w: %q is the start of %s, and of another", runtime.ErrNoRun, name, runs[0].Run)
	case prefix == "last":
		return "", fmt.Errorf("%w: there are none in %s", runtime.ErrNoRun, r.client.URL)
	}
	return "", fmt.Errorf("%w: %q is not in %s", runtime.ErrNoRun, name, r.client.URL)
}

// List is [runtime.Engine.List]. The filter's script is a name or a file's, as for [ScriptName].
func (r Runs) List(filter runtime.Filter) (results []*plan.Result, next string, err error) {
	if filter.Parent != "" {
		parent, err := r.Result(filter.Parent)
		if err != nil {
			return nil, "", err
		}
		filter.Parent = parent.Run
	}
	for next = filter.After; ; {
		size := largestPage
		if filter.Limit > 0 {
			size = min(size, filter.Limit-len(results))
		}
		var page wire.List
		if err := r.exact(Path("runs"), filterQuery(filter, next, size), &page); err != nil {
			return nil, "", err
		} else if slices.Contains(page.Runs, nil) {
			return nil, "", r.client.unfit()
		}
		if results, next = append(results, page.Runs...), page.Next; next == "" || filter.Limit > 0 && len(results) >= filter.Limit {
			return results, next, nil
		}
	}
}

func filterQuery(f runtime.Filter, after string, limit int) url.Values {
	if f.Script != "" {
		f.Script = ScriptName(f.Script)
	}
	return query(map[string]any{
		"status": string(f.Status), "script": f.Script, "since": f.Since, "until": f.Until, "trigger": f.Trigger, "parent": f.Parent,
		"search": f.Search, "attention": f.Attention, "after": after, "limit": limit,
	})
}

// query leaves out the parameters that have their zero values.
func query(parameters map[string]any) url.Values {
	values := url.Values{}
	for name, v := range parameters {
		if t, ok := v.(time.Time); ok && !t.IsZero() {
			values.Set(name, t.UTC().Format(time.RFC3339Nano))
		} else if !ok && v != "" && v != 0 && v != false {
			values.Set(name, fmt.Sprint(v))
		}
	}
	return values
}

// Logs is [runtime.Engine.Logs], for a run's whole id.
func (r Runs) Logs(run string, q plan.LogQuery) (page plan.LogPage, err error) {
	err = r.exact(Path("runs", run, "logs"), query(map[string]any{
		"step": q.Step, "item": q.Item, "attempt": q.Attempt, "llm": q.LLM, "after": q.After, "limit": q.Limit,
	}), &page)
	return page, err
}

type rollbackPreview struct {
	Undo     []work   `json:"undo"`
	Kept     []work   `json:"kept"`
	Warnings []string `json:"warnings"`
}

type work struct {
	Step  string `json:"step"`
	Item  int    `json:"item"`
	Child string `json:"child"`
}

func (r Runs) preview(run string) (p rollbackPreview, err error) {
	err = r.client.callInto(r.ctx, Request{Method: http.MethodGet, Path: Path("runs", run, "rollback")}, &p)
	return p, err
}

// PreviewRollback is [runtime.Engine.PreviewRollback], for a run's whole id.
func (r Runs) PreviewRollback(run string) (*runtime.RollbackPreview, error) {
	p, err := r.preview(run)
	if err != nil {
		return nil, err
	}
	undos := func(list []work) (undos []plan.Undo) {
		for _, w := range list {
			undos = append(undos, plan.Undo{Step: w.Step, Item: w.Item, Child: w.Child})
		}
		return undos
	}
	return &runtime.RollbackPreview{Run: run, Undo: undos(p.Undo), Kept: undos(p.Kept)}, nil
}

// RollbackWarnings returns what a person should know before they have a run rolled back.
func (r Runs) RollbackWarnings(of *plan.Result) ([]string, error) {
	p, err := r.preview(of.Run)
	return p.Warnings, err
}
