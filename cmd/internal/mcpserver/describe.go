package mcpserver

import (
	"fmt"
	"path/filepath"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/value"
)

// This file has all that an agent is told about the server.

func (s *server) instructions() string {
	script, _ := filepath.Abs(s.Script) // Without a working folder, check says so.
	return fmt.Sprintf(`This server runs %[1]s, a nexus script. nexus is an automation runtime: a Lua script declares steps, tools, planners and gates, and a run plans a goal, gets approval, carries out the steps, and undoes them if it fails.

Edit the script with your own tools. Every call reads the files as they are then. After an edit, call check, then test, then plan to see what a goal would do, and only then run. If a run fails, its result has the step, the error and the end of its output, and logs has the rest.

The manual is in the program. In a shell, "%[2]s docs" lists its pages, and "%[2]s docs PAGE" prints one: tutorial, scripts (steps, tools, gates), modules (commands, HTTP, files), testing, and cli (the fields of a result). "%[2]s list %[3]s" shows the script's steps and inputs.

You cannot approve or reply. A run with a question comes back with the status "waiting", and with "commands" for a person. Show them the question and the commands. Do not run those yourself, and do not remove a gate or an approval to get past one. Call show to learn what they have decided.

A result's "notes" say what to do next, and how earlier calls have ended.`, script, s.Program, term.ShellWord(script))
}

type properties = map[string]*jsonschema.Schema

func tool(name, title, description string, hints mcp.ToolAnnotations, arguments properties, required ...string) *mcp.Tool {
	hints.Title = title
	schema := &jsonschema.Schema{Type: "object", Properties: arguments, Required: required, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
	return &mcp.Tool{Name: name, Title: title, Description: description, Annotations: &hints, InputSchema: schema}
}

// looksUp is the hints of a tool that only reads stored runs.
func looksUp() mcp.ToolAnnotations {
	return mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)}
}

// loads is those of one that runs no step. It is not read-only, since a script's top level can do anything.
func loads() mcp.ToolAnnotations {
	return mcp.ToolAnnotations{IdempotentHint: true, DestructiveHint: new(false), OpenWorldHint: new(true)}
}

func acts() mcp.ToolAnnotations {
	return mcp.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(true)}
}

func property(kind, description string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: kind, Description: description}
}

func count(most float64, description string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "integer", Description: description, Minimum: new(1.0), Maximum: &most}
}

func runProperty() *jsonschema.Schema {
	return property("string", `The run's id, the start of that, or "last".`)
}

func waitProperty(usual string) *jsonschema.Schema {
	return &jsonschema.Schema{
		Type: "number", Minimum: new(0.0), Maximum: new(3600.0),
		Description: "The most seconds to wait before replying with how the run stands (" + usual + " by default). Keep it under your own time limit for a call.",
	}
}

func withIntent(more properties) properties {
	more["goal"] = property("string", "What to do, in the words that the script's steps and planners match. Leave it out if the script needs none.")
	more["context"] = property("object", `The run's inputs by name, such as {"env": "staging", "replicas": 3}.`)
	return more
}

func checkTool() *mcp.Tool {
	return tool("check", "Check the script",
		`Load the script as it is now, and report every mistake that can be found without a goal. Call this after each edit. `+
			`"problems" lists errors and warnings with their file, line and message. The script's top level runs, but no step does.`,
		loads(), properties{})
}

func testTool() *mcp.Tool {
	return tool("test", "Run the script's tests",
		`Run the *_test.lua files in and below the script's folder. Models and time are faked, as are commands and HTTP unless a test allows them. Files are real. No run is stored. `+
			`Gives the counts, each test with its "failures", and in "errors" the files that do not load.`,
		loads(), properties{
			"path":   property("string", "Only this file or folder, from the script's folder."),
			"filter": property("string", "Only the tests whose names hold this text."),
		})
}

func planTool() *mcp.Tool {
	return tool("plan", "Preview a plan",
		"Show the steps that run would carry out for a goal, and run none of them. The script's planners do run, and may call a model.",
		loads(), withIntent(properties{"explain": property("boolean", "Also say which planners passed and which steps matched.")}))
}

func runTool() *mcp.Tool {
	return tool("run", "Run a goal",
		`Plan a goal and carry it out for real, under the script's gates. A run that fails is rolled back. Each call starts a new run. `+
			`Look at "status": "completed"; "failed", "rejected" or "cancelled", with an "error"; "running" if it takes longer than wait, so call show; `+
			`or "waiting", for a time, a signal or a person. You cannot approve or reply: give the person the "commands" of the result.`,
		acts(), withIntent(properties{"wait": waitProperty(fmt.Sprint(usualWait.Seconds()))}))
}

func showTool() *mcp.Tool {
	return tool("show", "Show a run",
		"Give a run's result as it stands: its status, steps, outputs, errors, rollback, and what it waits for. "+
			"With wait, reply once it has ended or waits for a person.",
		looksUp(), properties{"run": runProperty(), "wait": waitProperty("0")}, "run")
}

func logsTool() *mcp.Tool {
	return tool("logs", "Read a run's log",
		`Give what a run's steps have printed and logged, oldest first and a page at a time. If the result has "next", pass that as after to read on.`,
		looksUp(), properties{
			"run":     runProperty(),
			"step":    property("string", "Only the step with this id."),
			"item":    count(1e9, "Only this item of a step with each, from 1."),
			"attempt": count(1e9, "Only this attempt, from 1."),
			"llm":     property("boolean", "Add the requests to models, and their replies."),
			"after":   property("string", `The "next" of an earlier call that had the same other arguments.`),
			"tail":    count(mostEntries, "Only the last so many entries."),
		}, "run")
}

func runsTool() *mcp.Tool {
	return tool("runs", "List runs", "List the script's runs, newest first and without their steps.",
		looksUp(), properties{
			"status":    {Type: "string", Enum: value.Strings(listing.Statuses()), Description: "Only those with this status."},
			"attention": property("boolean", "Only those that need a person."),
			"since":     property("string", `Only those that have started since a time, such as "12h" or "2026-03-01 14:30".`),
			"search":    property("string", "Only those with this text in their goal, inputs, step ids or errors."),
			"parent":    property("string", "Only those that this run has started."),
			"limit":     count(mostRuns, fmt.Sprintf("The most runs to list (%d by default).", usualRuns)),
		})
}

func cancelTool() *mcp.Tool {
	return tool("cancel", "Cancel a run",
		`Stop a run that is running, waiting, interrupted or failed, and undo the steps that it has completed. Gives its result. `+
			`If undoing needs approval, that has the status "waiting", and "commands" for a person.`,
		acts(), properties{
			"run": runProperty(), "reason": property("string", "Why, for the run's record."), "wait": waitProperty(fmt.Sprint(usualWait.Seconds())),
		}, "run")
}
