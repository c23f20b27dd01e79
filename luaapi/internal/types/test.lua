---@meta nexus.test
-- The types of require("nexus.test").

---@class (exact) nexus.TestLoad
---@field config? string Instead of the nexus.toml beside the script.
---@field use? table<string, table<string, any>> Plugins' options, which go over the configuration's.
---@field env? table<string, string> For nexus.secret and os.getenv.
---@field planners? string|string[] Files of further planners, as with --planner.
---@field now? string The time at which the test's clock starts, in RFC 3339.

---One outcome of a run. It has one of tool, command, question, model, signal, cancel and halted.
---@class (exact) nexus.TestEntry
---@field child? string The child steps that lead to its run, as in "deploy[2]/pay".
---@field step? string
---@field undo? string The step whose compensation it is of.
---@field item? integer
---@field tool? string
---@field command? string|any[]
---@field args? table<string, any>
---@field cwd? string
---@field stdin? any
---@field output? any
---@field error? string
---@field failure? "permanent"|"uncertain"|"withheld"|"stopped" Without it, an error may be retried.
---@field question? string
---@field approved? boolean
---@field values? table<string, any>
---@field reason? string
---@field by? string
---@field person? nexus.TestPerson
---@field model? "step"|"plan"|"synthesis"
---@field agent? string
---@field reply? nexus.TestReply
---@field usage? table<string, number>
---@field signal? string
---@field value? any
---@field planning? true The call is a planner's, and has no step.
---@field cancel? true
---@field halted? true The step was about to begin when the run halted.
---@field times? integer It happens so often in a row.
---@field repeats? boolean It also answers all later tries.

---@class nexus.TestCommand
---@field command string
---@field env table<string, string> What is added to the environment.
---@field cwd string
---@field stdin? string

---@class nexus.TestRequest
---@field method string
---@field url string
---@field headers table<string, string> By their names in lower case.
---@field body? string
---@field json? any

---@alias nexus.TestOutput string|{ stdout?: string, stderr?: string, code?: integer }
---@alias nexus.TestResponse { status?: integer, headers?: table<string, string>, body?: string, json?: any }
---@alias nexus.TestReply string|{ content?: string, json?: any, tool_calls?: table[], usage?: table }
---@alias nexus.TestAnswer boolean|{ approved: boolean, reason?: string, by?: string }
---@alias nexus.TestValues table<string, any>|false
---@alias nexus.TestPerson string|{ name: string, groups?: string|string[] }

---@class nexus.TestPlan
---@field ids string[]
---@field steps nexus.PlannedStep[]
---@field planner string
---@field summary? string
---@field risk? string
---@field sequential boolean
---@field approved? false
---@field reason? string
---@field done? true
---@field answer? string
---@field more? true
---@field meta? table<string, any>

---@class nexus.TestReplan
---@field failed { id: string, error?: string } The steps before it have completed.
---@field attempt? integer
---@field more? boolean Whether the failed plan wanted another round.

---@class nexus.TestPlanOptions
---@field replan? nexus.TestReplan
---@field round? integer
---@field outputs? table<string, any> What the completed steps gave, by context key.
---@field steps? (string|table)[] The plan before; by default, the goal's first.

---@class nexus.TestCall
---@field tool string
---@field step? string
---@field args table<string, any>
---@field command? string|any[]
---@field origin "step"|"model"|"compensation"|"call"
---@field attempt integer
---@field output? any
---@field error? string

---@class nexus.TestSignal
---@field name string
---@field value? any
---@field all boolean
---@field kept boolean Nobody was waiting for it.

---@alias nexus.Fault "fails"|"lost"|"crash"|"cancel"|"reject"|"expires"|"reordered"

---@class (exact) nexus.DrillOptions
---@field faults? nexus.Fault|nexus.Fault[] All of them by default.
---@field depth? integer How many faults one trial may have; 2 by default.
---@field cleanup? boolean Whether compensations and finally steps have faults too.
---@field max_trials? integer 2,000 by default.

---@class nexus.Test
---@field faults string[] Those of a drill's current trial, such as "ship:lost".
local t = {} -- luacheck: ignore (it only carries the types)

---Says which script to load, and how. Paths are relative to the test's file.
---@param path? string
---@param options? nexus.TestLoad
function t.load(path, options) end

