---@meta nexus
-- The types of the nexus table, for editors and for lua-language-server.

---A string such as "250ms", "10s" or "30d", or a number of seconds.
---@alias nexus.Duration string|number
---A duration, or false for no limit.
---@alias nexus.Timeout nexus.Duration|false
---@alias nexus.Names string|string[]
---@alias nexus.Approval "always"|"auto"|"never"
---@alias nexus.Context table<string, any>

---A value that is looked up when its step starts.
---@class nexus.Binding

---@class (exact) nexus.Param
---@field type string string, integer, number, boolean, date, time, object or any; then [] for a list, ? if optional
---@field description? string
---@field enum? any[]
---@field default? any
---@field min? number|string The least number, length of a string or a list, or duration of an option.
---@field max? number|string The greatest, likewise.
---@field pattern? string A regular expression (RE2) that must match somewhere in a string, or in each of a list.

---@alias nexus.Params table<string, string|nexus.Param>

---@class (exact) nexus.RetryPolicy
---@field attempts? integer Calls in all: 3.
---@field delay? nexus.Duration 200ms.
---@field multiplier? number 2.
---@field max_delay? nexus.Duration 10s.
---@field jitter? number 0.25.

---A policy's name, a policy, or a number of attempts.
---@alias nexus.Retry string|nexus.RetryPolicy|integer|boolean

---@class nexus.Ctx
---@field run string
---@field step string
---@field attempt integer From 1.
---@field key string An idempotency key: the same for every attempt at the same work.
---@field goal string
---@field context nexus.Context
---@field output any In a compensation: the step's output.
---@field uncertain? boolean In a compensation: the work may or may not have happened.
---@field step_key? string In a compensation: the key that the work was done with.
---@field result nexus.Result In a finally step: how the run ended.

---Returns the output. Fails by raising, or by returning nil and a reason.
---@alias nexus.Run fun(args: table<string, any>, ctx: nexus.Ctx): any, string?

---@class (exact) nexus.Action
---@field tool? string
---@field run? nexus.Run
---@field sh? string|(string|number|nexus.Binding)[] A script, for its #! line or else the shell, or an argument list.
---@field shell? "sh"|"bash" Both stop at the first error, and bash also at one within a pipeline.
---@field cwd? string|nexus.Binding
---@field stdin? string|nexus.Binding The command's standard input.
---@field kill_after? string|number The time from TERM to KILL when one of its commands is stopped.
---@field retry? nexus.Retry
---@field timeout? nexus.Timeout Of each attempt.
---@field idempotent? boolean It is safe to repeat.
---@field read_only? boolean It changes nothing.
---@field log? boolean If it is false, nothing that it prints or logs is stored, nor what its compensation does.

---@class (exact) nexus.Undo: nexus.Action
---@field halt? boolean If it fails, the compensations after it wait until the run is resumed.

---@alias nexus.Compensation string|nexus.Run|nexus.Undo|false

---A tool has one of run, instructions and ask.
---@class (exact) nexus.Tool
---@field run? nexus.Run
---@field instructions? string Makes it a sub-agent: a model works out the output in a conversation of its own.
---@field tools? nexus.Names The sub-agent's; by default all but itself and the compensations.
---@field model_role? string The sub-agent's.
---@field ask? nexus.Ask Makes it a question for a person. Bindings in the question are of the arguments.
---@field description? string
---@field params? nexus.Params
---@field schema? table A JSON Schema, instead of params.
---@field returns? nexus.Params|table That of a sub-agent is checked, and may be a JSON Schema.
---@field read_only? boolean It changes nothing. If it is false, and not left out, a preview does not call the tool.
---@field idempotent? boolean It is safe to repeat.
---@field timeout? nexus.Timeout
---@field retry? nexus.Retry
---@field compensate? nexus.Compensation
---@field meta? table<string, any> Free data, for planners to read.

---Who may answer a question. With either field, that takes a named token with the role approve.
---@class (exact) nexus.Deciders
---@field by? string|string[] Only these names or groups may.
---@field not_starter? boolean Whoever has started the run may not.

---@class (exact) nexus.GateQuestion: nexus.Deciders
---@field question? string

