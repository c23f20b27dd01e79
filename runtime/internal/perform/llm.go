package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/llm"
	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// shortestKey is the least length of a provider's key that is masked. A shorter one is a local
// server's stand-in, such as "none", and would spoil ordinary text.
const shortestKey = 20

// The purposes of a model call.
const (
	forStep      = "step"
	forSynthesis = "synthesis"
	forPlan      = "plan"
	forFunction  = "call"
)

// exchange is one call to a model. The gates may change its messages and its tools.
type exchange struct {
	model.Request
	turns       []model.Message // They follow the messages, and are copied only for those who read them.
	id, purpose string
	agent       string // The sub-agent whose turn it is, if any.
	iteration   int
	callable    bool // The tools are for calling, and not only described.
}

// allMessages returns a function that makes a new list of the messages and turns as they are now.
func (x *exchange) allMessages() func() []model.Message {
	messages, turns := x.Messages, x.turns
	return func() []model.Message { return slices.Concat(messages, turns) }
}

// fields returns those of llm.request. The messages are asked for only if somebody reads them.
func (x *exchange) fields(ctx context.Context, messages func() []model.Message) map[string]any {
	s := scopeOf(ctx)
	fields := map[string]any{"id": x.id, "purpose": x.purpose, "agent": x.agent, "role": x.Role, "iteration": float64(x.iteration), "schema": x.Schema}
	if s.call != nil {
		place := s.call.Fields()
		fields["step"], fields["index"], fields["undoing"] = place["step"], place["index"], place["undoing"]
	}
	value.Fields(fields)
	fields["messages"] = bus.Later(sync.OnceValue(func() any { return append([]any{}, value.ListOf(messages(), model.Message.Data)...) }))
	fields["tools"] = append([]any{}, value.ListOf(x.Tools, model.Tool.Data)...)
	fields["usage"] = s.run.usage().Data()
	return fields
}

// exchange is the one path to a model: through the gates, to whoever answers, or else to the provider.
func (p *Performer) exchange(ctx context.Context, x *exchange) (reply llm.Reply, err error) {
	x.id, x.Role = NewID(), cmp.Or(x.Role, p.Models.ExecutionRole)
	if ctx, err = p.attach(ctx, x); err != nil {
		return reply, err
	}
	if ctx, err = p.screenRequest(ctx, x); err != nil {
		return reply, tool.Mark(fmt.Errorf("the model request was %w", err), tool.ErrPermanent)
	}
	sent := *x
	if !x.callable && x.Tools != nil {
		sent.Messages, sent.Tools = describeTools(x.Messages, x.Tools), nil
	}
	sent.Tools, sent.Schema = secret.Mask(p.Secrets, sent.Tools), secret.Mask(p.Secrets, sent.Schema)
	unmasked := sent.allMessages()
	messages := sync.OnceValue(func() []model.Message { return p.forPrompt(unmasked()) })
	fields := sent.fields(ctx, messages)
	p.logOf(ctx).request(&sent, x.Tools)
	p.Emit(ctx, bus.LLMRequest, fields)

	var stream func(string)
	if x.purpose == forSynthesis {
		masked := p.Secrets.Writer(writerFunc(func(text []byte) {
			p.Emit(ctx, bus.LLMStreamChunk, map[string]any{"id": x.id, "content": string(text)})
		}))
		stream = func(text string) { _, _ = io.WriteString(masked, text) }
		defer func() {
			_ = masked.Flush()
			p.Emit(ctx, bus.LLMStreamEnd, value.Fields(map[string]any{"id": x.id, "usage": reply.Usage.Data(), "error": p.message(err)}))
		}()
	}
	answer, by, err := p.Bus.Request(ctx, newEvent(ctx, bus.LLMRequest, fields, nil))
	if answer == nil && err == nil {
		sent.Messages, sent.turns = messages(), nil
		reply, err = p.callProviders(ctx, &sent, stream)
	} else if reply, err = p.scripted(answer, err, &sent); err != nil {
		err = fmt.Errorf("the answer of %s to llm.request: %w", by, err)
	} else if stream != nil {
		stream(reply.Message.Content)
	}
	if err == nil {
		p.logOf(ctx).reply(reply.Message)
		p.Emit(ctx, bus.LLMResponse, value.Fields(map[string]any{
			"id": x.id, "step": fields["step"], "agent": x.agent, "purpose": x.purpose, "content": reply.Message.Content,
			"tool_calls": value.ListOf(reply.Message.ToolCalls, model.ToolCall.Data), "usage": reply.Usage.Data(),
		}))
	}
	return reply, err
}