---Replaces the function of a tool, of "step:ID" or of "undo:ID".
---@param name string
---@param output? nexus.Run|any
function t.tool(name, output) end

---Replaces the commands that match. The latest match wins.
---@param glob string
---@param reply? nexus.TestOutput|fun(command: nexus.TestCommand): nexus.TestOutput?
function t.command(glob, reply) end

---Replaces the requests whose "METHOD URL", or URL, matches.
---@param glob string
---@param reply? nexus.TestResponse|fun(request: nexus.TestRequest): nexus.TestResponse?
function t.http(glob, reply) end

---Lets the commands and requests that match really happen.
---@param glob string
---@param ... string
function t.allow(glob, ...) end

---Scripts the replies of every model.
---@param replies nexus.TestReply[]|fun(request: nexus.Event): nexus.TestReply
function t.model(replies) end

---Scripts a person's answers.
---@param answers boolean|nexus.TestAnswer[]|fun(request: nexus.Event): nexus.TestAnswer?
---@param person? nexus.TestPerson|fun(request: nexus.Event): nexus.TestPerson? Who answers, as with a named token.
function t.approve(answers, person) end

---Scripts a person's replies to `ask` steps. False refuses, and a function's nil leaves the question open.
---@param values nexus.TestValues|nexus.TestValues[]|fun(request: nexus.Event): nexus.TestValues?
---@param person? nexus.TestPerson|fun(request: nexus.Event): nexus.TestPerson? Who replies, as with a named token.
function t.reply(values, person) end

---Sends a signal, now or when `after` has passed on the test's clock.
---@param name string|number
---@param value? any
---@param options? { after?: nexus.Duration }
function t.signal(name, value, options) end

---Holds a lock as the run `test`, until `duration` has passed on the test's clock or the result is called.
---@param name string|number
---@param options? { slots?: integer, duration?: nexus.Duration }
---@return fun() release
function t.lock(name, options) end

---Gives the run these outcomes in this order, and fails the test if it asks for others or leaves some out.
---@param entries nexus.TestEntry[]
function t.replay(entries) end

---Returns the plan for a goal, and raises if there is none.
---@param goal? string
---@param context? nexus.Context
---@param options? nexus.TestPlanOptions These make it a replan or a later round.
---@return nexus.TestPlan
function t.plan(goal, context, options) end

---Runs a goal, or calls the script's nexus.main and returns what that does.
---@param goal? string
---@param context? nexus.Context
---@param options? { by?: string } Who starts the run, for `not_starter` and `started_by`.
---@return nexus.Result|any
function t.run(goal, context, options) end

---Shows the script's observers an event that a server would publish.
---@param name "trigger.skipped"|"run.attention"|"script.reloaded"
---@param fields? table<string, any>
function t.emit(name, fields) end

---Returns what a webhook makes of a request, or nil if it ignores it. It starts and sends nothing.
---@param name string
---@param payload? any
---@param request? { headers?: table<string, string>, query?: table<string, string> }
---@return { goal?: string, context?: nexus.Context, signal?: string, value?: any, key?: string }?
function t.webhook(name, payload, request) end

---Returns the attempts at tools so far, in order.
---@param glob? string
---@return nexus.TestCall[]
function t.calls(glob) end

---Returns the events so far, in order.
---@param glob? string
---@return nexus.Event[]
function t.events(glob) end

---Returns the signals that the script has sent so far, in order.
---@param glob? string
---@return nexus.TestSignal[]
function t.signals(glob) end

---Wants two values to be equal at every depth.
---@param got any
---@param want any
---@param why? string
function t.equal(got, want, why) end

---Wants `want` to be a part of `got`. Strings in tables must be equal, but for an `error`.
---@param got any
---@param want any
---@param why? string
function t.like(got, want, why) end

---Wants a function to raise an error that holds the text.
---@param fn function
---@param text? string
function t.raises(fn, text) end

---A call of it declares a test.
---@class nexus.TestModule
---@overload fun(name: string, body: fun(t: nexus.Test))
local test = {}

---Declares a test that is run again for every fault at every point, and must pass each time.
---@param name string
---@param options nexus.DrillOptions
---@param body fun(t: nexus.Test)
---@overload fun(name: string, body: fun(t: nexus.Test))
function test.drill(name, options, body) end

return test