---@class (exact) nexus.Question: nexus.Deciders
---@field question? string|nexus.Binding
---@field timeout? nexus.Timeout

---A question that a person answers with values.
---@class (exact) nexus.Ask: nexus.Deciders
---@field question string|nexus.Binding
---@field returns nexus.Params The fields of the reply.
---@field timeout? nexus.Timeout Past it, the step fails.

---@class (exact) nexus.Poll
---@field every nexus.Duration From the end of one try to the next.
---@field timeout? nexus.Timeout From the first try. Past it, the step fails.

---@class (exact) nexus.Lock
---@field name string|number|nexus.Binding
---@field slots? integer How many may hold it at a time: 1.
---@field timeout? nexus.Timeout Of the wait for it. Past it, the step fails.

---@class (exact) nexus.Step: nexus.Action
---@field parse? "json"|"lines" How to read what sh prints.
---@field instructions? string Makes it a model step.
---@field tools? nexus.Names What a model step may call.
---@field model_role? string
---@field returns? nexus.Params The checked output of a model step.
---@field attachments? nexus.Attachments Images and PDFs for a model step to look at.
---@field sleep? nexus.Duration|nexus.Binding Waits for a duration, or until an RFC 3339 time.
---@field signal? string|number|nexus.Binding Waits for a signal of that name, whose value is the output.
---@field ask? nexus.Ask Waits for a person's values.
---@field poll? nexus.Poll Repeats the action until its output is true.
---@field hold? string|number|nexus.Binding|nexus.Lock Takes a lock, which the run keeps until it has ended.
---@field lock? string|number|nexus.Binding|nexus.Lock A lock that the step, or each item, has while it works.
---@field child? string|nexus.Binding The goal of a child run, whose context is the inputs.
---@field script? string|nexus.Binding The child's script; this one by default.
---@field script_dir? string The folder that a relative script is in; that of the declaring file by default.
---@field description? string
---@field match? nexus.Names|boolean|fun(goal: string, intent: nexus.Intent): any
---@field inputs? table<string, any> Literals and bindings, at any depth.
---@field output? string The context key of the result; the id by default.
---@field depends_on? nexus.Names
---@field after? nexus.Names
---@field unless? nexus.Names It is skipped once one of these steps has completed.
---@field when? nexus.Binding|boolean|fun(context: nexus.Context): any
---@field each? any[]|nexus.Binding
---@field parallel? integer How many items at once: 1.
---@field keep_going? boolean
---@field max_failures? integer|string How many items may fail, or a share such as "10%", without failing the step.
---@field failures? string The context key of a list with `{ index, item, error }` for each of those.
---@field approve? string|boolean|nexus.Binding|nexus.Question With no action, the step only waits for a yes.
---@field optional? boolean
---@field compensate? nexus.Compensation
---@field compensate_failed? boolean
---@field keep? boolean If it is false, a later plan or round runs it again although it has completed.
---@field meta? table<string, any> Free data, for planners and gates to read.

---@class nexus.Author
---@field planner string
---@field approval? nexus.Approval
---@field risk? "low"|"medium"|"high"

---@class nexus.PlannedStep: nexus.Step
---@field id? string
---@field by_model? boolean
---@field planned_by? nexus.Author[] It comes with a step of another plan, whose approval it keeps.
---@field compensate_in_full? table|false It comes with a declared step whose compensate leaves something out.
---@field pulled_by? string The step that has brought it into the plan.
---@field why? string The planner's reason for it, which --explain shows.
---@field no_undo? true In a preview: it changes something and has no undo, although another step has one.
---@field no_undo_for? string[] With no_undo, the tools that make it so for a model step or a sub-agent.
---@field instructions? string|false The description by default, if there is no action. False keeps a bare approve one.

---@class (exact) nexus.PlanTable
---@field steps? (string|nexus.PlannedStep)[]
---@field summary? string
---@field sequential? boolean True by default.
---@field risk? "low"|"medium"|"high"
---@field approved? boolean
---@field reason? string
---@field done? boolean The run completes with no further step.
---@field answer? string The run's, with done.
---@field more? boolean The planners are asked again once the steps have completed.
---@field meta? table<string, any> Free data, for planners and gates to read.
---@field planner? string Whose plan registry.plan has returned.
---@field planned_by? nexus.Author[] As a step's, in a plan that has none.