// screenRequest returns the context for the handlers, which knows the attachments that the gates have left.
func (p *Performer) screenRequest(ctx context.Context, x *exchange) (context.Context, error) {
	if !p.gated(bus.BeforeLLMRequest) {
		return ctx, nil
	}
	fields := x.fields(ctx, x.allMessages())
	if name := p.unpriced(x.Role); name != "" {
		fields["unpriced"] = name
	}
	questions, err := p.gate(ctx, bus.BeforeLLMRequest, fields, nil)
	if err != nil {
		return ctx, err
	}
	if questions != nil {
		return ctx, errors.New("vetoed, as a gate can ask about tool calls and plans, but not about a model request")
	}
	if _, unread := fields["messages"].(bus.Later); !unread {
		x.turns = nil
		if x.Messages, err = model.MessagesFrom(fields["messages"]); err == nil {
			ctx, err = p.attach(ctx, x)
		}
	}
	if err == nil {
		x.Tools, err = model.ToolsFrom(fields["tools"])
	}
	if err != nil {
		return ctx, fmt.Errorf("vetoed, as a gate left it invalid: %w", err)
	}
	return ctx, nil
}

// forPrompt masks the secrets in messages, in place, and then cuts the tools' results.
func (p *Performer) forPrompt(messages []model.Message) []model.Message {
	for i, m := range messages {
		m.Content, m.ToolCalls = value.Printable(p.Secrets.Text(m.Content)), secret.Mask(p.Secrets, m.ToolCalls)
		if m.Role == model.ToolRole {
			m.Content = model.Cut(m.Content, longestResult)
		}
		m.Attachments = p.attachmentsForPrompt(m.Attachments)
		messages[i] = m
	}
	return messages
}

// scripted reads the reply of a handler that has answered in a model's place.
func (p *Performer) scripted(answer any, err error, x *exchange) (reply llm.Reply, _ error) {
	if err == nil {
		reply.Message, reply.Usage, err = model.ReplyFrom(answer)
		reply.Usage = p.priced(x.Role, reply.Usage)
	}
	if err == nil {
		_, err = llm.CutThinking(&reply.Message)
	}
	if err == nil && strings.TrimSpace(reply.Message.Content) == "" && reply.Message.ToolCalls == nil {
		err = errors.New("it is empty")
	}
	for i := range reply.Message.ToolCalls {
		call := &reply.Message.ToolCalls[i]
		call.ID = cmp.Or(call.ID, fmt.Sprintf("call_%d_%d", x.iteration, i+1))
	}
	return reply, err
}

// callProviders asks the role's model and, for as long as they fail, its fallbacks.
func (p *Performer) callProviders(ctx context.Context, x *exchange, stream func(string)) (llm.Reply, error) {
	request := llm.Request{Messages: x.Messages, Tools: x.Tools, Schema: inOrder(schemas.Unmarked(x.Schema))}
	streamed := false
	if stream != nil {
		request.Stream = func(text string) { streamed = true; stream(text) }
	}
	request.Retrying = func(err error, wait time.Duration) {
		p.Log(ctx, "warn", fmt.Sprintf("%v; trying again in %s", err, value.FormatDuration(wait.Round(time.Millisecond))))
	}
	request.LeftOut = func(err error, names []string) {
		p.Log(ctx, "warn", fmt.Sprintf("%v; asking again without %s", err, strings.Join(names, ", ")))
	}
	var spent model.Usage
	chain, failure := p.chain(x.Role)
	for i, config := range chain {
		reply, err := p.callProvider(ctx, x, config, request)
		if spent = spent.Plus(reply.Usage); err == nil || ctx.Err() != nil || i == len(chain)-1 {
			reply.Usage = spent
			return reply, err
		}
		p.Log(ctx, "warn", fmt.Sprintf("%v; falling back on the role %q", err, config.Fallback))
		if streamed {
			request.Stream = nil // Another model would not go on from where this one broke off.
		}
	}
	return llm.Reply{}, failure
}

// MaskKeys has the keys of all the roles, and the secrets in their headers, masked, whether or not a run comes to use them.
func (p *Performer) MaskKeys() {
	for _, config := range p.Models.Roles {
		if variable, key := llm.Key(config); len(key) >= shortestKey {
			p.Secrets.Add(variable, key)
		}
		for variable, text := range llm.HeaderSecrets(config) {
			p.Secrets.Add(variable, text)
		}
	}
}

// chain returns a role's model and its fallbacks.
func (p *Performer) chain(role string) (chain []model.Config, err error) {
	for asked, seen := role, map[string]bool{}; role != ""; role = chain[len(chain)-1].Fallback {
		if _, own := p.Models.Roles[role]; !own {
			role = model.DefaultRole
		}
		config, known := p.Models.Roles[role]
		if !known && chain == nil {
			err := fmt.Errorf("no model has the role %q: give --model PROVIDER/NAME, set NEXUS_MODEL, or add [model.%[1]s] or [model.default] to nexus.toml", asked)
			return nil, tool.Mark(tool.Mark(err, model.ErrNotConfigured), tool.ErrPermanent)
		}
		if !known || seen[role] {
			break
		}
		seen[role], chain = true, append(chain, config)
	}
	return chain, nil
}

// checkRole returns what has to be set before a role can be used, unless a handler may answer for it.
func (p *Performer) checkRole(role string) error {
	if p.Bus.Has(bus.Answer, bus.LLMRequest) {
		return nil
	}
	chain, err := p.chain(cmp.Or(role, p.Models.ExecutionRole))
	if err != nil || slices.ContainsFunc(chain, func(c model.Config) bool { return llm.Check(c) == nil }) {
		return err
	}
	return llm.Check(chain[0])
}
