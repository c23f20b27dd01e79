package script

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

// functions are the members of the nexus table that need the script. The others are package std's.
func (s *Script) functions() map[string]std.Func {
	return map[string]std.Func{
		// These declare something under a name: nexus.step(name, table).
		"tool":         s.named("tool", s.declareTool),
		"step":         s.named("step", s.declareStep),
		"finally":      s.named("finally", s.declareFinally),
		"retry_policy": s.named("retry_policy", s.declarePolicy),
		"planner":      s.named("planner", s.declarePlanner),
		"gate":         s.named("gate", s.declareGate),
		"trigger":      s.named("trigger", s.declareTrigger),

		// These also belong at the top level, but read their own arguments.
		"inputs":  s.declaring("inputs", s.declareInputs),
		"on":      s.declaring("on", s.declareObserver),
		"answer":  s.declaring("answer", s.declareAnswerer),
		"main":    s.declaring("main", s.declareMain),
		"use":     s.use,
		"options": s.pluginOptions,

		// These may be called at any time.
		"from":       from,
		"text":       text,
		"veto":       veto,
		"ask":        ask,
		"pass":       pass,
		"fail":       fail,
		"glob":       glob,
		"run":        s.run,
		"start":      s.start,
		"signal":     s.signal,
		"store":      s.store,
		"call":       s.call,
		"emit":       s.emit,
		"llm":        s.llm,
		"attach":     s.attach,
		"quote":      s.quote,
		"declared":   s.declared,
		"previewing": s.previewing,
	}
}

// Bind makes the nexus table. It must come before any Lua runs.
func (s *Script) Bind(L *lua.LState) {
	s.lib.Converter = convert.New(L)
	nexus := L.NewTable()
	s.lib.Open(L, nexus)
	s.lib.Set(L, nexus, "nexus", s.functions())
	s.lib.Set(L, L.GetGlobal("os").(*lua.LTable), "os", map[string]std.Func{"exit": s.exit})
	nexus.RawSetString("dir", lua.LString(s.files.Dir()))
	std.HintAtUnknownFields(L, "nexus", nexus, vm.Raise)
	L.SetGlobal("nexus", nexus)
	L.SetField(L.GetField(L.GetGlobal("package"), "loaded"), "nexus", nexus)
	L.GetField(L.GetGlobal("package"), "loaders").(*lua.LTable).Append(L.NewFunction(searchBuiltIns))
}