---A step that the registry gives, in which names are always lists.
---@class nexus.WholeStep: nexus.PlannedStep
---@field id string
---@field depends_on? string[]
---@field after? string[]
---@field source? string Where it was declared, as FILE:LINE.

---A plan that the registry gives, in which each step is a table.
---@class nexus.WholePlan: nexus.PlanTable
---@field steps nexus.WholeStep[]

---@class nexus.Pass

---@alias nexus.Plan nexus.PlanTable|(string|nexus.PlannedStep)[]

---@class nexus.Replan
---@field attempt integer
---@field failed { id: string, error: string } The first failure.
---@field steps nexus.StepResult[]
---@field remaining nexus.WholeStep[] The failed step and those that have not run, in order. pairs leaves it out.
---@field more? boolean The plan that has failed wanted another round.

---@class nexus.Intent
---@field goal string
---@field input string The goal and, on a replan or a later round, what has happened and what the steps returned.
---@field context nexus.Context
---@field history nexus.Message[] The conversation so far, in a chat.
---@field replan? nexus.Replan
---@field round integer From 1.
---@field max_rounds integer The last round that the run may have.
---@field steps? nexus.StepResult[] Those so far, in a later round. A replan has them itself.
---@field notes? string What a planner that asks this one has to add.
---@field preview boolean The plan is only looked at, so nothing may be changed for it.

---What a planner asks of others.
---@class nexus.NewIntent
---@field goal string
---@field context? nexus.Context The caller's by default.
---@field notes? string Model planners add it to their prompt.
---@field history? nexus.Message[]

---@class nexus.ToolData
---@field name string
---@field description? string
---@field params table A JSON Schema.
---@field returns? table
---@field read_only boolean
---@field meta? table<string, any>
---@field compensation? boolean It undoes some other's work.

---What a model may use in its plan.
---@class (exact) nexus.Offer
---@field tools? nexus.Names Globs; all by default.
---@field steps? nexus.Names
---@field max_steps? integer
---@field only_steps? boolean It may only choose among the registered steps.
---@field rounds? boolean It may say `done` with an `answer`, or `more`.

---An image or a PDF. It is given by one of path, bytes and base64; an event has its name, type, size and sha256.
---@class (exact) nexus.Attachment
---@field path? string|nexus.Binding Relative to the run's folder.
---@field bytes? string|nexus.Binding
---@field base64? string|nexus.Binding
---@field name? string|nexus.Binding The file's by default.
---@field type? string Such as image/png. It is told from the bytes.
---@field size? integer In bytes.
---@field sha256? string

---@alias nexus.Attachments string|nexus.Binding|nexus.Attachment|(string|nexus.Binding|nexus.Attachment)[]

---@class nexus.Message
---@field role "system"|"user"|"assistant"|"tool"
---@field content string
---@field tool_calls? { id?: string, name: string, args?: table }[]
---@field tool_call_id? string
---@field attachments? (string|nexus.Attachment)[] Of a user's message, or of a tool's result.
---@field did? table[] With an answer in a chat's history: the steps of its turn, and their calls.

---@class nexus.Usage
---@field calls integer
---@field input_tokens integer
---@field output_tokens integer
---@field cached_tokens? integer Of the input, those read from a prompt cache.
---@field cache_write_tokens? integer Of the input, those written to one.
---@field reasoning_tokens? integer Of the output.
---@field cost? number By the prices in the roles' tables.

---@class (exact) nexus.LlmRequest
---@field prompt? string
---@field messages? nexus.Message[] Instead of a prompt.
---@field attachments? nexus.Attachments They go with the prompt, or with the user's last message.
---@field system? string
---@field role? string
---@field schema? table A JSON Schema, or fields that are written like params.
---@field format? table A schema that only goes to the provider, and is not checked.
---@field tools? nexus.ToolData[] Described to the model, which cannot call them.

---@class nexus.LlmReply
---@field content string
---@field data any With a schema: the checked JSON.
---@field usage nexus.Usage
---@field tools string[] Those that the gates have left.

