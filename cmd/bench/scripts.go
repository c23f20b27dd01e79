package main

import (
	"fmt"
	"strings"
)

const luaSteps = `for i = 1, %d do
  nexus.step("s" .. i, { %s })
end
`

const luaMain = `nexus.main(function()
  local handles, completed = {}, 0
  for i = 1, %d do
    handles[i] = nexus.start("bench")
  end
  for _, handle in ipairs(handles) do
    local result = handle:wait()
    assert(result.status == "completed", result.error)
    for _, step in ipairs(result.steps) do
      completed = completed + (step.status == "completed" and 1 or 0)
    end
  end
  return completed
end)
`

// luaRally has two runs, each of which waits for the other's signal and then sends its own.
const luaRally = `nexus.planner("rally", {
  plan = function(intent)
    local steps, mine, theirs = {}, intent.goal, intent.goal == "ping" and "pong" or "ping"
    for i = 1, %d do
      steps[#steps + 1] = { id = "wait" .. i, signal = mine }
      steps[#steps + 1] = { id = "send" .. i, tool = "send", inputs = { name = theirs } }
    end
    return steps
  end,
})
nexus.tool("send", { params = { name = "string" }, run = function(args) nexus.signal(args.name) end })
nexus.main(function()
  local handles, sent = { nexus.start("ping"), nexus.start("pong") }, 0
  nexus.signal("ping")
  for _, handle in ipairs(handles) do
    local result = handle:wait()
    assert(result.status == "completed", result.error)
    sent = sent + #result.steps / 2
  end
  return sent
end)
`

// These define a function that does some work, and says whether it got the right answer.
const (
	luaCalls = `local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
local function right() return fib(27) == 196418 end
`
	luaArithmetic = `local function right()
  local sum = 0
  for i = 1, 1000000 do sum = sum + i * 2 - i / 2 end
  return sum == 750000750000
end
`
)

const luaRepeat = `local count = 0
for _ = 1, %d do count = count + (right() and 1 or 0) end
print(count)
`

func luaScript(w work) string {
	if w.lua != "" {
		return w.lua + fmt.Sprintf(luaRepeat, w.steps)
	} else if w.rally {
		return fmt.Sprintf(luaRally, w.steps)
	}
	fields := "run = function() return 1 end"
	if w.command != "" {
		fields = fmt.Sprintf("sh = %q", w.command)
	}
	if !w.fanOut {
		fields += `, depends_on = i > 1 and "s" .. (i - 1) or nil`
	}
	script := fmt.Sprintf(luaSteps, w.steps, fields)
	if w.parallel > 0 {
		script += fmt.Sprintf("nexus.use(\"agent.planexec\", { max_parallel = %d })\n", w.parallel)
	}
	if w.runs > 1 {
		script += fmt.Sprintf(luaMain, w.runs)
	}
	return script
}

func makefile(w work) string {
	targets, goals := targetsOf(w)
	var text strings.Builder
	fmt.Fprintf(&text, ".PHONY: all\nall: %s\n", strings.Join(goals, " "))
	for _, t := range targets {
		fmt.Fprintf(&text, ".PHONY: %s\n%[1]s: %s\n\t%s\n", t.name, t.needs, w.commandOrTrue())
	}
	return text.String()
}

func taskfile(w work) string {
	targets, goals := targetsOf(w)
	var text strings.Builder
	fmt.Fprintf(&text, "version: \"3\"\ntasks:\n  default: {deps: [%s]}\n", strings.Join(goals, ", "))
	for _, t := range targets {
		fmt.Fprintf(&text, "  %s: {deps: [%s], cmds: [%q]}\n", t.name, t.needs, w.commandOrTrue())
	}
	return text.String()
}

type target struct{ name, needs string }

// targetsOf gives a target for every step of every run, and the names of those that no other needs.
func targetsOf(w work) (targets []target, goals []string) {
	for run := range w.runs {
		needs := ""
		for step := range w.steps {
			name := fmt.Sprintf("r%ds%d", run, step)
			targets = append(targets, target{name, needs})
			if w.fanOut || step == w.steps-1 {
				goals = append(goals, name)
			} else {
				needs = name
			}
		}
	}
	return targets, goals
}
