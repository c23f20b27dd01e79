package rewrite

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Compile parses, rewrites and compiles source, with the given functions for its operators.
// An error is a *parse.Error or a *lua.CompileError.
func Compile(name, source string, operators map[Operator]*lua.LFunction) (*lua.FunctionProto, error) {
	if err := checkNesting(source); err != nil {
		return nil, err
	}
	chunk, err := parse.Parse(strings.NewReader(source), name)
	if err != nil {
		return nil, err
	}
	var w walker
	if chunk = w.block(chunk, nil); w.err != nil {
		return nil, w.err
	}
	proto, err := lua.Compile(chunk, name)
	if refusal, ok := errors.AsType[*lua.CompileError](err); ok {
		refusal.Line = w.sites.resolve(refusal.Line).line
	}
	if err != nil {
		return nil, err
	}
	link(proto, w.sites, operators)
	return proto, nil
}

// link replaces the stand-ins for lines and for operators.
func link(proto *lua.FunctionProto, sites sites, operators map[Operator]*lua.LFunction) {
	sites.restoreLines(proto)
	for i, constant := range proto.Constants {
		if text, ok := constant.(lua.LString); ok && operators[Operator(text)] != nil {
			proto.Constants[i] = operators[Operator(text)]
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		link(inner, sites, operators)
	}
}