---@alias nexus.LlmCheck fun(reply: nexus.LlmReply): any, string?

---@class nexus.Registry
---@field steps nexus.WholeStep[]
---@field tools nexus.ToolData[]
---@field parse fun(data: string|table, offer?: nexus.Offer): nexus.PlanTable?, string[]? Reads a model's plan.
---@field get fun(id: string): nexus.WholeStep?
---@field facts fun(id: string): table<string, any>? What a model should know of a declared step.
---@field reads fun(id: string): table<string, boolean>? The context keys that it binds; false if with a default.
---@field matching fun(intent: nexus.Intent): string[]
---Asks the named planner, or those below the caller.
---@field plan fun(intent: nexus.Intent|nexus.NewIntent, options?: { planner?: string }): nexus.WholePlan?
---Makes one plan of several, which run side by side by default.
---@field join fun(plans: nexus.Plan[], options?: { sequential?: boolean }): nexus.WholePlan
---@field encode fun(plan: nexus.Plan): string Writes a plan as text, which holds no secret.
---@field decode fun(text: string): nexus.WholePlan Raises if the text is no plan.

---Returns nil to pass.
---@alias nexus.PlanFunction fun(intent: nexus.Intent, registry: nexus.Registry): nexus.Plan|nexus.Pass|nil, string?

---@class (exact) nexus.Planner
---@field plan nexus.PlanFunction|nexus.Plan
---@field priority? integer The highest is asked first: 50.
---@field approval? nexus.Approval
---@field timeout? nexus.Timeout
---@field optional? boolean
---@field only_steps? boolean Its plans only give the ids of declared steps.
---@field check? fun(declared: { steps: nexus.WholeStep[], tools: table[] }): string[]? Finds mistakes at load.

---@class nexus.Event
---@field name string
---@field time string
---@field run? string
---@field [string] any

---The event run.attention: a run needs a person.
---@class nexus.AttentionEvent: nexus.Event
---@field run string
---@field reason "question"|"interrupted"|"rollback"|"unresumable"
---@field message string The question, or what has gone wrong.
---@field goal? string
---@field id? string Of the question.
---@field step? string
---@field index? integer
---@field child? string The run below this one that asks.

---The event trigger.skipped: a firing has started no run.
---@class nexus.SkippedEvent: nexus.Event
---@field trigger string
---@field reason "overlap"|"full"|"input"
---@field message string
---@field run? string The one in its way.

---@alias nexus.Answerer fun(event: nexus.Event): table|boolean|string|nil, string?

---@class nexus.Verdict

---What a gate of before:plan.result returns to edit the plan.
---@class (exact) nexus.PlanEdit
---@field steps (string|nexus.PlannedStep)[]
---@field sequential? boolean The plan's own by default.

---@class (exact) nexus.HandlerOptions
---@field priority? integer The highest goes first: 50.
---@field timeout? nexus.Timeout

---@class (exact) nexus.Gate: nexus.HandlerOptions
---@field on? "before:tool.invoke"|"before:tool.result"|"before:plan.result"|"before:llm.request"
---@field check fun(event: nexus.Event): nexus.Verdict|nexus.PlanEdit|boolean|nil

---@class nexus.WebhookRequest
---@field headers table<string, string> By their names in any letter case, but for those that carry a secret.
---@field query table<string, string> The parameters of the URL, which no sender signs.

