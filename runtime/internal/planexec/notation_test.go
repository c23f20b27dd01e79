package planexec_test

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

var wordPattern = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|\S)+`)

// words are what is left to read of a line of a transcript.
type words struct {
	t    tester
	rest []string
}

func split(t tester, line string) *words { return &words{t, wordPattern.FindAllString(line, -1)} }

// next returns "" at the end of the line.
func (w *words) next() (word string) {
	if len(w.rest) > 0 {
		word, w.rest = w.rest[0], w.rest[1:]
	}
	return word
}

// options reads the rest of the line, as NAME or NAME=VALUE, into the variables of those names.
// A map takes NAME.KEY=VALUE.
func (w *words) options(into map[string]any) {
	for word := w.next(); word != ""; word = w.next() {
		name, text, _ := strings.Cut(word, "=")
		name, key, _ := strings.Cut(name, ".")
		var err error
		switch v := into[name].(type) {
		case *bool:
			*v = true
		case *int:
			*v, err = strconv.Atoi(text)
		case *float64:
			*v, err = strconv.ParseFloat(text, 64)
		case *time.Duration:
			*v, err = time.ParseDuration(text)
		case *string:
			*v = value.Text(literal(text))
		case *[]string:
			*v = strings.Split(text, ",")
		case *any:
			*v = literal(text)
		case *map[string]any:
			if *v == nil {
				*v = map[string]any{}
			}
			(*v)[key] = literal(text)
		default:
			w.t.Fatalf("unknown option %q", word)
		}
		if err != nil {
			w.t.Fatalf("option %q: %v", word, err)
		}
	}
}

// literal reads JSON, a binding ($path or $path?default), a function (name()) or a bare word.
func literal(text string) any {
	if binding, ok := strings.CutPrefix(text, "$"); ok {
		path, fallback, hasDefault := strings.Cut(binding, "?")
		return &plan.From{Path: path, Default: literal(fallback), HasDefault: hasDefault}
	}
	if function, ok := strings.CutSuffix(text, "()"); ok {
		return plan.Predicate(function)
	}
	if v, err := value.Decode([]byte(text)); err == nil || text == "" {
		return v
	}
	return text
}

// step reads a step as the plan check would leave it, so a binding implies no dependency here.
func (w *words) step() *plan.Step {
	s := &plan.Step{ID: w.next(), Action: plan.Action{Tool: "do"}}
	retry, undoRetry := plan.Retry{Multiplier: 2, MaxDelay: time.Minute}, plan.Retry{}
	var question plan.Question
	var undo, undoIdempotent, byModel bool
	var sh, undoSh, ask any
	var await plan.Await
	var poll plan.Poll
	var bare, halt bool
	var tolerance plan.Tolerance
	var child plan.Child
	var lock, hold plan.Lock
	var deciders plan.Deciders
	w.options(map[string]any{
		"tool": &s.Tool, "sh": &sh, "in": &s.Inputs, "output": &s.Output, "needs": &s.DependsOn, "after": &s.After,
		"when": &s.When, "each": &s.Each, "parallel": &s.Parallel, "keep_going": &s.KeepGoing,
		"optional": &s.Optional, "timeout": &s.Timeout, "approve": &question.Text, "expires": &question.Timeout,
		"retry": &retry.Attempts, "delay": &retry.Delay, "max_delay": &retry.MaxDelay, "jitter": &retry.Jitter,
		"undo": &undo, "undo_sh": &undoSh, "undo_retry": &undoRetry.Attempts, "compensate_failed": &s.CompensateFailed,
		"idempotent": &s.Idempotent, "undo_idempotent": &undoIdempotent, "model": &byModel,
		"sleep": &await.Sleep, "signal": &await.Signal, "ask": &ask, "bare": &bare,
		"poll": &poll.Every, "poll_timeout": &poll.Timeout, "unless": &s.Unless,
		"max_failures": &tolerance.Count, "failures": &s.Failures, "halt": &halt,
		"child": &child.Goal, "lock": &lock.Name, "hold": &hold.Name, "lock_timeout": &lock.Timeout, "again": &s.Again,
		"deciders": &deciders.By, "not_starter": &deciders.NotStarter,
	})
	question.Deciders = only(deciders.By != nil || deciders.NotStarter, &deciders)
	if child.Goal != nil {
		s.Tool, s.Child = "", &child
	}
	if hold.Timeout = lock.Timeout; hold.Name != nil {
		await.Hold = &hold
	} else if lock.Name != nil {
		s.Lock = &lock
	}
	if sh != nil {
		s.Tool, s.Sh = "", &plan.Command{Argv: []any{"do", sh}}
	}
	if byModel {
		s.Tool, s.Model = "", &plan.ModelTask{Instructions: "Go."}
	}
	if ask != nil {
		await.Ask = &plan.Ask{Deciders: question.Deciders, Question: ask, Returns: map[string]any{"n": "number"}}
	}
	if bare || await != (plan.Await{}) {
		s.Tool, s.Await = "", &await
	}
	if tolerance.Count > 0 {
		s.MaxFailures = &tolerance
	}
	if poll.Every > 0 {
		s.Poll = &poll
	}
	if retry.Attempts > 0 {
		s.Retry = &retry
	}
	if question.Text != nil {
		s.Approve = &question
	}
	if undo {
		s.Compensate = &plan.Action{Tool: "undo", Retry: &undoRetry, Idempotent: undoIdempotent, Halt: halt}
	} else if undoSh != nil {
		s.Compensate = &plan.Action{Sh: &plan.Command{Argv: []any{"undo", undoSh}}}
	}
	if s.Each != nil && s.Inputs == nil {
		s.Inputs = map[string]any{plan.Item: &plan.From{Path: plan.Item}}
	}
	return s
}
