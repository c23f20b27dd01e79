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

func luaScript(w work) string {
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