---@class (exact) nexus.Trigger
---@field goal? string
---The run's inputs. A webhook's may be a function that makes them; nil ignores the request.
---@field context? nexus.Context|fun(payload: any, request: nexus.WebhookRequest): nexus.Context?, string?
---@field overlap? "skip"|"queue"|"allow"|"latest" While an earlier run has not ended: skip for cron, else queue.
---@field cron? string Such as "30 2 * * *", "@daily" or "@every 10s".
---@field zone? string Such as "Europe/Berlin"; the machine's by default.
---@field missed? "once"|"skip"|"all" Which times to make up for: once, the latest.
---@field days? "either"|"both" Whether one or both of the day of the month and of the week have to match.
---@field webhook? boolean POST /hooks/SCRIPT/NAME; the body is the context's payload.
---@field secret_env? string The variable with the key that requests are signed with.
---@field verify? "github"|"gitlab"|"slack"|"stripe"|"standard"|"bearer" Who sends the requests, with secret_env.
---@field headers? string|string[] The headers that go into the context's trigger.headers.
---@field key? fun(payload: any, request: nexus.WebhookRequest): string|number|nil One key starts one run.
---@field key_ttl? nexus.Duration 24h, or with verify as long as the sender may deliver again.
---Gives a signal's name and value, in the place of a run; nil ignores the request.
---@field signal? fun(payload: any, request: nexus.WebhookRequest): string|number|nil, any
---@field files? string A glob, from the script's folder; the file is the context's path.
---@field settle? nexus.Duration How long a file must stay unchanged: 1s.

---@class nexus.StepResult
---@field id string
---@field status "pending"|"running"|"completed"|"failed"|"skipped"|"cancelled"|"interrupted"|"compensated"
---@field attempts integer
---@field output any
---@field error? string
---@field calls? { tool: string, args?: table, status: string, agent?: string }[] Those that its models made.
---@field tool? string On a replan, for a planner's own step; so are its inputs.
---@field inputs? table
---@field traceback? string[]
---@field source? string
---@field started? string
---@field ended? string
---@field uncertain? boolean
---@field items? { item: any, status: string, error?: string, child?: string }[]
---@field child? string The id of a child step's run.
---@field runs? string[] The runs that its function has started, and the children of its earlier attempts.
---@field tail? nexus.Tail Of one that has failed, timed out or been stopped.

---The last lines that an attempt has printed and logged.
---@class nexus.Tail
---@field stdout? string
---@field stderr? string
---@field log? string

---Something that a run waits for. The events step.wait and step.ask.request have these fields, with index for item.
---@class nexus.Wait
---@field id string
---@field kind "plan"|"tool"|"interrupted"|"ask"|"sleep"|"signal"|"poll"|"lock"|"child"
---@field step? string
---@field item? integer Of a step with each, from 1.
---@field item_name? string Of a question about an item: that item, as text.
---@field expires? string When it is given up, or when a sleep ends.
---@field question? string Of those that a person answers.
---@field deciders? { by?: string[], not_starter?: boolean, starter?: string } Who may answer, if not everybody.
---@field returns? table<string, nexus.Param> The fields that an ask wants.
---@field plan? table The run's own replan or later round that is asked about, with its marks.
---@field signal? string Its name.
---@field delivered? boolean Its signal has come, and the run has yet to take it.
---@field next? string When a poll tries again.
---@field lock? string Its name.
---@field child? string The run that is waited for or, of a question, the descendant that asks it.
---@field tool? string The tool that an ask is.
---@field origin? "step"|"model" What has called that.
---@field agent? string The sub-agent of that model.

---@class nexus.Answered: nexus.Wait
---@field approved boolean
---@field action? "retry"|"skip" Of an interrupted call.
---@field reason? string
---@field by? string
---@field time string
---@field values? table<string, any> The reply to an ask.

---@class nexus.Result
---@field run string
---@field status "running"|"waiting"|"interrupted"|"completed"|"failed"|"rejected"|"cancelled"
---@field goal? string
---@field planner? string
---@field replans integer
---@field steps nexus.StepResult[]
---@field outputs nexus.Context
---@field answer? string
---@field error? string
---@field resumable boolean
---@field usage nexus.Usage
---@field script? string
---@field dir? string
---@field trigger? string
---@field started_by? string Who has started it at a server.
---@field resumes? { by: string, time: string }[]
---@field started? string
---@field ended? string
---@field approvals? nexus.Answered[]
---@field failed_step? string
---@field rollback? "done"|"failed"
---@field undo? nexus.Undone[]
---@field waiting? nexus.Wait[] The questions come first.
---@field parent? string The run that has started it.
---@field released_locks? nexus.ReleasedLock[]
---@field rollback_request? nexus.RollbackRequest
---@field standing? nexus.Standing[] The work that has no undo, in a run that has given up on its goal.
---@field cancel? { by?: string, reason?: string, time: string, error?: string }
---@field failed_optional? integer How many optional steps have failed.
---@field failed_items? integer
---@field attention? "question"|"interrupted"|"rollback"|"unresumable" Why it needs a person.
---@field unresumable? string What keeps it from going on.

---One piece of work in a rollback.
---@class nexus.Undone
---@field step string
---@field item? integer
---@field status string
---@field error? string
---@field tail? nexus.Tail
---@field child? string
---@field skipped? boolean It is completed only on a person's word.
---@field by? string That person.

---@class nexus.Standing
---@field step string
---@field item? integer
---@field tool? string Of a call that the step's model has made.
---@field child? string The run that has done the work.
---@field uncertain? boolean

---The output of a child step.
---@class nexus.ChildOutput
---@field run string
---@field answer? string
---@field outputs nexus.Context

---A lock that a person has taken from a run. The event lock.released has these fields too.
---@class nexus.ReleasedLock
---@field lock string
---@field step string
---@field item? integer
---@field by? string
---@field reason? string
---@field time string

---Who has asked for a completed run to be undone.
---@class nexus.RollbackRequest
---@field by? string
---@field reason? string
---@field time string
---@field error? string Why the rollback did not begin.

---@class nexus.Handle
---@field id string
---@field wait fun(self: nexus.Handle): nexus.Result
---@field cancel fun(self: nexus.Handle)

---@class (exact) nexus.SignalOptions
---@field all? boolean It goes to every present waiter, and is not kept.
---@field key? string Another signal with this key sends nothing, for 7 days. In a step, use ctx.key.

---@class nexus.Sent
---@field delivered boolean
---@field runs string[] Those that have got it.
---@field kept boolean Nobody waits for it yet.
---@field repeated boolean Its key had been seen, so the rest is what the first was told.

---@class nexus
---@field dir string The script's folder.
---@field null userdata JSON's null.
nexus = {}

---Declares a tool.
---@param name string
---@param spec nexus.Tool
function nexus.tool(name, spec) end

---Declares a step, with exactly one of tool, run, sh, instructions, sleep, signal and ask, or else only approve.
---@param id string
---@param spec nexus.Step
function nexus.step(id, spec) end

---Declares a step that ends every run.
---@param id string
---@param spec nexus.Step
function nexus.finally(id, spec) end

---Declares a retry policy. One named "default" applies wherever none is named.
---@param name string
---@param spec? nexus.RetryPolicy
function nexus.retry_policy(name, spec) end

---Declares the context values that the script takes.
---@param params nexus.Params
function nexus.inputs(params) end

---Declares a planner.
---@param name string
---@param spec nexus.Planner
function nexus.planner(name, spec) end

---Declares a gate, which may edit an event, veto it, or have a person asked.
---@param name string
---@param spec nexus.Gate
function nexus.gate(name, spec) end

---Declares what starts runs under `nexus serve`, with exactly one of cron, webhook and files.
---@param name string
---@param spec nexus.Trigger
function nexus.trigger(name, spec) end

---Observes the events that match a name or a glob.
---@param pattern string
---@param fn fun(event: nexus.Event)
---@overload fun(pattern: string, options: nexus.HandlerOptions, fn: fun(event: nexus.Event))
---@overload fun(pattern: "run.attention", fn: fun(event: nexus.AttentionEvent))
---@overload fun(pattern: "trigger.skipped", fn: fun(event: nexus.SkippedEvent))
function nexus.on(pattern, fn) end

---Answers a request, or returns nil to pass. An ask is answered with a table of values, or with false and a reason.
---@param event "plan.approval.request"|"tool.approval.request"|"step.ask.request"|"llm.request"
---@param fn nexus.Answerer
---@overload fun(event: string, options: nexus.HandlerOptions, fn: nexus.Answerer)
function nexus.answer(event, fn) end

---The same as the table [id] in nexus.toml, which overrides it.
---@param id string
---@param options? table<string, any>
function nexus.use(id, options) end

---In a plugin's file: its options, checked and with their defaults.
---@param params nexus.Params Also with the types duration, timeout, path, file, tool, step and role.
---@param options? table The file's `...`.
---@return any
function nexus.options(params, options) end

---Declares what `nexus run` calls instead of starting a run.
---@param fn fun(intent: nexus.Intent): any
function nexus.main(fn) end

---Reports whether a tool or a step of that name has been declared so far.
---@param name string
---@return boolean
function nexus.declared(name) end

---Binds the value at a path in the context, such as "hosts.1.name".
---@param path string
---@param default? any
---@return nexus.Binding
function nexus.from(path, default) end

---Binds a template, such as "order ${order_id}".
---@param template string
---@return nexus.Binding
function nexus.text(template) end

---For a gate to return: refuse.
---@param why? string
---@return nexus.Verdict
---@nodiscard
function nexus.veto(why) end

---For a gate to return: let a person decide.
---@param question? string|nexus.GateQuestion
---@param deciders? nexus.Deciders
---@return nexus.Verdict
---@nodiscard
function nexus.ask(question, deciders) end

---For a planner to return: pass, with a reason for --explain and for the error if all pass.
---@param why? string
---@return nexus.Pass
---@nodiscard
function nexus.pass(why) end

---Runs a goal.
---@param goal? string
---@param context? nexus.Context
---@return nexus.Result
function nexus.run(goal, context) end

---Runs a goal in the background.
---@param goal? string
---@param context? nexus.Context
---@return nexus.Handle
function nexus.start(goal, context) end

---Gives a signal to the oldest step that waits for it, or else keeps it for 7 days.
---@param name string|number
---@param value? any
---@param options? nexus.SignalOptions
---@return nexus.Sent
function nexus.signal(name, value, options) end

---@class (exact) nexus.StoreOptions
---@field ttl? string|number How long the value stays, such as "1h".

---Values by key, which outlive runs and are shared by all scripts.
---@class nexus.Store
---Returns a key's value, or nil.
---@field get fun(self: nexus.Store, key: string|number): any
---Gives a key a value, which must not be nil. Without a `ttl`, it stays for ever.
---@field set fun(self: nexus.Store, key: string|number, value: any, options?: nexus.StoreOptions)
---Stores what `fn` makes of a key's value, atomically, and returns the key's value and whether it has written that.
---`fn` may be called again, and returns nil to change nothing. Without a `ttl`, the key keeps its expiry.
---@field update fun(self, key: string|number, fn: (fun(old: any): any), options?: nexus.StoreOptions): any, boolean
---Removes a key, and returns whether it had a value.
---@field delete fun(self: nexus.Store, key: string|number): boolean
---Returns the keys that start with a prefix, sorted.
---@field keys fun(self: nexus.Store, prefix?: string|number): string[]

---Returns the store with a name, which is empty until it is written.
---@param name string|number
---@return nexus.Store
function nexus.store(name) end

---Calls a tool through the gates.
---@param tool string
---@param args? table<string, any>
---@return any
function nexus.call(tool, args) end

---Reports whether the caller works for a plan that is only looked at, as `intent.preview` tells a planner.
---@return boolean
function nexus.previewing() end

---Calls a model through the gates. If check returns nil or false, and a complaint, the model is told that and
---asked again, twice at most; after that, the result is nil and the last complaint.
---@param request nexus.LlmRequest|string
---@return nexus.LlmReply
---@overload fun(request: nexus.LlmRequest|string, check: nexus.LlmCheck): nexus.LlmReply?, string?
function nexus.llm(request) end

---In a tool's function, shows images or PDFs to the model that has called it, along with the output.
---@param attachments nexus.Attachments
---@return boolean shown False, with nothing read, if no model has made the call.
function nexus.attach(attachments) end

---Marks a value as data for a prompt: as JSON, with secrets masked, and visibly cut to about limit bytes.
---@param value any
---@param limit? integer
---@return string
function nexus.quote(value, limit) end

---Reports whether a name matches one of the globs, in which * is any text and ? any character.
---@param globs nexus.Names
---@param name string
---@return boolean
function nexus.glob(globs, name) end

---Publishes an event.
---@param name string
---@param fields? table<string, any>
function nexus.emit(name, fields) end

---Raises an error that is not retried.
---@param why string
function nexus.fail(why) end

return nexus
