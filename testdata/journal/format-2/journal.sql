PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 2;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local function note(name)\n  return function(args, ctx)\n    local log = assert(io.open(\"log\", \"a\"))\n    log:write(name, args.host or \"\", ctx.key:match(\"%-.*\"), \"\\n\")\n    log:close()\n  end\nend\n\nnexus.step(\"build\", { run = note(\"build\"), compensate = note(\"clean\") })\nnexus.step(\"copy\", { each = { \"A\", \"B\" }, inputs = { host = nexus.from(\"item\") }, depends_on = \"build\", run = note(\"copy\"), compensate = note(\"remove\") })\nnexus.step(\"ship\", { match = \"waiting\", depends_on = \"copy\", approve = \"Ship?\", run = note(\"ship\") })\nnexus.step(\"check\", { match = \"failed\", depends_on = \"copy\", run = function() error(\"unhealthy\") end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', CAST('{"script":"/srv/example/waits.lua","files":{"/srv/example/waits.lua":"nexus.step(\"early\", { match = \"signalled\", signal = \"paid/signalled\" })\nnexus.step(\"late\", { match = \"listening\", signal = \"paid/listening\" })\nnexus.step(\"soak\", { match = \"sleeping\", sleep = \"2999-01-01T12:00:00Z\" })\n\nnexus.step(\"ready\", { match = \"polling\", sh = \"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false\", poll = { every = \"3s\", timeout = \"36500d\" } })\n\nnexus.step(\"kept\", { match = \"racing\", signal = \"order\" })\nnexus.step(\"woken\", { match = \"racing\", depends_on = \"kept\", signal = \"packed\" })\nnexus.step(\"paid\", { match = \"racing\", depends_on = \"woken\", signal = \"paid/racing\", unless = \"overdue\" })\nnexus.step(\"overdue\", { match = \"racing\", depends_on = \"woken\", sleep = \"10s\", unless = \"paid\" })\n\nnexus.step(\"size\", { match = \"asking\", ask = { question = \"GB?\", returns = { gb = { type = \"integer\", max = 9 } }, timeout = \"36500d\" } })\nnexus.step(\"grow\", { match = \"asking\", sh = { \"echo\", \"grown to\", nexus.from(\"size.gb\") } })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', CAST('{"script":"/srv/example/spelling.lua","files":{"/srv/example/spelling.lua":"nexus.step(\"find\", { run = function() return { [nexus.secret(\"PASSWORD\")] = { port = 5432 } } end })\nnexus.step(\"use\", { approve = true, sh = { \"echo\", nexus.from(\"find.postgres.port\") } })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', CAST('{"script":"/srv/example/rounds.lua","files":{"/srv/example/rounds.lua":"local function note(what) return \"echo \" .. what .. \"-${NEXUS_KEY#*-} >> log\" end\n\nnexus.step(\"setup\", { sh = note(\"setup\"), compensate = { sh = note(\"teardown\") }, meta = { cost = 2 } })\nnexus.step(\"grow\", { sh = note(\"grow\"), compensate = { sh = note(\"shrink\") }, keep = false })\nnexus.planner(\"loop\", { priority = 10, approval = \"always\", plan = function(intent)\n  if intent.round == 1 then\n    return { more = true, steps = { \"setup\", \"grow\" } }\n  elseif intent.round == 2 and not intent.replan then\n    return { more = true, steps = { \"setup\", \"grow\", { id = \"check\", sh = \"false\" }, { id = \"tell\", sh = note(\"tell\") } } }\n  elseif intent.round == 2 then\n    return { more = true, steps = { \"setup\", { id = \"grow\", why = \"it was not enough\" } } }\n  end\n  return { done = true, answer = \"grown\" }\nend })\nnexus.planner(\"wrapper\", { plan = function(intent, registry) return registry.plan(intent) end })\nnexus.gate(\"same\", { on = \"before:plan.result\", check = function(plan) return plan.steps and { steps = plan.steps } end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', CAST('{"script":"/srv/example/planners.lua","files":{"/srv/example/planners.lua":"nexus.tool(\"stock\", { read_only = true, run = function(args)\n  assert(args.sku ~= \"gone\", \"no such thing\")\n  return args.sku == \"all\" and (\"x\"):rep(40000) or 3\nend })\nnexus.step(\"count\", { match = false, sh = \"echo counted\" })\nnexus.step(\"ship\", { match = false, depends_on = \"count\", inputs = { N = nexus.from(\"count\") }, sh = \"echo shipped $N\" })\nnexus.step(\"recount\", { match = false, sh = \"echo recounted\", output = \"count2\", keep = false })\nnexus.step(\"report\", { match = false, inputs = { N = nexus.from(\"count2\") }, sh = \"echo reported $N\" })\nnexus.step(\"needy\", { match = \"unbound\", sh = { \"echo\", nexus.from(\"nothing\") } })\n\nnexus.planner(\"inner\", { priority = -1, approval = \"auto\", plan = function(intent)\n  return intent.goal == \"idle\" and { done = true, answer = \"all is well\", risk = \"low\" } or nexus.pass(\"it knows no \" .. intent.goal)\nend })\nnexus.planner(\"outer\", { priority = 90, plan = function(intent, registry)\n  if intent.goal == \"idle\" then\n    for _, sku in ipairs({ \"A\", \"gone\", \"all\" }) do\n      pcall(nexus.call, \"stock\", { sku = sku })\n    end\n    return registry.plan(intent, { planner = \"inner\" })\n  elseif intent.goal == \"guarded\" then\n    return { \"count\" }\n  elseif intent.goal == \"refused\" then\n    return { approved = false, reason = \"not today\", steps = { \"count\" } }\n  elseif intent.goal == \"edited\" then\n    return { meta = { ticket = 7 }, more = intent.round == 1, steps = { \"recount\", \"report\", intent.round > 1 and \"ship\" or nil } }\n  end\nend })\nnexus.gate(\"edit\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then\n    table.insert(plan.steps, { id = \"added\", sh = \"echo added\" })\n    return { steps = plan.steps }\n  end\nend })\nnexus.gate(\"ask\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then return nexus.ask(\"This plan?\") end\n  if plan.steps[1] and plan.approved ~= false then return nexus.ask(\"Count?\", { by = \"ops\" }) end\nend })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', CAST('{"script":"/srv/example/steps.lua","files":{"/srv/example/steps.lua":"nexus.inputs({ region = { type = \"string\", default = \"north\" } })\nnexus.use(\"agent.planexec\", { max_rounds = 3, replan_on_failure = false })\nnexus.retry_policy(\"patient\", { attempts = 2, delay = \"1ms\", multiplier = 2, max_delay = \"1s\", jitter = 0.1 })\n\nnexus.step(\"noisy\", { match = \"fields\", optional = true, run = function()\n  nexus.log.warn(\"low on space\")\n  nexus.sh(\"echo out; echo err >&2; printf ''\\\\377\\\\n''; exit 1\")\nend, retry = \"patient\" })\nnexus.step(\"unsure\", { match = \"fields\", optional = true, when = function() error(\"no idea\") end, sh = \"true\" })\nnexus.step(\"go\", { match = \"fields\", after = { \"noisy\", \"unsure\", \"most\" }, approve = true })\nnexus.tool(\"book\", { run = function() return \"booked\" end, compensate = function() nexus.fs.write(\"log\", \"unbooked\\n\") end })\nnexus.step(\"book\", { match = \"fields\", depends_on = \"go\", tool = \"book\", compensate_failed = true, description = \"Book it.\" })\nnexus.step(\"quiet\", { match = \"fields\", depends_on = \"go\", shell = \"bash\", cwd = \".\", stdin = nexus.from(\"region\"), kill_after = \"5s\", log = false,\n  sh = ''read -r line || true; echo \"${line:0:3}\"'' })\nnexus.step(\"some\", { match = \"fields\", depends_on = \"go\", each = { 1, 2, 3 }, max_failures = 1, failures = \"failed\", sh = { \"test\", nexus.from(\"item\"), \"-ne\", 2 } })\nnexus.step(\"most\", { match = \"fields\", each = { 1, 2 }, max_failures = \"50%\", keep_going = true,\n  inputs = { N = nexus.from(\"item\") }, sh = \"echo item $N; test $N -ne 2\" })\n\nnexus.step(\"late\", { match = \"overrun\", approve = { question = \"Now?\", timeout = \"10ms\" } })\nnexus.answer(\"tool.approval.request\", function(event) if event.step == \"late\" then nexus.sleep(\"1m\") end end)\n\nnexus.step(\"print\", { match = \"printing\", idempotent = true, sh = [[\n  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600]] })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', CAST('{"script":"/srv/example/gates.lua","files":{"/srv/example/gates.lua":"nexus.step(\"vetoed\", { optional = true, sh = \"true\" })\nnexus.step(\"withheld\", { optional = true, sh = \"echo private\" })\nnexus.gate(\"call\", { on = \"before:tool.invoke\", check = function(call) return call.step ~= \"vetoed\" end })\nnexus.gate(\"result\", { on = \"before:tool.result\", check = function(call) return call.step ~= \"withheld\" end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', CAST('{"script":"/srv/example/agents.lua","files":{"/srv/example/agents.lua":"nexus.use(\"tool.ask\")\nnexus.use(\"gate.content_safety\", { patterns = { \"Ritz\" } })\nnexus.tool(\"book\", { run = function() end, compensate = { sh = \"echo unbook-${NEXUS_KEY#*-} >> log\" } })\nnexus.tool(\"agent\", { instructions = \"Book a hotel.\", tools = { \"book\", \"ask_user\" } })\nnexus.step(\"trip\", { instructions = \"Plan a trip.\", tools = \"agent\" })\nnexus.answer(\"llm.request\", function(request)\n  local calls = request.agent and { { name = \"book\" }, { name = \"ask_user\", args = { question = \"Which?\" } } } or { { name = \"agent\" } }\n  local first = request.purpose == \"step\" and request.iteration == 1\n  return first and { tool_calls = calls, usage = { input_tokens = 9, cached_tokens = 4, cache_write_tokens = 2, output_tokens = 3, reasoning_tokens = 1, cost = 0.5 } } or request.messages[#request.messages].content\nend)\n"},"absent":["/srv/example/gates/content_safety.lua","/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua","/srv/example/tools/ask.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', CAST('{"script":"/srv/example/models.lua","files":{"/srv/example/models.lua":"nexus.tool(\"draw\", { run = function() nexus.attach({ name = \"chart\", bytes = \"%PDF-1.7 chart\" }) return \"Drawn.\" end })\nnexus.tool(\"confirm\", { ask = { question = \"Right?\", returns = { ok = \"boolean\" } } })\nnexus.tool(\"deep\", { instructions = \"Go deeper.\", tools = \"deep\" })\nnexus.step(\"look\", { match = \"looking\", instructions = \"Look.\", model_role = \"execution\", attachments = { bytes = \"%PDF-1.7 page\", name = \"page\" }, tools = { \"draw\", \"confirm\" } })\nnexus.step(\"nest\", { match = \"nesting\", instructions = \"Go deep.\", tools = \"deep\" })\nnexus.step(\"sketch\", { match = \"drawing\", instructions = \"Draw.\", tools = \"*draw\" })\nnexus.step(\"reach\", { match = \"offline\", instructions = \"Try.\" })\nnexus.step(\"greet\", { match = \"greeting\", sh = \"echo hello\" })\nnexus.step(\"recall\", { match = \"recalling\", approve = true, instructions = \"Recall.\", tools = {} })\n\nlocal calls = { look = { \"unknown\", \"draw\", \"confirm\" }, nest = { \"deep\" }, sketch = { \"demo.draw\" } }\nnexus.answer(\"llm.request\", function(request)\n  assert(request.step ~= \"reach\", \"no route\")\n  local tool, seen = (calls[request.step] or {})[request.iteration], {}\n  for _, message in ipairs(request.messages) do\n    for _, attachment in ipairs(message.attachments or {}) do\n      seen[#seen + 1] = attachment.name .. \":\" .. attachment.size\n    end\n    seen[#seen + 1] = message.content:match(''\"step\":\"greet\"'')\n  end\n  return tool and { tool_calls = { { name = tool } } } or \"saw \" .. table.concat(seen, \" \")\nend)\nnexus.on(\"chat.turn\", function(turn)\n  if #turn.messages == 2 then\n    table.insert(turn.messages, 1, { role = \"user\", content = \"Read this.\", attachments = { \"memo.pdf\" } })\n    table.insert(turn.messages, 2, { role = \"assistant\", content = \"\", tool_calls = { { id = \"c1\", name = \"draw\", malformed = \"no JSON\" } }, extra = { signature = \"s\" } })\n    table.insert(turn.messages, 3, { role = \"tool\", content = \"Error.\", tool_call_id = \"c1\" })\n    nexus.emit(\"memory.compacted\", { messages = turn.messages })\n  end\nend)\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', CAST('{"script":"/srv/example/models.lua","files":{"/srv/example/drawing.toml":"mcp.demo.command = [\"mcp-server\", \"pictures\"]\n","/srv/example/models.lua":"nexus.tool(\"draw\", { run = function() nexus.attach({ name = \"chart\", bytes = \"%PDF-1.7 chart\" }) return \"Drawn.\" end })\nnexus.tool(\"confirm\", { ask = { question = \"Right?\", returns = { ok = \"boolean\" } } })\nnexus.tool(\"deep\", { instructions = \"Go deeper.\", tools = \"deep\" })\nnexus.step(\"look\", { match = \"looking\", instructions = \"Look.\", model_role = \"execution\", attachments = { bytes = \"%PDF-1.7 page\", name = \"page\" }, tools = { \"draw\", \"confirm\" } })\nnexus.step(\"nest\", { match = \"nesting\", instructions = \"Go deep.\", tools = \"deep\" })\nnexus.step(\"sketch\", { match = \"drawing\", instructions = \"Draw.\", tools = \"*draw\" })\nnexus.step(\"reach\", { match = \"offline\", instructions = \"Try.\" })\nnexus.step(\"greet\", { match = \"greeting\", sh = \"echo hello\" })\nnexus.step(\"recall\", { match = \"recalling\", approve = true, instructions = \"Recall.\", tools = {} })\n\nlocal calls = { look = { \"unknown\", \"draw\", \"confirm\" }, nest = { \"deep\" }, sketch = { \"demo.draw\" } }\nnexus.answer(\"llm.request\", function(request)\n  assert(request.step ~= \"reach\", \"no route\")\n  local tool, seen = (calls[request.step] or {})[request.iteration], {}\n  for _, message in ipairs(request.messages) do\n    for _, attachment in ipairs(message.attachments or {}) do\n      seen[#seen + 1] = attachment.name .. \":\" .. attachment.size\n    end\n    seen[#seen + 1] = message.content:match(''\"step\":\"greet\"'')\n  end\n  return tool and { tool_calls = { { name = tool } } } or \"saw \" .. table.concat(seen, \" \")\nend)\nnexus.on(\"chat.turn\", function(turn)\n  if #turn.messages == 2 then\n    table.insert(turn.messages, 1, { role = \"user\", content = \"Read this.\", attachments = { \"memo.pdf\" } })\n    table.insert(turn.messages, 2, { role = \"assistant\", content = \"\", tool_calls = { { id = \"c1\", name = \"draw\", malformed = \"no JSON\" } }, extra = { signature = \"s\" } })\n    table.insert(turn.messages, 3, { role = \"tool\", content = \"Error.\", tool_call_id = \"c1\" })\n    nexus.emit(\"memory.compacted\", { messages = turn.messages })\n  end\nend)\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/planners/rule.lua"],"settings":{"config":"/srv/example/drawing.toml"}}' AS BLOB));
INSERT INTO sources VALUES (X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', CAST('{"script":"/srv/example/locks.lua","files":{"/srv/example/locks.lua":"local holders = { \"holding\", \"crossing\", \"deadlocked\" }\nnexus.step(\"one\", { match = holders, hold = nexus.from(\"first\") })\nnexus.step(\"go\", { match = holders, depends_on = \"one\", approve = \"Go?\" })\nnexus.step(\"two\", { match = holders, depends_on = \"go\", hold = { name = nexus.from(\"second\"), slots = 1 } })\nnexus.step(\"stay\", { match = \"crossing\", depends_on = \"two\", approve = \"Done?\" })\nnexus.step(\"outer\", { match = \"queueing\", lock = { name = \"pool\", slots = 2 }, child = \"inline\" })\nnexus.step(\"inner\", { match = \"inline\", lock = { name = \"host\", timeout = \"36500d\" }, sh = \"echo my turn\" })\nnexus.step(\"brief\", { match = \"impatient\", lock = { name = \"host\", timeout = \"10ms\" }, sh = \"true\" })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', CAST('{"script":"/srv/example/family.lua","files":{"/srv/example/family.lua":"local function note(what) return \"echo \" .. what .. \"${N:-} >> log\" end\nlocal function child(goal, parent, step)\n  step.child, step.match = goal, parent\n  nexus.step(parent .. \"-\" .. goal, step)\nend\nnexus.answer(\"llm.request\", function() return { content = \"fine\", usage = { input_tokens = 5 } } end)\n\n-- The children.\nnexus.step(\"think\", { match = { \"finished\", \"halfway\" }, run = function() return nexus.llm(\"Think.\").content end })\nnexus.step(\"build\", { match = \"finished\", sh = note(\"build\"), compensate = { sh = note(\"clean\") } })\nnexus.step(\"mail\", { match = \"finished\", sh = note(\"mail\") })\nnexus.step(\"disk\", { match = \"sizing\", inputs = { N = nexus.from(\"n\", \"\") }, sh = note(\"disk\"), compensate = { sh = note(\"free\") } })\nnexus.step(\"size\", { match = \"sizing\", depends_on = \"disk\", each = { \"ssd\" }, ask = { question = \"GB?\", returns = { gb = \"integer\" }, timeout = \"36500d\" } })\nnexus.step(\"volume\", { match = \"halting\", sh = \"true\", compensate = { sh = note(\"delete\") } })\nnexus.step(\"traffic\", { match = \"halting\", depends_on = \"volume\", sh = \"true\", compensate = { sh = \"test -e stored; \" .. note(\"drain\"), halt = true } })\nnexus.step(\"flaky\", { match = \"flaky\", sh = \"test -e stored; echo mended\" })\nnexus.step(\"hurry\", { match = \"hurried\", approve = { question = \"Now?\", timeout = \"3s\" } })\nnexus.step(\"deep\", { match = \"nested\", run = function()\n  local v = {}\n  for _ = 1, 198 do v = { v } end\n  return v\nend })\nnexus.step(\"slow\", { match = \"helping\", idempotent = true, sh = \"test -e stored || { touch called; exec sleep 600; }; \" .. note(\"help\") })\nnexus.step(\"rent\", { match = \"renting\", sh = \"true\", compensate = { sh = note(\"return\") } })\nnexus.step(\"stay\", { match = \"renting\", depends_on = \"rent\", sh = \"touch called; exec sleep 600\" })\nnexus.gate(\"return\", { on = \"before:tool.invoke\", check = function(call) return call.step ~= \"rent\" or call.origin ~= \"compensation\" or nexus.ask(\"Return it?\") end })\nnexus.step(\"sweep\", { match = \"sweeping\", sh = \"true\" })\n\n-- The parents.\nchild(\"finished\", \"halfway\", { depends_on = \"think\" })\nchild(\"sizing\", \"halfway\", { depends_on = \"halfway-finished\", each = { 1, 2 }, inputs = { n = nexus.from(\"item\") } })\nchild(\"planned\", \"planning\", { script = \"part.lua\" })\nchild(\"edited\", \"editing\", { script = \"planners.lua\" })\nchild(\"growing\", \"replanning\", { script = \"rounds.lua\" })\nchild(\"finished\", \"unwinding\", {})\nchild(\"halting\", \"unwinding\", { depends_on = \"unwinding-finished\" })\nnexus.step(\"break\", { match = \"unwinding\", depends_on = \"unwinding-halting\", sh = \"false\" })\nchild(\"flaky\", \"retrying\", { retry = { attempts = 2, delay = \"1ms\" } })\nchild(\"hurried\", \"expiring\", {})\nnexus.step(\"litter\", { match = \"strays\", sh = \"true\", compensate = { run = function() nexus.run(\"sweeping\") end } })\nchild(\"nested\", \"strays\", { depends_on = \"litter\", optional = true })\nchild(\"lost\", \"strays\", { after = \"strays-nested\", script = nexus.from(\"script\") })\nchild(\"secretive\", \"orphaned\", { script = \"secret.lua\" })\nchild(\"sizing\", \"supervised\", {})\nchild(\"sizing\", \"dismissed\", {})\nnexus.answer(\"step.ask.request\", function(event) return os.getenv(\"HANDLED\") and { gb = 9 } end)\nnexus.step(\"call\", { match = \"calling\", idempotent = true, run = function() return nexus.run(\"helping\").status end })\nnexus.step(\"desert\", { match = \"deserting\", run = function() return nexus.run(\"renting\").status end })\n","/srv/example/part.lua":"nexus.planner(\"careful\", { approval = \"always\", plan = function() return { { id = \"part\", approve = \"Sure?\", sh = \"echo done\" } } end })\n","/srv/example/planners.lua":"nexus.tool(\"stock\", { read_only = true, run = function(args)\n  assert(args.sku ~= \"gone\", \"no such thing\")\n  return args.sku == \"all\" and (\"x\"):rep(40000) or 3\nend })\nnexus.step(\"count\", { match = false, sh = \"echo counted\" })\nnexus.step(\"ship\", { match = false, depends_on = \"count\", inputs = { N = nexus.from(\"count\") }, sh = \"echo shipped $N\" })\nnexus.step(\"recount\", { match = false, sh = \"echo recounted\", output = \"count2\", keep = false })\nnexus.step(\"report\", { match = false, inputs = { N = nexus.from(\"count2\") }, sh = \"echo reported $N\" })\nnexus.step(\"needy\", { match = \"unbound\", sh = { \"echo\", nexus.from(\"nothing\") } })\n\nnexus.planner(\"inner\", { priority = -1, approval = \"auto\", plan = function(intent)\n  return intent.goal == \"idle\" and { done = true, answer = \"all is well\", risk = \"low\" } or nexus.pass(\"it knows no \" .. intent.goal)\nend })\nnexus.planner(\"outer\", { priority = 90, plan = function(intent, registry)\n  if intent.goal == \"idle\" then\n    for _, sku in ipairs({ \"A\", \"gone\", \"all\" }) do\n      pcall(nexus.call, \"stock\", { sku = sku })\n    end\n    return registry.plan(intent, { planner = \"inner\" })\n  elseif intent.goal == \"guarded\" then\n    return { \"count\" }\n  elseif intent.goal == \"refused\" then\n    return { approved = false, reason = \"not today\", steps = { \"count\" } }\n  elseif intent.goal == \"edited\" then\n    return { meta = { ticket = 7 }, more = intent.round == 1, steps = { \"recount\", \"report\", intent.round > 1 and \"ship\" or nil } }\n  end\nend })\nnexus.gate(\"edit\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then\n    table.insert(plan.steps, { id = \"added\", sh = \"echo added\" })\n    return { steps = plan.steps }\n  end\nend })\nnexus.gate(\"ask\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then return nexus.ask(\"This plan?\") end\n  if plan.steps[1] and plan.approved ~= false then return nexus.ask(\"Count?\", { by = \"ops\" }) end\nend })\n","/srv/example/rounds.lua":"local function note(what) return \"echo \" .. what .. \"-${NEXUS_KEY#*-} >> log\" end\n\nnexus.step(\"setup\", { sh = note(\"setup\"), compensate = { sh = note(\"teardown\") }, meta = { cost = 2 } })\nnexus.step(\"grow\", { sh = note(\"grow\"), compensate = { sh = note(\"shrink\") }, keep = false })\nnexus.planner(\"loop\", { priority = 10, approval = \"always\", plan = function(intent)\n  if intent.round == 1 then\n    return { more = true, steps = { \"setup\", \"grow\" } }\n  elseif intent.round == 2 and not intent.replan then\n    return { more = true, steps = { \"setup\", \"grow\", { id = \"check\", sh = \"false\" }, { id = \"tell\", sh = note(\"tell\") } } }\n  elseif intent.round == 2 then\n    return { more = true, steps = { \"setup\", { id = \"grow\", why = \"it was not enough\" } } }\n  end\n  return { done = true, answer = \"grown\" }\nend })\nnexus.planner(\"wrapper\", { plan = function(intent, registry) return registry.plan(intent) end })\nnexus.gate(\"same\", { on = \"before:plan.result\", check = function(plan) return plan.steps and { steps = plan.steps } end })\n","/srv/example/secret.lua":"nexus.step(\"use\", { run = function() return #nexus.secret(\"TOKEN\") end, compensate = { sh = \"echo forget >> log\" } })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', CAST('{"script":"/srv/example/part.lua","files":{"/srv/example/part.lua":"nexus.planner(\"careful\", { approval = \"always\", plan = function() return { { id = \"part\", approve = \"Sure?\", sh = \"echo done\" } } end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"]}' AS BLOB));
INSERT INTO sources VALUES (X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', CAST('{"script":"/srv/example/planners.lua","files":{"/srv/example/planners.lua":"nexus.tool(\"stock\", { read_only = true, run = function(args)\n  assert(args.sku ~= \"gone\", \"no such thing\")\n  return args.sku == \"all\" and (\"x\"):rep(40000) or 3\nend })\nnexus.step(\"count\", { match = false, sh = \"echo counted\" })\nnexus.step(\"ship\", { match = false, depends_on = \"count\", inputs = { N = nexus.from(\"count\") }, sh = \"echo shipped $N\" })\nnexus.step(\"recount\", { match = false, sh = \"echo recounted\", output = \"count2\", keep = false })\nnexus.step(\"report\", { match = false, inputs = { N = nexus.from(\"count2\") }, sh = \"echo reported $N\" })\nnexus.step(\"needy\", { match = \"unbound\", sh = { \"echo\", nexus.from(\"nothing\") } })\n\nnexus.planner(\"inner\", { priority = -1, approval = \"auto\", plan = function(intent)\n  return intent.goal == \"idle\" and { done = true, answer = \"all is well\", risk = \"low\" } or nexus.pass(\"it knows no \" .. intent.goal)\nend })\nnexus.planner(\"outer\", { priority = 90, plan = function(intent, registry)\n  if intent.goal == \"idle\" then\n    for _, sku in ipairs({ \"A\", \"gone\", \"all\" }) do\n      pcall(nexus.call, \"stock\", { sku = sku })\n    end\n    return registry.plan(intent, { planner = \"inner\" })\n  elseif intent.goal == \"guarded\" then\n    return { \"count\" }\n  elseif intent.goal == \"refused\" then\n    return { approved = false, reason = \"not today\", steps = { \"count\" } }\n  elseif intent.goal == \"edited\" then\n    return { meta = { ticket = 7 }, more = intent.round == 1, steps = { \"recount\", \"report\", intent.round > 1 and \"ship\" or nil } }\n  end\nend })\nnexus.gate(\"edit\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then\n    table.insert(plan.steps, { id = \"added\", sh = \"echo added\" })\n    return { steps = plan.steps }\n  end\nend })\nnexus.gate(\"ask\", { on = \"before:plan.result\", check = function(plan)\n  if plan.meta then return nexus.ask(\"This plan?\") end\n  if plan.steps[1] and plan.approved ~= false then return nexus.ask(\"Count?\", { by = \"ops\" }) end\nend })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"]}' AS BLOB));
INSERT INTO sources VALUES (X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', CAST('{"script":"/srv/example/rounds.lua","files":{"/srv/example/rounds.lua":"local function note(what) return \"echo \" .. what .. \"-${NEXUS_KEY#*-} >> log\" end\n\nnexus.step(\"setup\", { sh = note(\"setup\"), compensate = { sh = note(\"teardown\") }, meta = { cost = 2 } })\nnexus.step(\"grow\", { sh = note(\"grow\"), compensate = { sh = note(\"shrink\") }, keep = false })\nnexus.planner(\"loop\", { priority = 10, approval = \"always\", plan = function(intent)\n  if intent.round == 1 then\n    return { more = true, steps = { \"setup\", \"grow\" } }\n  elseif intent.round == 2 and not intent.replan then\n    return { more = true, steps = { \"setup\", \"grow\", { id = \"check\", sh = \"false\" }, { id = \"tell\", sh = note(\"tell\") } } }\n  elseif intent.round == 2 then\n    return { more = true, steps = { \"setup\", { id = \"grow\", why = \"it was not enough\" } } }\n  end\n  return { done = true, answer = \"grown\" }\nend })\nnexus.planner(\"wrapper\", { plan = function(intent, registry) return registry.plan(intent) end })\nnexus.gate(\"same\", { on = \"before:plan.result\", check = function(plan) return plan.steps and { steps = plan.steps } end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"]}' AS BLOB));
INSERT INTO sources VALUES (X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', CAST('{"script":"/srv/example/secret.lua","files":{"/srv/example/secret.lua":"nexus.step(\"use\", { run = function() return #nexus.secret(\"TOKEN\") end, compensate = { sh = \"echo forget >> log\" } })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"]}' AS BLOB));
INSERT INTO sources VALUES (X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', CAST('{"script":"/srv/example/shop/main.lua","files":{"/srv/example/shop/main.lua":"nexus.trigger(\"nightly\", { cron = \"30 2 1 3 *\", zone = \"UTC\", goal = \"backup\" })\nnexus.trigger(\"push\", { webhook = true, overlap = \"latest\", goal = \"deploy\" })\nnexus.step(\"backup\", { match = \"backup\", sh = \"echo backup >> log\" })\nnexus.step(\"deploy\", { match = \"deploy\", approve = true, inputs = { P = nexus.from(\"payload\") }, sh = \"echo deploy $P >> log\" })\n\nnexus.step(\"child\", { match = \"migrating\", child = \"altering\" })\nnexus.step(\"lock\", { match = \"altering\", approve = { question = \"Lock?\", by = \"dba\", not_starter = true }, sh = \"true\" })\nnexus.tool(\"alter\", { run = function() return \"altered\" end })\nnexus.step(\"alter\", { match = \"altering\", depends_on = \"lock\", tool = \"alter\" })\nnexus.gate(\"dba\", { on = \"before:tool.invoke\", check = function(call) return call.tool ~= \"alter\" or nexus.ask(\"Alter?\", { by = \"dba\", not_starter = true }) end })\nnexus.step(\"when\", { match = \"altering\", depends_on = \"alter\", ask = { question = \"When?\", returns = { day = \"string\" }, by = \"dba\" } })\n\nnexus.step(\"flaky\", { match = \"skipping\", sh = \"false\" })\nnexus.step(\"rest\", { match = \"skipping\", after = \"flaky\", sh = \"true\", compensate = { sh = \"true\" } })\n","/srv/example/shop/nexus.toml":"project.name = \"shop\"\n"},"absent":["/srv/example/shop/gates/endless_loop.lua","/srv/example/shop/planners/rule.lua"],"settings":{},"project":{"name":"shop","root":"/srv/example/shop"}}' AS BLOB));
CREATE TABLE runs (
	seq       INTEGER PRIMARY KEY,
	id        TEXT NOT NULL UNIQUE,
	format    INTEGER NOT NULL,
	sources   BLOB NOT NULL,
	script    TEXT NOT NULL,
	dir       TEXT NOT NULL,
	goal      TEXT NOT NULL,
	started   INTEGER NOT NULL,
	status    TEXT NOT NULL,
	error     TEXT NOT NULL,
	ended     INTEGER,
	resumable INTEGER NOT NULL,
	owner     TEXT,
	fired_by  TEXT NOT NULL,
	in_turn   INTEGER NOT NULL,
	queued    INTEGER NOT NULL,
	wake      INTEGER
, served INTEGER NOT NULL DEFAULT 0, parent TEXT NOT NULL DEFAULT '', called INTEGER NOT NULL DEFAULT 0, lineage TEXT NOT NULL DEFAULT '', root_script TEXT NOT NULL DEFAULT '', asleep INTEGER NOT NULL DEFAULT 0, alarm INTEGER, yes_by TEXT NOT NULL DEFAULT '', asking INTEGER NOT NULL DEFAULT 0, attention TEXT NOT NULL DEFAULT '', unresumable TEXT NOT NULL DEFAULT '', failed_optional INTEGER NOT NULL DEFAULT 0, failed_items INTEGER NOT NULL DEFAULT 0, started_by TEXT NOT NULL DEFAULT '', summarized INTEGER NOT NULL DEFAULT 0, path TEXT NOT NULL DEFAULT '');
INSERT INTO runs VALUES (1, 'xjpjlioz5z47', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798763117421415, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 'kbluls65f35c', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798763117555251, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798763117585615, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, 'dfic7yafgvmj', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798763117646058, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763118059043, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, 'poant4ythtm3', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'listening', 1798763117740869, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, 'kdkzlvj6rmj3', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798763117830485, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'm7aiu64utfqh', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'polling', 1798763117905916, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763120944486, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (7, 'lyyxmmlxxfad', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'asking', 1798763118007510, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363118012584, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (8, 'nut54rjbifa6', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'racing', 1798763118150604, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763118347754, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (9, 'jgsxwhutfo7t', 2, X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', '/srv/example/spelling.lua', '/srv/example', 'spelling', 1798763118517769, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (10, 'z34egi6syfu5', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798763118563856, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (11, 'g2hatqfo7dri', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'idle', 1798763118837262, 'completed', '', 1798763118840970, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (12, 'twasa5wrgfrc', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unknown', 1798763118892727, 'failed', 'no planner has a plan for the goal "unknown" (inner: it knows no unknown); the script knows these keywords: unbound', 1798763118893827, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (13, '5ze7kwhafjnp', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'guarded', 1798763118950254, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (14, 'a7c2nsq2y6w3', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'refused', 1798763119023680, 'rejected', 'the plan was refused: not today', 1798763119025112, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (15, 'a7l4vl4c6oxi', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unbound', 1798763119086563, 'failed', 'the plan of planner "rule" is invalid: planners.lua:9: step "needy": nothing provides "nothing"; pass it as nothing=VALUE, or give the binding a default', 1798763119095033, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (16, 'oubmsljh44rr', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'overrun', 1798763119144437, 'rejected', 'step "late" was refused: no answer within 10ms', 1798763119163438, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (17, '5h2m6eqtl633', 2, X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', '/srv/example/gates.lua', '/srv/example', 'vetoes', 1798763119198397, 'completed', '', 1798763119221332, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 2, 0, '', 1, '');
INSERT INTO runs VALUES (18, '3n5ibjwgc2v5', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'fields', 1798763119257343, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 2, 1, '', 1, '');
INSERT INTO runs VALUES (19, 'dxkco2enxvib', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegating', 1798763119352093, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (20, 'd6rfpu54knqu', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegated', 1798763119433570, 'completed', '', 1798763119616620, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (21, 'iehqw7jbuxgo', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'looking', 1798763119672840, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (22, '5eaupyp7zgcg', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'nesting', 1798763119763492, 'failed', 'step "nest" failed: the sub-agent "deep" is nested past the limit of 4: deep > deep > deep > deep > deep', 1798763119815011, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (23, 'lphn3exikqwu', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'offline', 1798763119861404, 'failed', 'step "reach" failed: the answer of models.lua:12 to llm.request: models.lua:13: no route', 1798763119870362, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (24, 'btdxw2ij3lcg', 2, X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', '/srv/example/models.lua', '/srv/example', 'drawing', 1798763119897185, 'completed', '', 1798763119948362, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (25, '72qowny5ctzl', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'greeting', 1798763119981231, 'completed', '', 1798763119999312, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (26, 'guxc4vxbqwqy', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'recalling', 1798763120004600, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (27, 'rfnjpka575dv', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'holding', 1798763120045327, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (28, 'xdika6r7gaa6', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'queueing', 1798763120086280, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (29, 'c6gleaqte3tf', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'inline', 1798763120096997, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'xdika6r7gaa6', 0, 'xdika6r7gaa6/', '/srv/example/locks.lua', 1, 4952363120097505, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (30, 'k6z6nkegbkz5', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'impatient', 1798763120135378, 'failed', 'step "brief" failed: the lock "host" did not come within 10ms: run rfnjpka575dv has it', 1798763120164523, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (31, 'bu3anit6klmd', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'crossing', 1798763120187317, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, 1798763120474169, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (32, '47jrbvor36gd', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'deadlocked', 1798763120229841, 'failed', 'step "two" failed: deadlock: run 47jrbvor36gd waits for the lock "a", which run bu3anit6klmd has; run bu3anit6klmd waits for the lock "b", which run 47jrbvor36gd has', 1798763120380786, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (33, 'rimjzs3sgpmy', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halfway', 1798763120514761, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363120680304, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (34, 'ug442hnxkvwi', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763120528999, 'completed', '', 1798763120546696, 0, NULL, '', 0, 0, NULL, 0, 'rimjzs3sgpmy', 0, 'rimjzs3sgpmy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (35, 'ibg43tyg6p7k', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763120561307, 'completed', '', 1798763120657043, 0, NULL, '', 0, 0, NULL, 0, 'rimjzs3sgpmy', 0, 'rimjzs3sgpmy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (36, 'x444t7lsnuho', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763120660210, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363120680304, 0, 'rimjzs3sgpmy', 0, 'rimjzs3sgpmy/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (37, '2sgpuvmrpxgf', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'planning', 1798763120722425, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (38, 'oqbakv3yzcxl', 2, X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', '/srv/example/part.lua', '/srv/example', 'planned', 1798763120731075, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '2sgpuvmrpxgf', 0, '2sgpuvmrpxgf/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (39, 'uqy3afl3wznt', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'editing', 1798763120915873, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (40, 'zsphbrvhdb4s', 2, X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', '/srv/example/planners.lua', '/srv/example', 'edited', 1798763120929073, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'uqy3afl3wznt', 0, 'uqy3afl3wznt/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (41, 'b2gjsb7yqkoq', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'replanning', 1798763121140661, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (42, 'grcwykcw23tz', 2, X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', '/srv/example/rounds.lua', '/srv/example', 'growing', 1798763121160106, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, 'b2gjsb7yqkoq', 0, 'b2gjsb7yqkoq/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (43, 'vhbgo3fyokb4', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'unwinding', 1798763121584237, 'failed', 'step "break" failed: exit code 1', 1798763121700170, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (44, 'hjhaax4io6f2', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763121591294, 'completed', '', 1798763121624720, 0, NULL, '', 0, 0, NULL, 0, 'vhbgo3fyokb4', 0, 'vhbgo3fyokb4/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (45, 'sw6edmh2jza5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halting', 1798763121643623, 'cancelled', 'the run was rolled back by run vhbgo3fyokb4: its parent is being rolled back', 1798763121697201, 1, NULL, '', 0, 0, NULL, 0, 'vhbgo3fyokb4', 0, 'vhbgo3fyokb4/', '/srv/example/family.lua', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (46, '7oj6rrmfwgd2', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'retrying', 1798763121752130, 'failed', 'step "retrying-flaky" failed: child run 3q3mse4xiz4f failed: step "flaky" failed: exit code 1', 1798763121816835, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (47, '3q3mse4xiz4f', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'flaky', 1798763121765297, 'failed', 'step "flaky" failed: exit code 1', 1798763121814708, 1, NULL, '', 0, 0, NULL, 0, '7oj6rrmfwgd2', 0, '7oj6rrmfwgd2/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (48, 'fva6yzlvzkfx', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'expiring', 1798763121856543, 'failed', 'step "expiring-hurried" failed: child run 2ymkatjnhro3 is rejected: step "hurry" was refused: no answer within 3s', 1798763124998780, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (49, '2ymkatjnhro3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'hurried', 1798763121867845, 'rejected', 'step "hurry" was refused: no answer within 3s', 1798763124993331, 0, NULL, '', 0, 0, NULL, 0, 'fva6yzlvzkfx', 0, 'fva6yzlvzkfx/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (50, '3pell47vwz72', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'strays', 1798763125082494, 'failed', 'step "strays-lost" failed: its child run cannot start: script: cannot read /srv/example/missing.lua: no such file or directory', 1798763125191149, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 1, 0, '', 1, '');
INSERT INTO runs VALUES (51, 'qnloeo6umcce', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'nested', 1798763125117801, 'completed', '', 1798763125133808, 0, NULL, '', 0, 0, NULL, 0, '3pell47vwz72', 0, '3pell47vwz72/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (52, 'qway4ukoldad', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sweeping', 1798763125159578, 'completed', '', 1798763125182476, 0, NULL, '', 0, 0, NULL, 0, '3pell47vwz72', 1, '3pell47vwz72/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (53, 'dwtpggpwbopb', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'orphaned', 1798763125250373, 'cancelled', 'the run was rolled back by uid 4242', 1798763125381774, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (54, '4g3mi6xtxjmk', 2, X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', '/srv/example/secret.lua', '/srv/example', 'secretive', 1798763125265093, 'completed', '', 1798763125274390, 0, NULL, '', 0, 0, NULL, 0, 'dwtpggpwbopb', 0, 'dwtpggpwbopb/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (55, 'lfd23zimkd4c', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'dismissed', 1798763125438642, 'cancelled', 'the run was cancelled', 1798763125792827, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (56, '4fosm6hl2wt3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763125450808, 'cancelled', 'the run was cancelled: its parent was cancelled', 1798763125774732, 0, NULL, '', 0, 0, NULL, 0, 'lfd23zimkd4c', 0, 'lfd23zimkd4c/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (57, 'xjya4emvxfvg', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'supervised', 1798763125558454, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363125588297, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (58, 'tn6pzcminov3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763125568549, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363125588297, 0, 'xjya4emvxfvg', 0, 'xjya4emvxfvg/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (59, 'zyhqbzzdvd2o', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'calling', 1798763125869437, 'running', '', NULL, 1, '22089-IAD6W7R2EXEZ', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (60, '5p5vkx3uxzup', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'helping', 1798763125884155, 'running', '', NULL, 1, '22089-IAD6W7R2EXEZ', '', 0, 0, NULL, 0, 'zyhqbzzdvd2o', 1, 'zyhqbzzdvd2o/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (61, '435mc47dr7ff', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'deserting', 1798763125966238, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (62, '3znpnkekngdd', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'renting', 1798763125978722, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '435mc47dr7ff', 1, '435mc47dr7ff/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (63, 'roxaz42berko', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'printing', 1798763126197754, 'running', '', NULL, 1, '22143-LUED6MIHZTKS', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (64, 'vs4bmnyjoaic', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'migrating', 1798763126672674, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (65, 'hxx4a2l2h45s', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'altering', 1798763126696469, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, 'vs4bmnyjoaic', 0, 'vs4bmnyjoaic/', '/srv/example/shop/main.lua', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (66, '45m2sibfkfay', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'skipping', 1798763126883918, 'cancelled', 'the run was rolled back by ann: unwanted', 1798763127034988, 0, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'ann', 1, '');
INSERT INTO runs VALUES (67, 'a5edqaig7b7k', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763127128648, 'waiting', '', NULL, 1, NULL, 'push', 1, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (68, 'tqa5w6lu6sei', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763127364066, 'running', '', NULL, 1, NULL, 'push', 1, 1, 1798763127364066, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (69, 'n54t4sm64xdb', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'backup', 1798763127467194, 'running', '', NULL, 1, NULL, 'nightly', 1, 1, 1798763127467194, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
INSERT INTO firings VALUES (X'2ab5fd8537cf1e4c43cf6dfaf1f521f6cedd9b613594a2f6779f8a408bce51ec', 'dae10969d480fc3a', 'vs4bmnyjoaic', 1798849526672674);
INSERT INTO firings VALUES (X'326fa3d0d35ce393a781a76450f15db280c957c9d205fc82e4b01bef0e1e8225', '', 'n54t4sm64xdb', NULL);
INSERT INTO firings VALUES (X'4a7f9057e522d75d8123a9bc17e3c53bccb43bea37a4f6824549e3777f989bf0', '0413f3d5d78450a6', '45m2sibfkfay', 1798849526883918);
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO marks VALUES (X'88fd5ba501d28f2872e5baca0bb38e2671515b9e37f7b6efe89df3ad34e11471', 1798763126639173);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 1542730488, CAST('{"at":1798763117481637,"started":{"run":"xjpjlioz5z47","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763117483502,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 4106220400, CAST('{"at":1798763117485339,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 300839773, CAST('{"at":1798763117500541,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763117500620,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 2269184694, CAST('{"at":1798763117504413,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763117504511,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 3051046050, CAST('{"at":1798763117508402,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763117508555,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967301, 2169756136, CAST('{"at":1798763117509476,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"xjpjlioz5z47-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 2767632753, CAST('{"at":1798763117557057,"started":{"run":"kbluls65f35c","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763117557424,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798763117557707,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 4103190459, CAST('{"at":1798763117565569,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763117565659,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 3458736760, CAST('{"at":1798763117567481,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763117572941,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 3294851893, CAST('{"at":1798763117575082,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763117575188,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 665342057, CAST('{"at":1798763117577021,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798763117578743,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798763117579722,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 902487921, CAST('{"at":1798763117582020,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763117582796,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 1354903599, CAST('{"at":1798763117583783,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763117583848,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 1230752961, CAST('{"at":1798763117585615,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 495574565, CAST('{"at":1798763117657126,"started":{"run":"dfic7yafgvmj","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763117657526,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 3731667344, CAST('{"at":1798763117670372,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 458515707, CAST('{"at":1798763117741105,"started":{"run":"poant4ythtm3","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 1861818974, CAST('{"at":1798763117747580,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869186, 2358980994, CAST('{"at":1798763117774735,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 1842263895, CAST('{"at":1798763117836121,"started":{"run":"kdkzlvj6rmj3","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763117836786,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 1826765542, CAST('{"at":1798763117849206,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 2348064195, CAST('{"at":1798763117912849,"started":{"run":"m7aiu64utfqh","rules":2,"intent":{"goal":"polling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 2005242631, CAST('{"at":1798763117916121,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"ready","sh":{"script":"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false"},"poll":{"every":3000000000,"timeout":3153600000000000000},"source":"waits.lua:5","declared":true}]}}}
{"at":1798763117916478,"effect":2,"about":{"kind":"gates","step":"ready"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 786724304, CAST('{"at":1798763117944486,"effect":3,"about":{"kind":"call","step":"ready","attempt":1},"returned":{"output":"false"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 2475944019, CAST('{"at":1798763117947092,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 3727113985, CAST('{"at":1798763118012033,"started":{"run":"lyyxmmlxxfad","rules":2,"intent":{"goal":"asking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763118012584,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"max":9,"type":"integer"}}}},"source":"waits.lua:12","declared":true},{"id":"grow","sh":{"argv":["echo","grown to",{"\u0000from":"size.gb"}]},"depends_on":["size"],"source":"waits.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 2301948431, CAST('{"at":1798763118026677,"effect":4,"about":{"kind":"question","step":"size","attempt":1},"unanswered":{"request":"lyyxmmlxxfad-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 3533450480, CAST('{"at":1798763118153165,"started":{"run":"nut54rjbifa6","rules":2,"intent":{"goal":"racing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763118153501,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"kept","await":{"signal":"order"},"source":"waits.lua:7","declared":true},{"id":"woken","await":{"signal":"packed"},"depends_on":["kept"],"source":"waits.lua:8","declared":true},{"id":"paid","await":{"signal":"paid/racing"},"depends_on":["woken"],"unless":["overdue"],"source":"waits.lua:9","declared":true},{"id":"overdue","await":{"sleep":"10s"},"depends_on":["woken"],"unless":["paid"],"source":"waits.lua:10","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 3932127386, CAST('{"at":1798763118173475,"effect":3,"about":{"kind":"signal","step":"kept","attempt":1},"signalled":{"value":{"n":17},"sent":1798763118119519}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 1477629670, CAST('{"at":1798763118175902,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 696652874, CAST('{"at":1798763118300508,"resumed":{"by":"uid 4242","signals":[{"effect":5,"value":{"n":2},"sent":1798763118213233}]}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738372, 3911073461, CAST('{"at":1798763118304251,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 1055315712, CAST('{"at":1798763118519377,"started":{"run":"jgsxwhutfo7t","rules":2,"intent":{"goal":"spelling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763118519636,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"find","tool":"step:find","tool_kind":"step","source":"spelling.lua:1","declared":true},{"id":"use","sh":{"argv":["echo",{"\u0000from":"find.postgres.port"}]},"depends_on":["find"],"approve":{"text":"Run this step?"},"source":"spelling.lua:2","declared":true}]}}}
{"at":1798763118519891,"effect":2,"about":{"kind":"gates","step":"find"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 1375007562, CAST('{"at":1798763118530539,"effect":3,"about":{"kind":"call","step":"find","attempt":1},"secrets":["PASSWORD"],"returned":{"output":{"\u0000s:PASSWORD;":{"port":5432}}},"spelled":["8f8e7029cc1f658b:a942b37ccfaf5a81"]}
{"at":1798763118530791,"effect":4,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 592145363, CAST('{"at":1798763118533655,"effect":6,"about":{"kind":"question","step":"use"},"unanswered":{"request":"jgsxwhutfo7t-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672960, 618389373, CAST('{"at":1798763118569620,"started":{"run":"z34egi6syfu5","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763118570319,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672961, 3148857296, CAST('{"at":1798763118584449,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"z34egi6syfu5-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672962, 2020777199, CAST('{"at":1798763118660680,"about":{"kind":"question"},"resumed":{"answer":{"request":"z34egi6syfu5-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763118660875,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672963, 3624621875, CAST('{"at":1798763118679356,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763118679547,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672964, 768163396, CAST('{"at":1798763118689328,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672965, 4181533891, CAST('{"at":1798763118691860,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672966, 2519455793, CAST('{"at":1798763118696223,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"z34egi6syfu5-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672967, 2143159342, CAST('{"at":1798763118772151,"about":{"kind":"question"},"resumed":{"answer":{"request":"z34egi6syfu5-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763118772352,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672968, 2174992888, CAST('{"at":1798763118785772,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763118785877,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672969, 4228333126, CAST('{"at":1798763118792499,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763118793338,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672970, 1122160370, CAST('{"at":1798763118797786,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"z34egi6syfu5-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640256, 230320817, CAST('{"at":1798763118840001,"started":{"run":"g2hatqfo7dri","rules":2,"intent":{"goal":"idle","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763118840970,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","risk":"low","steps":[],"done":true,"answer":"all is well","planned_by":[{"planner":"inner","approval":"auto","risk":"low"}]},"lookups":[{"tool":"stock","args":{"sku":"A"},"output":3},{"tool":"stock","args":{"sku":"gone"},"error":"planners.lua:2: no such thing","failure":"transient"},{"tool":"stock","cut":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607552, 3275706600, CAST('{"at":1798763118893473,"started":{"run":"twasa5wrgfrc","rules":2,"intent":{"goal":"unknown","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607553, 396554985, CAST('{"at":1798763118893827,"effect":1,"about":{"kind":"plan"},"planned":{"error":"no planner has a plan for the goal \"unknown\" (inner: it knows no unknown); the script knows these keywords: unbound","passed":true,"reasons":"inner: it knows no unknown"}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574848, 1674632883, CAST('{"at":1798763118951773,"started":{"run":"5ze7kwhafjnp","rules":2,"intent":{"goal":"guarded","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574849, 2472259896, CAST('{"at":1798763118959331,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]},"restricted":[{"text":"Count?","deciders":{"by":["ops"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574850, 3684535034, CAST('{"at":1798763118972239,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"5ze7kwhafjnp-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542144, 1657575718, CAST('{"at":1798763119024749,"started":{"run":"a7c2nsq2y6w3","rules":2,"intent":{"goal":"refused","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119025112,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","refused":true,"reason":"not today","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (64424509440, 2047274888, CAST('{"at":1798763119094485,"started":{"run":"a7l4vl4c6oxi","rules":2,"intent":{"goal":"unbound","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119095033,"effect":1,"about":{"kind":"plan"},"planned":{"error":"the plan of planner \"rule\" is invalid: planners.lua:9: step \"needy\": nothing provides \"nothing\"; pass it as nothing=VALUE, or give the binding a default","mistake":true}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476736, 1534863333, CAST('{"at":1798763119150990,"started":{"run":"oubmsljh44rr","rules":2,"intent":{"goal":"overrun","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763119151358,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{},"approve":{"text":"Now?","timeout":10000000},"source":"steps.lua:19","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476737, 1117964461, CAST('{"at":1798763119163438,"effect":3,"about":{"kind":"deadline","step":"late"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444032, 2369459319, CAST('{"at":1798763119199902,"started":{"run":"5h2m6eqtl633","rules":2,"intent":{"goal":"vetoes","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119204480,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"vetoed","sh":{"script":"true"},"optional":true,"source":"gates.lua:1","declared":true},{"id":"withheld","sh":{"script":"echo private"},"optional":true,"source":"gates.lua:2","declared":true}]}}}
{"at":1798763119205011,"effect":3,"about":{"kind":"gates","step":"withheld"},"screened":{}}
{"at":1798763119205107,"effect":2,"about":{"kind":"gates","step":"vetoed"},"screened":{"error":"vetoed by gate \"call\""}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444033, 614154468, CAST('{"at":1798763119221332,"effect":4,"about":{"kind":"call","step":"withheld","attempt":1},"returned":{"output":"private","failure":"withheld","error":"its result was vetoed by gate \"result\""}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411328, 334541173, CAST('{"at":1798763119257546,"started":{"run":"3n5ibjwgc2v5","rules":2,"intent":{"goal":"fields","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[],"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}}
{"at":1798763119258038,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"noisy","tool":"step:noisy","tool_kind":"step","retry":{"name":"patient","attempts":2,"delay":1000000,"multiplier":2,"max_delay":1000000000,"jitter":0.1},"optional":true,"source":"steps.lua:5","declared":true},{"id":"unsure","sh":{"script":"true"},"when":{"\u0000when":"when:unsure"},"optional":true,"source":"steps.lua:9","declared":true},{"id":"most","sh":{"script":"echo item $N; test $N -ne 2"},"inputs":{"N":{"\u0000from":"item"}},"each":[1,2],"keep_going":true,"max_failures":{"percent":50},"source":"steps.lua:16","declared":true},{"id":"go","await":{},"after":["noisy","unsure","most"],"approve":{"text":"Run this step?"},"source":"steps.lua:10","declared":true},{"id":"book","description":"Book it.","tool":"book","depends_on":["go"],"compensate":{"tool":"undo:tool:book","tool_kind":"tool_undo"},"compensate_failed":true,"source":"steps.lua:12","declared":true},{"id":"quiet","sh":{"script":"read -r line || true; echo \"${line:0:3}\"","cwd":".","shell":"bash","stdin":{"\u0000from":"region"}},"kill_after":5000000000,"no_log":true,"depends_on":["go"],"source":"steps.lua:13","declared":true},{"id":"some","sh":{"argv":["test",{"\u0000from":"item"},"-ne",2]},"depends_on":["go"],"each":[1,2,3],"max_failures":{"count":1},"failures":"failed","source":"steps.lua:15","declared":true}]}}}
{"at":1798763119258454,"effect":2,"about":{"kind":"gates","step":"noisy"},"screened":{}}
{"at":1798763119258473,"effect":4,"about":{"kind":"gates","step":"most","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411329, 3587629078, CAST('{"at":1798763119265433,"effect":3,"about":{"kind":"when","step":"unsure"},"tested":{"error":"steps.lua:9: no idea"}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411330, 1656722102, CAST('{"at":1798763119277520,"effect":5,"about":{"kind":"call","step":"noisy","attempt":1},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411331, 3839219301, CAST('{"at":1798763119278610,"effect":6,"about":{"kind":"call","step":"most","item":1,"attempt":1},"returned":{"output":"item 1"}}
{"at":1798763119279778,"effect":7,"about":{"kind":"delay","step":"noisy","attempt":1},"woke":{}}
{"at":1798763119279903,"effect":8,"about":{"kind":"gates","step":"most","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411332, 3442690628, CAST('{"at":1798763119289657,"effect":9,"about":{"kind":"call","step":"noisy","attempt":2},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411333, 291770726, CAST('{"at":1798763119290660,"effect":10,"about":{"kind":"call","step":"most","item":2,"attempt":1},"returned":{"failure":"transient","error":"exit code 1: item 2","tail":{"stdout":"item 2"}}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411334, 2358569670, CAST('{"at":1798763119304376,"effect":12,"about":{"kind":"question","step":"go"},"unanswered":{"request":"3n5ibjwgc2v5-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378624, 2256963032, CAST('{"at":1798763119352303,"started":{"run":"dxkco2enxvib","rules":2,"intent":{"goal":"delegating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119352684,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378625, 2305394161, CAST('{"at":1798763119360812,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763119361056,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378626, 3200017336, CAST('{"at":1798763119372220,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378627, 1690607745, CAST('{"at":1798763119376499,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763119376645,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378628, 1746624885, CAST('{"at":1798763119378053,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763119378100,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378629, 4052445010, CAST('{"at":1798763119380125,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378630, 2532465411, CAST('{"at":1798763119384128,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"dxkco2enxvib-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345920, 1722066117, CAST('{"at":1798763119433771,"started":{"run":"d6rfpu54knqu","rules":2,"intent":{"goal":"delegated","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345921, 190757857, CAST('{"at":1798763119434191,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345922, 354030728, CAST('{"at":1798763119463659,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763119463856,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345923, 1095646, CAST('{"at":1798763119466200,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345924, 2661343184, CAST('{"at":1798763119472571,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763119472777,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345925, 966196806, CAST('{"at":1798763119484551,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763119484663,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345926, 1952495162, CAST('{"at":1798763119489706,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345927, 1126264081, CAST('{"at":1798763119491415,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"d6rfpu54knqu-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345928, 43991531, CAST('{"at":1798763119592584,"about":{"kind":"question","step":"trip","attempt":1},"resumed":{"answer":{"request":"d6rfpu54knqu-q10","approved":true,"by":"uid 4242","values":{"answer":"Savoy"}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345929, 106074711, CAST('{"at":1798763119596660,"effect":12,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":{"answer":"Savoy"}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345930, 1891778561, CAST('{"at":1798763119608731,"effect":13,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119608964,"effect":14,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":"{\"answer\":\"Savoy\"}"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345931, 1593760371, CAST('{"at":1798763119612571,"effect":15,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345932, 1367652527, CAST('{"at":1798763119616620,"effect":16,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"delegated\n\nThe plan''s results:\n- trip, completed: <data>\"{\\\"answer\\\":\\\"Savoy\\\"}\"</data>"},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313216, 1432680886, CAST('{"at":1798763119673114,"started":{"run":"iehqw7jbuxgo","rules":2,"intent":{"goal":"looking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119673540,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"look","model":{"instructions":"Look.","tools":["draw","confirm"],"role":"execution","attachments":{"bytes":"%PDF-1.7 page","name":"page"}},"source":"models.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313217, 716923198, CAST('{"at":1798763119685150,"effect":2,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"unknown","args":{}}]},"uses":[{"error":"unknown tool \"unknown\"; the tools are: draw, confirm, fail_step"}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313218, 2866741410, CAST('{"at":1798763119692762,"effect":3,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2_1","name":"draw","args":{}}]},"uses":[{"action":{"tool":"draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119693118,"effect":4,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313219, 1379638730, CAST('{"at":1798763119697086,"effect":5,"about":{"kind":"call","step":"look","attempt":1},"returned":{"output":"Drawn.","attachments":[{"name":"chart","type":"application/pdf","data":"JVBERi0xLjcgY2hhcnQ=","sha256":"639b8536a0bc4904b2a1c22045026bac5dfda1a13e8d5245ff5e17ea8963214f"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313220, 3067156955, CAST('{"at":1798763119706000,"effect":6,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3_1","name":"confirm","args":{}}]},"uses":[{"action":{"tool":"confirm","read_only":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119706128,"effect":7,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313221, 2827194684, CAST('{"at":1798763119707451,"effect":8,"about":{"kind":"call","step":"look","attempt":1},"returned":{"delegation":{"ask":{"question":"Right?","returns":{"ok":{"type":"boolean"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313222, 1516884463, CAST('{"at":1798763119720243,"effect":10,"about":{"kind":"question","step":"look","attempt":1},"unanswered":{"request":"iehqw7jbuxgo-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280512, 3110360202, CAST('{"at":1798763119765233,"started":{"run":"5eaupyp7zgcg","rules":2,"intent":{"goal":"nesting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119765507,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"nest","model":{"instructions":"Go deep.","tools":["deep"]},"source":"models.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280513, 1054411528, CAST('{"at":1798763119784976,"effect":2,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119785166,"effect":3,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280514, 3087200565, CAST('{"at":1798763119789218,"effect":4,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280515, 1370176797, CAST('{"at":1798763119790276,"effect":5,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119790339,"effect":6,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280516, 644225454, CAST('{"at":1798763119792169,"effect":7,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280517, 551937870, CAST('{"at":1798763119793564,"effect":8,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119793655,"effect":9,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280518, 562046442, CAST('{"at":1798763119800243,"effect":10,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280519, 1090759797, CAST('{"at":1798763119804610,"effect":11,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119804749,"effect":12,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280520, 467251659, CAST('{"at":1798763119807243,"effect":13,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280521, 2748755348, CAST('{"at":1798763119812079,"effect":14,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119812218,"effect":15,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280522, 3446753431, CAST('{"at":1798763119814639,"effect":16,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"failure":"permanent","error":"the sub-agent \"deep\" is nested past the limit of 4: deep > deep > deep > deep > deep","fatal":true}}
{"at":1798763119815011,"effect":17,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"nesting\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247808, 101449873, CAST('{"at":1798763119862681,"started":{"run":"lphn3exikqwu","rules":2,"intent":{"goal":"offline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119864340,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"reach","model":{"instructions":"Try.","tools":["draw","confirm","deep"]},"source":"models.lua:7","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247809, 1288816067, CAST('{"at":1798763119870072,"effect":2,"about":{"kind":"model","step":"reach","attempt":1},"replied":{"failure":"transient","error":"the answer of models.lua:12 to llm.request: models.lua:13: no route"}}
{"at":1798763119870362,"effect":3,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"offline\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215104, 2202860035, CAST('{"at":1798763119898081,"started":{"run":"btdxw2ij3lcg","rules":2,"intent":{"goal":"drawing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215105, 2533257534, CAST('{"at":1798763119935899,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sketch","model":{"instructions":"Draw.","tools":["draw","demo.draw"]},"source":"models.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215106, 280363401, CAST('{"at":1798763119940990,"effect":2,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"demo.draw","args":{}}]},"uses":[{"action":{"tool":"demo.draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763119941262,"effect":3,"about":{"kind":"gates","step":"sketch"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215107, 3614674591, CAST('{"at":1798763119943537,"effect":4,"about":{"kind":"call","step":"sketch","attempt":1},"returned":{"output":"[image, image/png, 6 bytes]\n[image, image/svg+xml, 6 bytes]\n[resource, file:///page.pdf, application/pdf, 8 bytes]\n[audio, audio/wav, 4 bytes]","attachments":[{"name":"demo.draw-1","type":"image/gif","data":"R0lGODlh","sha256":"610f5ae4d76e332636a17bd357fd6ce99029316a99d320280d4d77a746bf29e8"},{"name":"demo.draw-2","type":"","data":"","left_out":"want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are text/plain"},{"name":"file:///page.pdf","type":"application/pdf","data":"JVBERi0xLjc=","sha256":"86edbaa24831badfa0a8b04bb410141e2ee4182b6d0014493fe262a7a331c20b"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215108, 536932681, CAST('{"at":1798763119947164,"effect":5,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"saw demo.draw-1:6 file:///page.pdf:8"},"output":"saw demo.draw-1:6 file:///page.pdf:8","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215109, 1297968693, CAST('{"at":1798763119948362,"effect":6,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"saw "},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182400, 1988113163, CAST('{"at":1798763119982784,"started":{"run":"72qowny5ctzl","rules":2,"intent":{"goal":"greeting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763119983568,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"greet","sh":{"script":"echo hello"},"source":"models.lua:8","declared":true}]}}}
{"at":1798763119983896,"effect":2,"about":{"kind":"gates","step":"greet"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182401, 3487736498, CAST('{"at":1798763119999312,"effect":3,"about":{"kind":"call","step":"greet","attempt":1},"returned":{"output":"hello"}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149696, 3095151813, CAST('{"at":1798763120004620,"started":{"run":"guxc4vxbqwqy","rules":2,"intent":{"goal":"recalling","context":{},"history":[{"role":"user","content":"Read this.","attachments":[{"name":"","type":"","data":"","path":"memo.pdf"}]},{"role":"assistant","content":"","tool_calls":[{"id":"c1","name":"draw","args":{},"malformed":"no JSON"}],"extra":{"signature":"s"}},{"role":"tool","content":"Error.","tool_call_id":"c1"},{"role":"user","content":"greeting"},{"role":"assistant","content":"hello","did":[{"command":"echo hello","output":"hello","status":"completed","step":"greet","tool":"sh"}]}]},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120005001,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"recall","model":{"instructions":"Recall.","tools":[]},"approve":{"text":"Run this step?"},"source":"models.lua:9","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149697, 3704508472, CAST('{"at":1798763120008178,"effect":3,"about":{"kind":"question","step":"recall"},"unanswered":{"request":"guxc4vxbqwqy-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116992, 2004880350, CAST('{"at":1798763120047214,"started":{"run":"rfnjpka575dv","rules":2,"intent":{"goal":"holding","context":{"first":"host","second":"db"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120047739,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116993, 1516287257, CAST('{"at":1798763120054353,"received":{"letters":[{"id":1,"sent":1798763120047739,"lock":{"ticket":"rfnjpka575dv-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116994, 2220627347, CAST('{"at":1798763120056082,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"rfnjpka575dv-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084288, 696478737, CAST('{"at":1798763120086451,"started":{"run":"xdika6r7gaa6","rules":2,"intent":{"goal":"queueing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120086967,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"outer","child":{"goal":"inline"},"lock":{"name":"pool","slots":2},"source":"locks.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084289, 3820565683, CAST('{"at":1798763120095855,"received":{"letters":[{"id":2,"sent":1798763120086967,"lock":{"ticket":"xdika6r7gaa6-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084290, 954127875, CAST('{"at":1798763120098315,"effect":3,"about":{"kind":"child","step":"outer","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084291, 641215811, CAST('{"at":1798763120104228,"received":{"letters":[{"id":4,"sent":1798763120100904,"report":{"run":"c6gleaqte3tf","number":1,"standing":"waiting"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084292, 3753532535, CAST('{"at":1798763120105453,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051584, 2853423484, CAST('{"at":1798763120097054,"started":{"run":"c6gleaqte3tf","rules":2,"intent":{"goal":"inline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"xdika6r7gaa6","step":"outer","depth":1,"within":["xdika6r7gaa6","xdika6r7gaa6-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051585, 625994623, CAST('{"at":1798763120097389,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"inner","sh":{"script":"echo my turn"},"lock":{"name":"host","timeout":3153600000000000000},"source":"locks.lua:7","declared":true}]}}}
{"at":1798763120097505,"effect":2,"about":{"kind":"gates","step":"inner"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051586, 2068598622, CAST('{"at":1798763120100904,"received":{"letters":[{"id":3,"sent":1798763120097505,"lock":{"ticket":"c6gleaqte3tf-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051587, 3161246517, CAST('{"at":1798763120104285,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018880, 2593276349, CAST('{"at":1798763120141404,"started":{"run":"k6z6nkegbkz5","rules":2,"intent":{"goal":"impatient","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120141890,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"brief","sh":{"script":"true"},"lock":{"name":"host","timeout":10000000},"source":"locks.lua:8","declared":true}]}}}
{"at":1798763120142268,"effect":2,"about":{"kind":"gates","step":"brief"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018881, 672843307, CAST('{"at":1798763120149175,"received":{"letters":[{"id":5,"sent":1798763120142268,"lock":{"ticket":"k6z6nkegbkz5-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018882, 1527329436, CAST('{"at":1798763120153049,"effect":4,"about":{"kind":"wait","step":"brief"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018883, 2079490758, CAST('{"at":1798763120164201,"received":{"letters":[{"id":6,"sent":1798763120153049,"lock":{"ticket":"k6z6nkegbkz5-l3","state":"expired","holders":["rfnjpka575dv"]}}]}}
{"at":1798763120164523,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"impatient\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986176, 787145818, CAST('{"at":1798763120188458,"started":{"run":"bu3anit6klmd","rules":2,"intent":{"goal":"crossing","context":{"first":"a","second":"b"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120188896,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true},{"id":"stay","await":{},"depends_on":["two"],"approve":{"text":"Done?"},"source":"locks.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986177, 2557320959, CAST('{"at":1798763120193037,"received":{"letters":[{"id":7,"sent":1798763120188896,"lock":{"ticket":"bu3anit6klmd-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986178, 3330351787, CAST('{"at":1798763120197938,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"bu3anit6klmd-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986179, 2960411738, CAST('{"at":1798763120293717,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"bu3anit6klmd-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986180, 2817754110, CAST('{"at":1798763120308175,"received":{"letters":[{"id":9,"sent":1798763120293717,"lock":{"ticket":"bu3anit6klmd-l5","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986181, 3571898319, CAST('{"at":1798763120309323,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986182, 2669349623, CAST('{"at":1798763120446449,"resumed":{"by":"uid 4242","letters":[{"id":11,"sent":1798763120380786,"lock":{"ticket":"bu3anit6klmd-l5","state":"granted"}},{"id":12,"sent":1798763120408820,"lock":{"ticket":"bu3anit6klmd-l2","state":"revoked","by":"uid 4242","reason":"stuck"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986183, 1664317642, CAST('{"at":1798763120448245,"effect":8,"about":{"kind":"question","step":"stay"},"unanswered":{"request":"bu3anit6klmd-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953472, 1815359217, CAST('{"at":1798763120230488,"started":{"run":"47jrbvor36gd","rules":2,"intent":{"goal":"deadlocked","context":{"first":"b","second":"a"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120230832,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953473, 768104360, CAST('{"at":1798763120237681,"received":{"letters":[{"id":8,"sent":1798763120230832,"lock":{"ticket":"47jrbvor36gd-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953474, 2656383388, CAST('{"at":1798763120240164,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"47jrbvor36gd-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953475, 306927138, CAST('{"at":1798763120370628,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"47jrbvor36gd-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953476, 2722605585, CAST('{"at":1798763120380310,"received":{"letters":[{"id":10,"sent":1798763120370628,"lock":{"ticket":"47jrbvor36gd-l5","state":"refused","error":"deadlock: run 47jrbvor36gd waits for the lock \"a\", which run bu3anit6klmd has; run bu3anit6klmd waits for the lock \"b\", which run 47jrbvor36gd has"}}]}}
{"at":1798763120380786,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"deadlocked\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920768, 3633188641, CAST('{"at":1798763120515023,"started":{"run":"rimjzs3sgpmy","rules":2,"intent":{"goal":"halfway","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120515561,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"halfway-finished","child":{"goal":"finished"},"depends_on":["think"],"source":"family.lua:4","declared":true},{"id":"halfway-sizing","child":{"goal":"sizing"},"inputs":{"n":{"\u0000from":"item"}},"depends_on":["halfway-finished"],"each":[1,2],"source":"family.lua:4","declared":true}]}}}
{"at":1798763120516543,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920769, 1195112539, CAST('{"at":1798763120524913,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920770, 907047347, CAST('{"at":1798763120525182,"effect":3,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920771, 3636396642, CAST('{"at":1798763120532071,"effect":4,"about":{"kind":"child","step":"halfway-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920772, 3720945549, CAST('{"at":1798763120552349,"received":{"letters":[{"id":14,"sent":1798763120546696,"report":{"run":"ug442hnxkvwi","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"ug442hnxkvwi"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920773, 2236159443, CAST('{"at":1798763120582255,"effect":6,"about":{"kind":"child","step":"halfway-sizing","item":1,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920774, 529524385, CAST('{"at":1798763120595625,"received":{"letters":[{"id":15,"sent":1798763120594665,"report":{"run":"ibg43tyg6p7k","number":1,"standing":"stuck","opened":[{"id":"ibg43tyg6p7k-q4","run":"ibg43tyg6p7k","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363120593422,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:25:20.593Z","id":"ibg43tyg6p7k-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920775, 3969706670, CAST('{"at":1798763120599452,"effect":10,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"ibg43tyg6p7k-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920776, 980095964, CAST('{"at":1798763120648852,"about":{"kind":"question","step":"size","item":1},"resumed":{"answer":{"request":"ibg43tyg6p7k-q4","approved":true,"by":"uid 4242","values":{"gb":1}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920777, 1417356442, CAST('{"at":1798763120659453,"received":{"letters":[{"id":17,"sent":1798763120657043,"report":{"run":"ibg43tyg6p7k","number":2,"heard":1,"standing":"ended","closed":["ibg43tyg6p7k-q4"],"status":"completed","output":{"answer":"[{\"gb\":1}]","outputs":{"disk":"","size":[{"gb":1}]},"run":"ibg43tyg6p7k"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920778, 3139054546, CAST('{"at":1798763120671337,"effect":11,"about":{"kind":"child","step":"halfway-sizing","item":2,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920779, 2694578826, CAST('{"at":1798763120682752,"received":{"letters":[{"id":18,"sent":1798763120681472,"report":{"run":"x444t7lsnuho","number":1,"standing":"stuck","opened":[{"id":"x444t7lsnuho-q4","run":"x444t7lsnuho","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363120680304,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:25:20.680Z","id":"x444t7lsnuho-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920780, 502698775, CAST('{"at":1798763120684491,"effect":15,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"x444t7lsnuho-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888064, 4128207032, CAST('{"at":1798763120529031,"started":{"run":"ug442hnxkvwi","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"rimjzs3sgpmy","step":"halfway-finished","depth":1,"within":["rimjzs3sgpmy","rimjzs3sgpmy-2"],"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888065, 3025501120, CAST('{"at":1798763120529672,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763120529876,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763120529904,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763120529923,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888066, 2098842422, CAST('{"at":1798763120537115,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763120537167,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888067, 2748217714, CAST('{"at":1798763120543820,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888068, 4132312988, CAST('{"at":1798763120544539,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888069, 410593679, CAST('{"at":1798763120546696,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855360, 2609179547, CAST('{"at":1798763120561344,"started":{"run":"ibg43tyg6p7k","rules":2,"intent":{"goal":"sizing","context":{"n":1}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"rimjzs3sgpmy","step":"halfway-sizing","item":1,"depth":1,"within":["rimjzs3sgpmy","rimjzs3sgpmy-3i1"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855361, 2803288863, CAST('{"at":1798763120561795,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763120562040,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855362, 3008272222, CAST('{"at":1798763120593422,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855363, 1410757020, CAST('{"at":1798763120594665,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"ibg43tyg6p7k-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855364, 1394298696, CAST('{"at":1798763120657043,"resumed":{"unattended":true,"letters":[{"id":16,"sent":1798763120648852,"order":{"number":1,"answer":{"request":"ibg43tyg6p7k-q4","approved":true,"by":"uid 4242","values":{"gb":1}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822656, 3081944854, CAST('{"at":1798763120660238,"started":{"run":"x444t7lsnuho","rules":2,"intent":{"goal":"sizing","context":{"n":2}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"rimjzs3sgpmy","step":"halfway-sizing","item":2,"depth":1,"within":["rimjzs3sgpmy","rimjzs3sgpmy-3i2"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822657, 4150259205, CAST('{"at":1798763120660966,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763120661171,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822658, 3430570161, CAST('{"at":1798763120680304,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822659, 2704901434, CAST('{"at":1798763120681472,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"x444t7lsnuho-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789952, 1991759396, CAST('{"at":1798763120723497,"started":{"run":"2sgpuvmrpxgf","rules":2,"intent":{"goal":"planning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120723913,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"planning-planned","child":{"goal":"planned","script":"part.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789953, 3639086249, CAST('{"at":1798763120740109,"effect":2,"about":{"kind":"child","step":"planning-planned","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789954, 3500763436, CAST('{"at":1798763120751543,"received":{"letters":[{"id":19,"sent":1798763120741374,"report":{"run":"oqbakv3yzcxl","number":1,"standing":"stuck","opened":[{"id":"oqbakv3yzcxl-q2","run":"oqbakv3yzcxl","kind":"plan","text":"Run this plan?","plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789955, 1831551271, CAST('{"at":1798763120756648,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"oqbakv3yzcxl-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789956, 1375225016, CAST('{"at":1798763120850261,"resumed":{"unattended":true,"letters":[{"id":20,"sent":1798763120795303,"report":{"run":"oqbakv3yzcxl","number":2,"standing":"working","closed":["oqbakv3yzcxl-q2"]}},{"id":21,"sent":1798763120805796,"report":{"run":"oqbakv3yzcxl","number":3,"standing":"stuck","opened":[{"id":"oqbakv3yzcxl-q5","run":"oqbakv3yzcxl","kind":"tool","text":"Sure?","step":"part","fields":{"args":{},"command":"echo done","origin":"step","read_only":false,"step":"part","tool":"sh"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789957, 3645339285, CAST('{"at":1798763120857112,"effect":7,"about":{"kind":"question","step":"part"},"unanswered":{"request":"oqbakv3yzcxl-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757248, 32018040, CAST('{"at":1798763120731137,"started":{"run":"oqbakv3yzcxl","rules":2,"intent":{"goal":"planned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"2sgpuvmrpxgf","step":"planning-planned","depth":1,"within":["2sgpuvmrpxgf","2sgpuvmrpxgf-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757249, 3113109168, CAST('{"at":1798763120731521,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757250, 976330284, CAST('{"at":1798763120741374,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"oqbakv3yzcxl-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757251, 2903488408, CAST('{"at":1798763120795303,"about":{"kind":"question"},"resumed":{"answer":{"request":"oqbakv3yzcxl-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763120799163,"effect":4,"about":{"kind":"gates","step":"part"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757252, 4205144400, CAST('{"at":1798763120805796,"effect":6,"about":{"kind":"question","step":"part"},"unanswered":{"request":"oqbakv3yzcxl-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724544, 393934341, CAST('{"at":1798763120916209,"started":{"run":"uqy3afl3wznt","rules":2,"intent":{"goal":"editing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763120916634,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"editing-edited","child":{"goal":"edited","script":"planners.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724545, 3720147443, CAST('{"at":1798763120932867,"effect":2,"about":{"kind":"child","step":"editing-edited","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724546, 2766483067, CAST('{"at":1798763120944572,"received":{"letters":[{"id":22,"sent":1798763120933554,"report":{"run":"zsphbrvhdb4s","number":1,"standing":"stuck","opened":[{"id":"zsphbrvhdb4s-q2","run":"zsphbrvhdb4s","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724547, 972843319, CAST('{"at":1798763120948929,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"zsphbrvhdb4s-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724548, 3281770765, CAST('{"at":1798763121007787,"about":{"kind":"question"},"resumed":{"answer":{"request":"zsphbrvhdb4s-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724549, 500623029, CAST('{"at":1798763121015828,"received":{"letters":[{"id":24,"sent":1798763121014395,"report":{"run":"zsphbrvhdb4s","number":2,"heard":1,"standing":"working","closed":["zsphbrvhdb4s-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724550, 4224999202, CAST('{"at":1798763121062199,"received":{"letters":[{"id":25,"sent":1798763121052472,"report":{"run":"zsphbrvhdb4s","number":3,"heard":1,"standing":"stuck","opened":[{"id":"zsphbrvhdb4s-q11","run":"zsphbrvhdb4s","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}],"round":2,"changes":{"added":"kept","count":"new","recount":"new","report":"kept_if_same","ship":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724551, 1165576414, CAST('{"at":1798763121072480,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"zsphbrvhdb4s-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691840, 4206796939, CAST('{"at":1798763120929167,"started":{"run":"zsphbrvhdb4s","rules":2,"intent":{"goal":"edited","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"uqy3afl3wznt","step":"editing-edited","depth":1,"within":["uqy3afl3wznt","uqy3afl3wznt-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691841, 3661141779, CAST('{"at":1798763120930037,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691842, 1950507674, CAST('{"at":1798763120933554,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"zsphbrvhdb4s-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691843, 2187915456, CAST('{"at":1798763121014395,"resumed":{"unattended":true,"letters":[{"id":23,"sent":1798763121007787,"order":{"number":1,"answer":{"request":"zsphbrvhdb4s-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763121014483,"effect":4,"about":{"kind":"gates","step":"recount"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691844, 2153984263, CAST('{"at":1798763121024553,"effect":5,"about":{"kind":"call","step":"recount","attempt":1},"returned":{"output":"recounted"}}
{"at":1798763121024682,"effect":6,"about":{"kind":"gates","step":"report"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691845, 2478833612, CAST('{"at":1798763121034171,"effect":7,"about":{"kind":"call","step":"report","attempt":1},"returned":{"output":"reported recounted"}}
{"at":1798763121034240,"effect":8,"about":{"kind":"gates","step":"added"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691846, 3648799623, CAST('{"at":1798763121040139,"effect":9,"about":{"kind":"call","step":"added","attempt":1},"returned":{"output":"added"}}
{"at":1798763121040794,"effect":10,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691847, 544864482, CAST('{"at":1798763121052472,"effect":12,"about":{"kind":"question"},"unanswered":{"request":"zsphbrvhdb4s-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659136, 339571256, CAST('{"at":1798763121140895,"started":{"run":"b2gjsb7yqkoq","rules":2,"intent":{"goal":"replanning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763121141310,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"replanning-growing","child":{"goal":"growing","script":"rounds.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659137, 33371095, CAST('{"at":1798763121168204,"effect":2,"about":{"kind":"child","step":"replanning-growing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659138, 2255560908, CAST('{"at":1798763121191581,"received":{"letters":[{"id":26,"sent":1798763121176445,"report":{"run":"grcwykcw23tz","number":1,"standing":"stuck","opened":[{"id":"grcwykcw23tz-q2","run":"grcwykcw23tz","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659139, 343695450, CAST('{"at":1798763121204801,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"grcwykcw23tz-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659140, 2680081466, CAST('{"at":1798763121296130,"about":{"kind":"question"},"resumed":{"answer":{"request":"grcwykcw23tz-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659141, 2555961216, CAST('{"at":1798763121317401,"received":{"letters":[{"id":28,"sent":1798763121303787,"report":{"run":"grcwykcw23tz","number":2,"heard":1,"standing":"working","closed":["grcwykcw23tz-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659142, 4142389786, CAST('{"at":1798763121383148,"received":{"letters":[{"id":29,"sent":1798763121368434,"report":{"run":"grcwykcw23tz","number":3,"heard":1,"standing":"stuck","opened":[{"id":"grcwykcw23tz-q9","run":"grcwykcw23tz","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"changes":{"check":"new","grow":"new","setup":"kept","tell":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659143, 1586287519, CAST('{"at":1798763121388647,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"grcwykcw23tz-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659144, 328397286, CAST('{"at":1798763121472088,"about":{"kind":"question"},"resumed":{"answer":{"request":"grcwykcw23tz-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659145, 1438709500, CAST('{"at":1798763121484618,"received":{"letters":[{"id":31,"sent":1798763121479214,"report":{"run":"grcwykcw23tz","number":4,"heard":2,"standing":"working","closed":["grcwykcw23tz-q9"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659146, 490346659, CAST('{"at":1798763121528222,"received":{"letters":[{"id":32,"sent":1798763121520254,"report":{"run":"grcwykcw23tz","number":5,"heard":2,"standing":"stuck","opened":[{"id":"grcwykcw23tz-q16","run":"grcwykcw23tz","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"replan":1,"changes":{"grow":"new","setup":"kept"},"dropped":["check","tell"]},"fields":{"layer":"planner","replans":1,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659147, 1700253779, CAST('{"at":1798763121532665,"effect":9,"about":{"kind":"question"},"unanswered":{"request":"grcwykcw23tz-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626432, 1030873191, CAST('{"at":1798763121160220,"started":{"run":"grcwykcw23tz","rules":2,"intent":{"goal":"growing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"b2gjsb7yqkoq","step":"replanning-growing","depth":1,"within":["b2gjsb7yqkoq","b2gjsb7yqkoq-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626433, 1237626198, CAST('{"at":1798763121167484,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626434, 14966355, CAST('{"at":1798763121176445,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"grcwykcw23tz-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626435, 4272140908, CAST('{"at":1798763121303787,"resumed":{"unattended":true,"letters":[{"id":27,"sent":1798763121296130,"order":{"number":1,"answer":{"request":"grcwykcw23tz-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763121303913,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626436, 1374209776, CAST('{"at":1798763121334962,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763121335228,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626437, 165214081, CAST('{"at":1798763121346944,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763121347934,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626438, 3152619121, CAST('{"at":1798763121368434,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"grcwykcw23tz-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626439, 1100901152, CAST('{"at":1798763121479214,"resumed":{"unattended":true,"letters":[{"id":30,"sent":1798763121472088,"order":{"number":2,"answer":{"request":"grcwykcw23tz-q9","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763121479339,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626440, 1360267149, CAST('{"at":1798763121498745,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763121498852,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626441, 1312412509, CAST('{"at":1798763121503369,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626442, 2348011810, CAST('{"at":1798763121509451,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626443, 3835829054, CAST('{"at":1798763121520254,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"grcwykcw23tz-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593728, 446686950, CAST('{"at":1798763121584749,"started":{"run":"vhbgo3fyokb4","rules":2,"intent":{"goal":"unwinding","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763121585239,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"unwinding-finished","child":{"goal":"finished"},"source":"family.lua:4","declared":true},{"id":"unwinding-halting","child":{"goal":"halting"},"depends_on":["unwinding-finished"],"source":"family.lua:4","declared":true},{"id":"break","sh":{"script":"false"},"depends_on":["unwinding-halting"],"source":"family.lua:37","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593729, 647269827, CAST('{"at":1798763121600239,"effect":2,"about":{"kind":"child","step":"unwinding-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593730, 3987220218, CAST('{"at":1798763121632879,"received":{"letters":[{"id":33,"sent":1798763121624720,"report":{"run":"hjhaax4io6f2","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"hjhaax4io6f2"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593731, 3374624844, CAST('{"at":1798763121649858,"effect":4,"about":{"kind":"child","step":"unwinding-halting","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593732, 155259838, CAST('{"at":1798763121672781,"received":{"letters":[{"id":34,"sent":1798763121669393,"report":{"run":"sw6edmh2jza5","number":1,"standing":"ended","status":"completed","output":{"answer":"","outputs":{"traffic":"","volume":""},"run":"sw6edmh2jza5"},"undoable":true}}]}}
{"at":1798763121673322,"effect":6,"about":{"kind":"gates","step":"break"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593733, 2831083816, CAST('{"at":1798763121681948,"effect":7,"about":{"kind":"call","step":"break","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763121682238,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"unwinding\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593734, 1423421680, CAST('{"at":1798763121700170,"received":{"letters":[{"id":36,"sent":1798763121697201,"report":{"run":"sw6edmh2jza5","number":2,"heard":1,"standing":"ended","status":"cancelled","error":"the run was rolled back by run vhbgo3fyokb4: its parent is being rolled back","resumable":true,"undoable":true,"undo_failed":true,"undo_halted":true,"undo_error":"step \"traffic\" could not be undone: exit code 1"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561024, 2856114818, CAST('{"at":1798763121591332,"started":{"run":"hjhaax4io6f2","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"vhbgo3fyokb4","step":"unwinding-finished","depth":1,"within":["vhbgo3fyokb4","vhbgo3fyokb4-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561025, 2280731956, CAST('{"at":1798763121591877,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763121592175,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763121592204,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763121592227,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561026, 2184600988, CAST('{"at":1798763121612141,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763121612221,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561027, 3814206013, CAST('{"at":1798763121619940,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561028, 2442505666, CAST('{"at":1798763121620287,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561029, 1226871113, CAST('{"at":1798763121624720,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528320, 1234404517, CAST('{"at":1798763121643653,"started":{"run":"sw6edmh2jza5","rules":2,"intent":{"goal":"halting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"vhbgo3fyokb4","step":"unwinding-halting","depth":1,"within":["vhbgo3fyokb4","vhbgo3fyokb4-2"],"usage":{"calls":2,"input_tokens":10,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528321, 1773234721, CAST('{"at":1798763121644341,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"volume","sh":{"script":"true"},"compensate":{"sh":{"script":"echo delete${N:-} >> log"}},"source":"family.lua:14","declared":true},{"id":"traffic","sh":{"script":"true"},"depends_on":["volume"],"compensate":{"sh":{"script":"test -e stored; echo drain${N:-} >> log"},"halt":true},"source":"family.lua:15","declared":true}]}}}
{"at":1798763121644702,"effect":2,"about":{"kind":"gates","step":"volume"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528322, 304571722, CAST('{"at":1798763121660625,"effect":3,"about":{"kind":"call","step":"volume","attempt":1},"returned":{"output":""}}
{"at":1798763121660858,"effect":4,"about":{"kind":"gates","step":"traffic"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528323, 3212464585, CAST('{"at":1798763121669393,"effect":5,"about":{"kind":"call","step":"traffic","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528324, 62690108, CAST('{"at":1798763121690243,"resumed":{"unattended":true,"letters":[{"id":35,"sent":1798763121682238,"order":{"number":1,"confirm":true,"undo":{"by":"run vhbgo3fyokb4","reason":"its parent is being rolled back"}}}]}}
{"at":1798763121691864,"effect":6,"about":{"kind":"gates","step":"traffic","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528325, 1683531513, CAST('{"at":1798763121697201,"effect":7,"about":{"kind":"call","step":"traffic","attempt":1,"undoing":true},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495616, 3882092397, CAST('{"at":1798763121752476,"started":{"run":"7oj6rrmfwgd2","rules":2,"intent":{"goal":"retrying","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763121753219,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"retrying-flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"child":{"goal":"flaky"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495617, 1718977658, CAST('{"at":1798763121768070,"effect":2,"about":{"kind":"child","step":"retrying-flaky","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495618, 2262955982, CAST('{"at":1798763121788406,"received":{"letters":[{"id":37,"sent":1798763121786265,"report":{"run":"3q3mse4xiz4f","number":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495619, 3136752119, CAST('{"at":1798763121789619,"effect":4,"about":{"kind":"delay","step":"retrying-flaky","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495620, 3944486464, CAST('{"at":1798763121816532,"received":{"letters":[{"id":39,"sent":1798763121814708,"report":{"run":"3q3mse4xiz4f","number":2,"heard":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
{"at":1798763121816835,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"retrying\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462912, 2541791897, CAST('{"at":1798763121765320,"started":{"run":"3q3mse4xiz4f","rules":2,"intent":{"goal":"flaky","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"7oj6rrmfwgd2","step":"retrying-flaky","depth":1,"within":["7oj6rrmfwgd2","7oj6rrmfwgd2-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462913, 108364298, CAST('{"at":1798763121765742,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"test -e stored; echo mended"},"source":"family.lua:16","declared":true}]}}}
{"at":1798763121765904,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462914, 2410958105, CAST('{"at":1798763121786023,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763121786265,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462915, 226552489, CAST('{"at":1798763121805130,"resumed":{"unattended":true,"letters":[{"id":38,"sent":1798763121789619,"order":{"number":1,"confirm":true,"retry":true}}]}}
{"at":1798763121805538,"effect":5,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462916, 2891035132, CAST('{"at":1798763121814506,"effect":6,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763121814708,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430208, 4052357952, CAST('{"at":1798763121856865,"started":{"run":"fva6yzlvzkfx","rules":2,"intent":{"goal":"expiring","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763121858583,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"expiring-hurried","child":{"goal":"hurried"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430209, 1112259533, CAST('{"at":1798763121869148,"effect":2,"about":{"kind":"child","step":"expiring-hurried","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430210, 1973514372, CAST('{"at":1798763121876406,"received":{"letters":[{"id":40,"sent":1798763121870087,"report":{"run":"2ymkatjnhro3","number":1,"standing":"stuck","opened":[{"id":"2ymkatjnhro3-q2","run":"2ymkatjnhro3","kind":"tool","text":"Now?","step":"hurry","expires":1798763124868769,"timeout":3000000000,"fields":{"args":{},"origin":"step","read_only":false,"step":"hurry","tool":"approve"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430211, 2542235889, CAST('{"at":1798763121884164,"effect":6,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"2ymkatjnhro3-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430212, 2397583908, CAST('{"at":1798763124976951,"resumed":{"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430213, 1392309688, CAST('{"at":1798763124998484,"received":{"letters":[{"id":42,"sent":1798763124993331,"report":{"run":"2ymkatjnhro3","number":2,"heard":1,"standing":"ended","closed":["2ymkatjnhro3-q2"],"status":"rejected","error":"step \"hurry\" was refused: no answer within 3s"}}]}}
{"at":1798763124998780,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"expiring\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397504, 1552747929, CAST('{"at":1798763121867867,"started":{"run":"2ymkatjnhro3","rules":2,"intent":{"goal":"hurried","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"fva6yzlvzkfx","step":"expiring-hurried","depth":1,"within":["fva6yzlvzkfx","fva6yzlvzkfx-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397505, 3111598860, CAST('{"at":1798763121868769,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"hurry","await":{},"approve":{"text":"Now?","timeout":3000000000},"source":"family.lua:17","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397506, 724741298, CAST('{"at":1798763121870087,"effect":4,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"2ymkatjnhro3-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397507, 3222593663, CAST('{"at":1798763124993331,"resumed":{"unattended":true,"letters":[{"id":41,"sent":1798763124976951,"order":{"number":1,"expire":"2ymkatjnhro3-q2"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364800, 2281965024, CAST('{"at":1798763125082889,"started":{"run":"3pell47vwz72","rules":2,"intent":{"goal":"strays","context":{"script":"missing.lua"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763125083458,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"litter","sh":{"script":"true"},"compensate":{"tool":"undo:litter","tool_kind":"step_undo"},"source":"family.lua:40","declared":true},{"id":"strays-nested","child":{"goal":"nested"},"depends_on":["litter"],"optional":true,"source":"family.lua:4","declared":true},{"id":"strays-lost","child":{"goal":"lost","script":{"\u0000from":"script"},"dir":"/srv/example"},"after":["strays-nested"],"source":"family.lua:4","declared":true}]}}}
{"at":1798763125083911,"effect":2,"about":{"kind":"gates","step":"litter"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364801, 512297303, CAST('{"at":1798763125113552,"effect":3,"about":{"kind":"call","step":"litter","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364802, 3672626528, CAST('{"at":1798763125125238,"effect":4,"about":{"kind":"child","step":"strays-nested","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364803, 3338267087, CAST('{"at":1798763125142710,"received":{"letters":[{"id":43,"sent":1798763125133808,"report":{"run":"qnloeo6umcce","number":1,"standing":"ended","status":"completed","withheld":"its outputs cannot be passed on: the value is nested past the limit of 200 levels","irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364804, 3905428116, CAST('{"at":1798763125148835,"effect":6,"about":{"kind":"child","step":"strays-lost","attempt":1},"spawned":{"error":"script: cannot read /srv/example/missing.lua: no such file or directory"}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364805, 1784101043, CAST('{"at":1798763125151603,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"strays\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
{"at":1798763125151839,"effect":9,"about":{"kind":"gates","step":"litter","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364806, 1704201576, CAST('{"at":1798763125158649,"adopted":{"run":"qway4ukoldad","step":"litter","series":10,"awaited":true,"undoing":true}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364807, 795597999, CAST('{"at":1798763125191149,"effect":10,"about":{"kind":"call","step":"litter","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332096, 493013741, CAST('{"at":1798763125117826,"started":{"run":"qnloeo6umcce","rules":2,"intent":{"goal":"nested","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"3pell47vwz72","step":"strays-nested","depth":1,"within":["3pell47vwz72","3pell47vwz72-2"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332097, 759888893, CAST('{"at":1798763125120264,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deep","tool":"step:deep","tool_kind":"step","source":"family.lua:18","declared":true}]}}}
{"at":1798763125120382,"effect":2,"about":{"kind":"gates","step":"deep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332098, 2255464250, CAST('{"at":1798763125133808,"effect":3,"about":{"kind":"call","step":"deep","attempt":1},"returned":{"output":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299392, 1707043272, CAST('{"at":1798763125159725,"started":{"run":"qway4ukoldad","rules":2,"intent":{"goal":"sweeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"3pell47vwz72","step":"litter","depth":1,"within":["3pell47vwz72"],"called":true}}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299393, 3835357760, CAST('{"at":1798763125162897,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sweep","sh":{"script":"true"},"source":"family.lua:27","declared":true}]}}}
{"at":1798763125163146,"effect":2,"about":{"kind":"gates","step":"sweep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299394, 407001223, CAST('{"at":1798763125182476,"effect":3,"about":{"kind":"call","step":"sweep","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266688, 2818312873, CAST('{"at":1798763125250707,"started":{"run":"dwtpggpwbopb","rules":2,"intent":{"goal":"orphaned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763125251039,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"orphaned-secretive","child":{"goal":"secretive","script":"secret.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266689, 2285065801, CAST('{"at":1798763125272522,"effect":2,"about":{"kind":"child","step":"orphaned-secretive","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266690, 2213251573, CAST('{"at":1798763125279587,"received":{"letters":[{"id":44,"sent":1798763125274390,"report":{"run":"4g3mi6xtxjmk","number":1,"standing":"ended","status":"completed","output":{"answer":"16","outputs":{"use":16},"run":"4g3mi6xtxjmk"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266691, 4252187961, CAST('{"at":1798763125373113,"resumed":{"by":"uid 4242","rollback":{"by":"uid 4242"}}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266692, 2696741001, CAST('{"at":1798763125381774,"received":{"letters":[{"id":46,"sent":1798763125378691,"report":{"run":"4g3mi6xtxjmk","heard":1,"standing":"ended","status":"failed","error":"the secret TOKEN is missing: set that environment variable","gone":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233984, 1396172015, CAST('{"at":1798763125265185,"started":{"run":"4g3mi6xtxjmk","rules":2,"intent":{"goal":"secretive","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"dwtpggpwbopb","step":"orphaned-secretive","depth":1,"within":["dwtpggpwbopb","dwtpggpwbopb-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233985, 2192929142, CAST('{"at":1798763125265712,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"use","tool":"step:use","tool_kind":"step","compensate":{"sh":{"script":"echo forget >> log"}},"source":"secret.lua:1","declared":true}]}}}
{"at":1798763125266149,"effect":2,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233986, 3129758606, CAST('{"at":1798763125274390,"effect":3,"about":{"kind":"call","step":"use","attempt":1},"secrets":["TOKEN"],"returned":{"output":16}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201280, 2580675282, CAST('{"at":1798763125439283,"started":{"run":"lfd23zimkd4c","rules":2,"intent":{"goal":"dismissed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763125440415,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"dismissed-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201281, 2498535706, CAST('{"at":1798763125454334,"effect":2,"about":{"kind":"child","step":"dismissed-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201282, 1977625727, CAST('{"at":1798763125476474,"received":{"letters":[{"id":47,"sent":1798763125466437,"report":{"run":"4fosm6hl2wt3","number":1,"standing":"stuck","opened":[{"id":"4fosm6hl2wt3-q4","run":"4fosm6hl2wt3","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363125463565,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:25:25.463Z","id":"4fosm6hl2wt3-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201283, 3625610458, CAST('{"at":1798763125482292,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"4fosm6hl2wt3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201284, 19404038, CAST('{"at":1798763125742268,"resumed":{"cancel":{"by":"nexus mcp","people_only":true},"by":"nexus mcp"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201285, 4187142223, CAST('{"at":1798763125744166,"effect":7,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"4fosm6hl2wt3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201286, 3974633843, CAST('{"at":1798763125756606,"received":{"letters":[{"id":50,"sent":1798763125754505,"report":{"run":"4fosm6hl2wt3","number":2,"heard":1,"standing":"working","closed":["4fosm6hl2wt3-q4"]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201287, 2670810043, CAST('{"at":1798763125792827,"received":{"letters":[{"id":51,"sent":1798763125774732,"report":{"run":"4fosm6hl2wt3","number":3,"heard":1,"standing":"ended","status":"cancelled","error":"the run was cancelled: its parent was cancelled"},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168576, 1442871133, CAST('{"at":1798763125450832,"started":{"run":"4fosm6hl2wt3","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"lfd23zimkd4c","step":"dismissed-sizing","depth":1,"within":["lfd23zimkd4c","lfd23zimkd4c-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168577, 591503106, CAST('{"at":1798763125452106,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763125452468,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168578, 1668601537, CAST('{"at":1798763125463565,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168579, 1897772034, CAST('{"at":1798763125466437,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"4fosm6hl2wt3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168580, 3310876562, CAST('{"at":1798763125754505,"resumed":{"unattended":true,"letters":[{"id":49,"sent":1798763125742268,"order":{"number":1,"cancel":{"reason":"its parent was cancelled"}},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168581, 674567832, CAST('{"at":1798763125756477,"effect":7,"about":{"kind":"gates","step":"disk","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168582, 4259073309, CAST('{"at":1798763125774732,"effect":8,"about":{"kind":"call","step":"disk","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135872, 3969939772, CAST('{"at":1798763125558882,"started":{"run":"xjya4emvxfvg","rules":2,"intent":{"goal":"supervised","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"people_only":true}}
{"at":1798763125561364,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"supervised-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135873, 1834814937, CAST('{"at":1798763125572528,"effect":2,"about":{"kind":"child","step":"supervised-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135874, 3590583666, CAST('{"at":1798763125611467,"received":{"letters":[{"id":48,"sent":1798763125600378,"report":{"run":"tn6pzcminov3","number":1,"standing":"stuck","opened":[{"id":"tn6pzcminov3-q4","run":"tn6pzcminov3","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363125588297,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:25:25.588Z","id":"tn6pzcminov3-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135875, 1986576429, CAST('{"at":1798763125613556,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"tn6pzcminov3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103168, 795687197, CAST('{"at":1798763125568573,"started":{"run":"tn6pzcminov3","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"xjya4emvxfvg","step":"supervised-sizing","depth":1,"within":["xjya4emvxfvg","xjya4emvxfvg-1"]},"people_only":true}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103169, 1510380908, CAST('{"at":1798763125569888,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763125570175,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103170, 1050256267, CAST('{"at":1798763125588297,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103171, 3482165466, CAST('{"at":1798763125600378,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"tn6pzcminov3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070464, 2777952777, CAST('{"at":1798763125869695,"started":{"run":"zyhqbzzdvd2o","rules":2,"intent":{"goal":"calling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763125872031,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"call","tool":"step:call","tool_kind":"step","idempotent":true,"source":"family.lua:47","declared":true}]}}}
{"at":1798763125872421,"effect":2,"about":{"kind":"gates","step":"call"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070465, 1498996548, CAST('{"at":1798763125881900,"adopted":{"run":"5p5vkx3uxzup","step":"call","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037760, 2841776024, CAST('{"at":1798763125884183,"started":{"run":"5p5vkx3uxzup","rules":2,"intent":{"goal":"helping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"zyhqbzzdvd2o","step":"call","depth":1,"within":["zyhqbzzdvd2o"],"called":true}}}
{"at":1798763125885821,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slow","sh":{"script":"test -e stored || { touch called; exec sleep 600; }; echo help${N:-} >> log"},"idempotent":true,"source":"family.lua:23","declared":true}]}}}
{"at":1798763125886111,"effect":2,"about":{"kind":"gates","step":"slow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005056, 994025225, CAST('{"at":1798763125966541,"started":{"run":"435mc47dr7ff","rules":2,"intent":{"goal":"deserting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763125967042,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"desert","tool":"step:desert","tool_kind":"step","source":"family.lua:48","declared":true}]}}}
{"at":1798763125967451,"effect":2,"about":{"kind":"gates","step":"desert"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005057, 766459629, CAST('{"at":1798763125971352,"adopted":{"run":"3znpnkekngdd","step":"desert","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005058, 860111193, CAST('{"at":1798763126108022,"resumed":{"cancel":{"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005059, 3950076847, CAST('{"at":1798763126127755,"received":{"letters":[{"id":54,"sent":1798763126122102,"report":{"run":"3znpnkekngdd","number":1,"heard":2,"standing":"stuck","opened":[{"id":"3znpnkekngdd-q8","run":"3znpnkekngdd","kind":"tool","text":"Return it?","step":"rent","fields":{"args":{},"command":"echo return${N:-} >> log","origin":"compensation","read_only":false,"step":"rent","tool":"sh","undoing":true},"announced":true}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005060, 2610861407, CAST('{"at":1798763126137181,"effect":7,"about":{"kind":"question","step":"rent"},"unanswered":{"request":"3znpnkekngdd-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972352, 1493852965, CAST('{"at":1798763125978751,"started":{"run":"3znpnkekngdd","rules":2,"intent":{"goal":"renting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"435mc47dr7ff","step":"desert","depth":1,"within":["435mc47dr7ff"],"called":true}}}
{"at":1798763125979080,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"rent","sh":{"script":"true"},"compensate":{"sh":{"script":"echo return${N:-} >> log"}},"source":"family.lua:24","declared":true},{"id":"stay","sh":{"script":"touch called; exec sleep 600"},"depends_on":["rent"],"source":"family.lua:25","declared":true}]}}}
{"at":1798763125979299,"effect":2,"about":{"kind":"gates","step":"rent"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972353, 805418372, CAST('{"at":1798763125995107,"effect":3,"about":{"kind":"call","step":"rent","attempt":1},"returned":{"output":""}}
{"at":1798763125995414,"effect":4,"about":{"kind":"gates","step":"stay"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972354, 3096195955, CAST('{"at":1798763126121003,"resumed":{"letters":[{"id":52,"sent":1798763126108022,"order":{"number":1,"cancel":{}}},{"id":53,"sent":1798763126108022,"order":{"number":2,"confirm":true,"cancel":{}}}]}}
{"at":1798763126121411,"effect":7,"about":{"kind":"gates","step":"rent","undoing":true},"screened":{"question":"Return it?"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972355, 3397161589, CAST('{"at":1798763126122102,"effect":9,"about":{"kind":"question","step":"rent","undoing":true},"unanswered":{"request":"3znpnkekngdd-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939648, 3383152194, CAST('{"at":1798763126198015,"started":{"run":"roxaz42berko","rules":2,"intent":{"goal":"printing","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763126198402,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"print","sh":{"script":"  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600"},"idempotent":true,"source":"steps.lua:22","declared":true}]}}}
{"at":1798763126198682,"effect":2,"about":{"kind":"gates","step":"print"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906944, 1265933730, CAST('{"at":1798763126672811,"started":{"run":"vs4bmnyjoaic","rules":2,"intent":{"goal":"migrating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"bob"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906945, 2401054089, CAST('{"at":1798763126684560,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"child","child":{"goal":"altering"},"source":"main.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906946, 1496193318, CAST('{"at":1798763126704523,"effect":2,"about":{"kind":"child","step":"child","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906947, 1366892371, CAST('{"at":1798763126716713,"received":{"letters":[{"id":55,"sent":1798763126707041,"report":{"run":"hxx4a2l2h45s","number":1,"standing":"stuck","opened":[{"id":"hxx4a2l2h45s-q3","run":"hxx4a2l2h45s","kind":"tool","text":"Lock?","step":"lock","fields":{"args":{},"command":"true","origin":"step","read_only":false,"step":"lock","tool":"sh"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906948, 81719725, CAST('{"at":1798763126720351,"effect":5,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"hxx4a2l2h45s-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906949, 2921346210, CAST('{"at":1798763126786064,"about":{"kind":"question","step":"lock"},"resumed":{"answer":{"request":"hxx4a2l2h45s-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}},"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906950, 1870557393, CAST('{"at":1798763126800159,"received":{"letters":[{"id":57,"sent":1798763126798398,"report":{"run":"hxx4a2l2h45s","number":2,"heard":1,"standing":"working","closed":["hxx4a2l2h45s-q3"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906951, 627962336, CAST('{"at":1798763126833736,"received":{"letters":[{"id":58,"sent":1798763126816444,"report":{"run":"hxx4a2l2h45s","number":3,"heard":1,"standing":"stuck","opened":[{"id":"hxx4a2l2h45s-q7","run":"hxx4a2l2h45s","kind":"tool","text":"Alter?","step":"alter","fields":{"args":{},"origin":"step","read_only":false,"step":"alter","tool":"alter"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906952, 347709048, CAST('{"at":1798763126849991,"effect":7,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"hxx4a2l2h45s-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874240, 1868945655, CAST('{"at":1798763126696493,"started":{"run":"hxx4a2l2h45s","rules":2,"intent":{"goal":"altering","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"vs4bmnyjoaic","step":"child","depth":1,"within":["vs4bmnyjoaic","vs4bmnyjoaic-1"],"started_by":"bob"}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874241, 331626320, CAST('{"at":1798763126696999,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"lock","sh":{"script":"true"},"approve":{"text":"Lock?","deciders":{"by":["dba"],"not_starter":true}},"source":"main.lua:7","declared":true},{"id":"alter","tool":"alter","depends_on":["lock"],"source":"main.lua:9","declared":true},{"id":"when","await":{"ask":{"question":"When?","returns":{"day":{"type":"string"}},"deciders":{"by":["dba"]}}},"depends_on":["alter"],"source":"main.lua:11","declared":true}]}}}
{"at":1798763126697241,"effect":2,"about":{"kind":"gates","step":"lock"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874242, 3379035614, CAST('{"at":1798763126707041,"effect":4,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"hxx4a2l2h45s-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874243, 3374444444, CAST('{"at":1798763126798398,"resumed":{"unattended":true,"letters":[{"id":56,"sent":1798763126786064,"order":{"number":1,"answer":{"request":"hxx4a2l2h45s-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874244, 2682842497, CAST('{"at":1798763126813018,"effect":5,"about":{"kind":"call","step":"lock","attempt":1},"returned":{"output":""}}
{"at":1798763126813326,"effect":6,"about":{"kind":"gates","step":"alter"},"screened":{"restricted":[{"text":"Alter?","deciders":{"by":["dba"],"not_starter":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874245, 2629115120, CAST('{"at":1798763126816444,"effect":8,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"hxx4a2l2h45s-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841536, 1179340677, CAST('{"at":1798763126883941,"started":{"run":"45m2sibfkfay","rules":2,"intent":{"goal":"skipping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"ann"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841537, 25500022, CAST('{"at":1798763126886570,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"false"},"source":"main.lua:13","declared":true},{"id":"rest","sh":{"script":"true"},"after":["flaky"],"compensate":{"sh":{"script":"true"}},"source":"main.lua:14","declared":true}]}}}
{"at":1798763126886759,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841538, 305686576, CAST('{"at":1798763126896941,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763126897102,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"skipping\"; the script knows these keywords: altering, backup, deploy, migrating, skipping","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841539, 2697646352, CAST('{"at":1798763126929173,"resumed":{"skip":["flaky"],"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841540, 96188481, CAST('{"at":1798763126935265,"effect":5,"about":{"kind":"gates","step":"rest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841541, 3476648193, CAST('{"at":1798763126939549,"effect":6,"about":{"kind":"call","step":"rest","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841542, 649926994, CAST('{"at":1798763127012866,"resumed":{"by":"ann","person":{"name":"ann","groups":["admin","dba"]},"rollback":{"by":"ann","reason":"unwanted"}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841543, 178428282, CAST('{"at":1798763127026715,"effect":7,"about":{"kind":"gates","step":"rest","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841544, 160529299, CAST('{"at":1798763127034988,"effect":8,"about":{"kind":"call","step":"rest","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808832, 1034592297, CAST('{"at":1798763127128943,"started":{"run":"a5edqaig7b7k","rules":2,"intent":{"goal":"deploy","context":{"payload":"first","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:25:27Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808833, 2725126138, CAST('{"at":1798763127301333,"resumed":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808834, 4106882414, CAST('{"at":1798763127308596,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deploy","sh":{"script":"echo deploy $P >> log"},"inputs":{"P":{"\u0000from":"payload"}},"approve":{"text":"Run this step?"},"source":"main.lua:4","declared":true}]}}}
{"at":1798763127308929,"effect":2,"about":{"kind":"gates","step":"deploy"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808835, 2288921073, CAST('{"at":1798763127310993,"effect":4,"about":{"kind":"question","step":"deploy"},"unanswered":{"request":"a5edqaig7b7k-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776128, 1795438682, CAST('{"at":1798763127364328,"started":{"run":"tqa5w6lu6sei","rules":2,"intent":{"goal":"deploy","context":{"payload":"second","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:25:27Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (296352743424, 364445116, CAST('{"at":1798763127467428,"started":{"run":"n54t4sm64xdb","rules":2,"intent":{"goal":"backup","context":{"trigger":{"backfill":true,"name":"nightly","previous":"2023-03-01T02:30:00Z","time":"2024-03-01T02:30:00Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (33);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
INSERT INTO servers VALUES ('22199-WL26J4LYHOGU', '/srv/example/shop/main.lua');
CREATE TABLE handovers (
	id         INTEGER PRIMARY KEY AUTOINCREMENT,
	run        TEXT NOT NULL,
	script     TEXT NOT NULL,
	directions BLOB NOT NULL,
	part       INTEGER NOT NULL,
	taker      TEXT NOT NULL DEFAULT '',
	delayed    INTEGER NOT NULL DEFAULT 0,
	outcome    TEXT NOT NULL DEFAULT '',
	message    TEXT NOT NULL DEFAULT ''
);
INSERT INTO handovers VALUES (1, 'a5edqaig7b7k', '/srv/example/shop/main.lua', CAST('{"Approve":true,"Request":"a5edqaig7b7k-q3","By":"uid 4242"}' AS BLOB), 4, '', 0, '', '');
CREATE INDEX handovers_open ON handovers (script) WHERE outcome = '';
CREATE INDEX runs_by_parent ON runs (parent) WHERE parent <> '';
CREATE INDEX runs_due ON runs (iif(parent = '', script, root_script), status, wake) WHERE wake IS NOT NULL AND NOT (queued AND in_turn);
CREATE TABLE queues (script TEXT NOT NULL, fired_by TEXT NOT NULL, length INTEGER NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO queues VALUES ('/srv/example/shop/main.lua', 'nightly', 1);
INSERT INTO queues VALUES ('/srv/example/shop/main.lua', 'push', 1);
CREATE TRIGGER queue_joined AFTER INSERT ON runs WHEN new.queued BEGIN
	INSERT INTO queues VALUES (new.script, new.fired_by, 1) ON CONFLICT DO UPDATE SET length = length + 1;
END;
CREATE TRIGGER queue_left AFTER UPDATE OF queued ON runs WHEN old.queued AND NOT new.queued BEGIN
	UPDATE queues SET length = length - 1 WHERE script = old.script AND fired_by = old.fired_by;
END;
CREATE INDEX runs_by_alarm ON runs (iif(parent = '', script, root_script), alarm) WHERE alarm IS NOT NULL;
CREATE INDEX runs_below ON runs (lineage, owner, alarm, asleep, status, ended) WHERE lineage <> '' AND (ended IS NULL OR alarm IS NOT NULL);
CREATE INDEX runs_driven ON runs (seq) WHERE status IN ('running', 'waiting') AND (status = 'running' OR owner IS NOT NULL) AND NOT asleep;
CREATE INDEX runs_to_adopt ON runs (script) WHERE format = 1 AND resumable AND NOT served;
CREATE TABLE waiters (
	id      INTEGER PRIMARY KEY,
	run     TEXT NOT NULL,
	effect  INTEGER NOT NULL,
	name    BLOB NOT NULL,
	label   BLOB NOT NULL,
	step    BLOB NOT NULL,
	item    INTEGER NOT NULL,
	since   INTEGER NOT NULL,
	expires INTEGER,
	signal  INTEGER,
	UNIQUE (run, effect)
);
INSERT INTO waiters VALUES (1, 'dfic7yafgvmj', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798763117657526, NULL, 1);
INSERT INTO waiters VALUES (2, 'poant4ythtm3', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798763117747580, NULL, NULL);
INSERT INTO waiters VALUES (5, 'nut54rjbifa6', 7, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', X'227061696422', 0, 1798763118300508, NULL, 3);
CREATE INDEX waiters_free ON waiters (name) WHERE signal IS NULL;
CREATE INDEX waiters_signalled ON waiters (run) WHERE signal IS NOT NULL;
CREATE INDEX waiters_by_signal ON waiters (signal) WHERE signal IS NOT NULL;
CREATE TABLE sent_signals (
	id      INTEGER PRIMARY KEY,
	name    BLOB NOT NULL,
	label   BLOB NOT NULL,
	sent    INTEGER NOT NULL,
	expires INTEGER, -- One that was sent to all has none, and is never kept.
	kept    INTEGER NOT NULL,
	value   BLOB NOT NULL
);
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798763118059043, 32472144000000000, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798763118090352, 32472144000000000, 1, CAST('{"note":"kept"}' AS BLOB));
INSERT INTO sent_signals VALUES (3, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', 1798763118347754, 32472144000000000, 0, CAST('{"amount":42}' AS BLOB));
CREATE INDEX signals_kept ON sent_signals (name) WHERE kept;
CREATE INDEX signals_by_expiry ON sent_signals (expires) WHERE kept;
CREATE TABLE signal_keys (key BLOB PRIMARY KEY, digest BLOB NOT NULL, runs BLOB NOT NULL, kept INTEGER NOT NULL, expires INTEGER NOT NULL);
INSERT INTO signal_keys VALUES (X'200651a8b2d5912f692db89468a7d47d86a3ed6844f48f1b15f2be1d9c9a7e5e', X'30361709a94759dc92d45e3a533b888d49839aa59bc70f25f9a88fcc3c742e3a', X'6e756c6c', 1, 32472144000000000);
CREATE INDEX signal_keys_by_expiry ON signal_keys (expires);
CREATE TABLE kept_counts (name BLOB PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO kept_counts VALUES (X'', 1);
INSERT INTO kept_counts VALUES (X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', 1);
CREATE TRIGGER signal_kept AFTER INSERT ON sent_signals WHEN new.kept BEGIN
	INSERT INTO kept_counts VALUES (new.name, 1), (x'', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER signal_moved AFTER UPDATE OF kept ON sent_signals BEGIN
	INSERT INTO kept_counts VALUES (new.name, new.kept - old.kept), (x'', new.kept - old.kept) ON CONFLICT DO UPDATE SET count = count + excluded.count;
	DELETE FROM kept_counts WHERE name = new.name AND count = 0;
END;
CREATE TRIGGER signal_dropped AFTER DELETE ON sent_signals WHEN old.kept BEGIN
	UPDATE kept_counts SET count = count - 1 WHERE name IN (old.name, x'');
	DELETE FROM kept_counts WHERE name = old.name AND count = 0;
END;
CREATE TABLE letters (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, needs_answer INTEGER NOT NULL, content BLOB NOT NULL);
INSERT INTO letters VALUES (13, 'bu3anit6klmd', 0, CAST('{"sent":1798763120474169,"lock":{"ticket":"bu3anit6klmd-l5","state":"revoked","by":"uid 4242","reason":"also stuck"}}' AS BLOB));
CREATE INDEX letters_by_run ON letters (run);
CREATE TABLE locks (
	turn    INTEGER PRIMARY KEY,
	ticket  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	lender  TEXT NOT NULL,
	granted INTEGER NOT NULL,
	owner   TEXT NOT NULL,
	entry   TEXT NOT NULL
);
INSERT INTO locks VALUES (1, 'rfnjpka575dv-l2', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 1, 'rfnjpka575dv', '{"ticket":"rfnjpka575dv-l2","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"rfnjpka575dv","within":["rfnjpka575dv"],"run":"rfnjpka575dv","step":"one","since":1798763120047739,"label":"host","turn":1,"granted":true}');
INSERT INTO locks VALUES (2, 'xdika6r7gaa6-l2', '27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e', '', 1, 'xdika6r7gaa6-1', '{"ticket":"xdika6r7gaa6-l2","name":"27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e","slots":2,"owner":"xdika6r7gaa6-1","within":["xdika6r7gaa6"],"run":"xdika6r7gaa6","step":"outer","since":1798763120086967,"label":"pool","turn":2,"granted":true}');
INSERT INTO locks VALUES (3, 'c6gleaqte3tf-l3', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 0, 'c6gleaqte3tf-1', '{"ticket":"c6gleaqte3tf-l3","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"c6gleaqte3tf-1","within":["xdika6r7gaa6","xdika6r7gaa6-1","c6gleaqte3tf"],"run":"c6gleaqte3tf","step":"inner","since":1798763120097505,"expires":4952363120097505,"label":"host","turn":3}');
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
INSERT INTO lock_pins VALUES ('c6gleaqte3tf-l3', 'c6gleaqte3tf');
INSERT INTO lock_pins VALUES ('c6gleaqte3tf-l3', 'xdika6r7gaa6');
INSERT INTO lock_pins VALUES ('c6gleaqte3tf-l3', 'xdika6r7gaa6-1');
CREATE INDEX lock_pins_by_owner ON lock_pins (owner);
CREATE TABLE store_entries (
	store      TEXT NOT NULL,
	key        TEXT NOT NULL,
	label      BLOB,
	version    TEXT NOT NULL,
	expires    INTEGER,
	turn_since INTEGER NOT NULL,
	turn_until INTEGER NOT NULL,
	value      BLOB,
	PRIMARY KEY (store, key)
);
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'GTV6IABEDPBKPDJGD44LIHIGEI', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'IAXKIPUFY4POCK6N3NGTFTGUEG', 10438763118423332, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'DF3QAS3MGAZQ3PJBO4OQ6TNM3L', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
CREATE INDEX store_entries_by_expiry ON store_entries (expires) WHERE expires IS NOT NULL;
CREATE INDEX runs_in_need ON runs (seq) WHERE attention <> '' OR unresumable <> '';
CREATE INDEX runs_unsummarized ON runs (seq) WHERE NOT summarized;
CREATE INDEX runs_by_trigger ON runs (fired_by) WHERE fired_by <> '';
CREATE INDEX runs_by_script_and_trigger ON runs (script, fired_by) WHERE fired_by <> '';
CREATE TABLE run_texts (seq INTEGER PRIMARY KEY, text BLOB NOT NULL);
INSERT INTO run_texts VALUES (1, X'77616974696e670a6275696c640a636f70790a736869700a');
INSERT INTO run_texts VALUES (2, X'6661696c65640a6275696c640a636f70790a636865636b0a737465702022636865636b22206661696c65643a206d61696e2e6c75613a31323a20756e6865616c7468790a6d61696e2e6c75613a31323a20756e6865616c7468790a');
INSERT INTO run_texts VALUES (3, X'7369676e616c6c65640a6561726c790a');
INSERT INTO run_texts VALUES (4, X'6c697374656e696e670a6c6174650a');
INSERT INTO run_texts VALUES (5, X'736c656570696e670a736f616b0a');
INSERT INTO run_texts VALUES (6, X'706f6c6c696e670a72656164790a');
INSERT INTO run_texts VALUES (7, X'61736b696e670a73697a650a67726f770a');
INSERT INTO run_texts VALUES (8, X'726163696e670a6b6570740a776f6b656e0a706169640a6f7665726475650a');
INSERT INTO run_texts VALUES (9, X'7370656c6c696e670a66696e640a7573650a');
INSERT INTO run_texts VALUES (10, X'6c6f6f70696e670a73657475700a67726f770a636865636b0a74656c6c0a737465702022636865636b22206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (11, X'69646c650a');
INSERT INTO run_texts VALUES (12, X'756e6b6e6f776e0a6e6f20706c616e6e657220686173206120706c616e20666f722074686520676f616c2022756e6b6e6f776e222028696e6e65723a206974206b6e6f7773206e6f20756e6b6e6f776e293b2074686520736372697074206b6e6f7773207468657365206b6579776f7264733a20756e626f756e640a');
INSERT INTO run_texts VALUES (13, X'677561726465640a636f756e740a');
INSERT INTO run_texts VALUES (14, X'726566757365640a636f756e740a74686520706c616e2077617320726566757365643a206e6f7420746f6461790a');
INSERT INTO run_texts VALUES (15, X'756e626f756e640a74686520706c616e206f6620706c616e6e6572202272756c652220697320696e76616c69643a20706c616e6e6572732e6c75613a393a207374657020226e65656479223a206e6f7468696e672070726f766964657320226e6f7468696e67223b2070617373206974206173206e6f7468696e673d76616c75652c206f722067697665207468652062696e64696e6720612064656661756c740a');
INSERT INTO run_texts VALUES (16, X'6f76657272756e0a726567696f6e3d6e6f7274680a6c6174650a7374657020226c617465222077617320726566757365643a206e6f20616e737765722077697468696e2031306d730a69742077617320726566757365643a206e6f20616e737765722077697468696e2031306d730a');
INSERT INTO run_texts VALUES (17, X'7665746f65730a7665746f65640a7769746868656c640a7665746f65642062792067617465202263616c6c220a69747320726573756c7420776173207665746f656420627920676174652022726573756c74220a');
INSERT INTO run_texts VALUES (18, X'6669656c64730a726567696f6e3d6e6f7274680a6e6f6973790a756e737572650a6d6f73740a676f0a626f6f6b0a71756965740a736f6d650a73746570732e6c75613a373a206e657875732e73683a206578697420636f646520313a206572720a7768656e3a2073746570732e6c75613a393a206e6f20696465610a6578697420636f646520313a206974656d20320a');
INSERT INTO run_texts VALUES (19, X'64656c65676174696e670a747269700a');
INSERT INTO run_texts VALUES (20, X'64656c6567617465640a747269700a');
INSERT INTO run_texts VALUES (21, X'6c6f6f6b696e670a6c6f6f6b0a');
INSERT INTO run_texts VALUES (22, X'6e657374696e670a6e6573740a7374657020226e65737422206661696c65643a20746865207375622d6167656e7420226465657022206973206e6573746564207061737420746865206c696d6974206f6620343a2064656570203e2064656570203e2064656570203e2064656570203e20646565700a746865207375622d6167656e7420226465657022206973206e6573746564207061737420746865206c696d6974206f6620343a2064656570203e2064656570203e2064656570203e2064656570203e20646565700a');
INSERT INTO run_texts VALUES (23, X'6f66666c696e650a72656163680a737465702022726561636822206661696c65643a2074686520616e73776572206f66206d6f64656c732e6c75613a313220746f206c6c6d2e726571756573743a206d6f64656c732e6c75613a31333a206e6f20726f7574650a74686520616e73776572206f66206d6f64656c732e6c75613a313220746f206c6c6d2e726571756573743a206d6f64656c732e6c75613a31333a206e6f20726f7574650a');
INSERT INTO run_texts VALUES (24, X'64726177696e670a736b657463680a');
INSERT INTO run_texts VALUES (25, X'6772656574696e670a67726565740a');
INSERT INTO run_texts VALUES (26, X'726563616c6c696e670a726563616c6c0a');
INSERT INTO run_texts VALUES (27, X'686f6c64696e670a66697273743d686f73740a7365636f6e643d64620a6f6e650a676f0a74776f0a');
INSERT INTO run_texts VALUES (28, X'7175657565696e670a6f757465720a');
INSERT INTO run_texts VALUES (29, X'696e6c696e650a696e6e65720a');
INSERT INTO run_texts VALUES (30, X'696d70617469656e740a62726965660a737465702022627269656622206661696c65643a20746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e2072666e6a706b613537356476206861732069740a746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e2072666e6a706b613537356476206861732069740a');
INSERT INTO run_texts VALUES (31, X'63726f7373696e670a66697273743d610a7365636f6e643d620a6f6e650a676f0a74776f0a737461790a');
INSERT INTO run_texts VALUES (32, X'646561646c6f636b65640a66697273743d620a7365636f6e643d610a6f6e650a676f0a74776f0a73746570202274776f22206661696c65643a20646561646c6f636b3a2072756e2034376a7262766f723336676420776169747320666f7220746865206c6f636b202261222c2077686963682072756e20627533616e6974366b6c6d64206861733b2072756e20627533616e6974366b6c6d6420776169747320666f7220746865206c6f636b202262222c2077686963682072756e2034376a7262766f7233366764206861730a646561646c6f636b3a2072756e2034376a7262766f723336676420776169747320666f7220746865206c6f636b202261222c2077686963682072756e20627533616e6974366b6c6d64206861733b2072756e20627533616e6974366b6c6d6420776169747320666f7220746865206c6f636b202262222c2077686963682072756e2034376a7262766f7233366764206861730a');
INSERT INTO run_texts VALUES (33, X'68616c667761790a7468696e6b0a68616c667761792d66696e69736865640a68616c667761792d73697a696e670a');
INSERT INTO run_texts VALUES (34, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (35, X'73697a696e670a6e3d310a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (36, X'73697a696e670a6e3d320a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (37, X'706c616e6e696e670a706c616e6e696e672d706c616e6e65640a');
INSERT INTO run_texts VALUES (38, X'706c616e6e65640a706172740a');
INSERT INTO run_texts VALUES (39, X'65646974696e670a65646974696e672d6564697465640a');
INSERT INTO run_texts VALUES (40, X'6564697465640a7265636f756e740a7265706f72740a61646465640a636f756e740a736869700a');
INSERT INTO run_texts VALUES (41, X'7265706c616e6e696e670a7265706c616e6e696e672d67726f77696e670a');
INSERT INTO run_texts VALUES (42, X'67726f77696e670a73657475700a67726f770a636865636b0a74656c6c0a737465702022636865636b22206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (43, X'756e77696e64696e670a756e77696e64696e672d66696e69736865640a756e77696e64696e672d68616c74696e670a627265616b0a737465702022627265616b22206661696c65643a206578697420636f646520310a6368696c642072756e2073773665646d68326a7a61353a20737465702022747261666669632220636f756c64206e6f7420626520756e646f6e653a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (44, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (45, X'68616c74696e670a766f6c756d650a747261666669630a7468652072756e2077617320726f6c6c6564206261636b2062792072756e20766862676f3366796f6b62343a2069747320706172656e74206973206265696e6720726f6c6c6564206261636b0a6578697420636f646520310a');
INSERT INTO run_texts VALUES (46, X'7265747279696e670a7265747279696e672d666c616b790a7374657020227265747279696e672d666c616b7922206661696c65643a206368696c642072756e203371336d73653478697a3466206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a6368696c642072756e203371336d73653478697a3466206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a');
INSERT INTO run_texts VALUES (47, X'666c616b790a666c616b790a737465702022666c616b7922206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (48, X'6578706972696e670a6578706972696e672d687572726965640a7374657020226578706972696e672d6875727269656422206661696c65643a206368696c642072756e2032796d6b61746a6e68726f332069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a6368696c642072756e2032796d6b61746a6e68726f332069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (49, X'687572726965640a68757272790a7374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a69742077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (50, X'7374726179730a7363726970743d6d697373696e672e6c75610a6c69747465720a7374726179732d6e65737465640a7374726179732d6c6f73740a7374657020227374726179732d6c6f737422206661696c65643a20697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a6368696c642072756e20716e6c6f656f36756d6363652068617320636f6d706c657465642c2062757420697473206f7574707574732063616e6e6f7420626520706173736564206f6e3a207468652076616c7565206973206e6573746564207061737420746865206c696d6974206f6620323030206c6576656c730a697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a');
INSERT INTO run_texts VALUES (51, X'6e65737465640a646565700a');
INSERT INTO run_texts VALUES (52, X'7377656570696e670a73776565700a');
INSERT INTO run_texts VALUES (53, X'6f727068616e65640a6f727068616e65642d7365637265746976650a7468652072756e2077617320726f6c6c6564206261636b2062792075696420343234320a6368696c642072756e203467336d69367874786a6d6b3a207468652073656372657420746f6b656e206973206d697373696e673a20736574207468617420656e7669726f6e6d656e74207661726961626c650a');
INSERT INTO run_texts VALUES (54, X'7365637265746976650a7573650a');
INSERT INTO run_texts VALUES (55, X'6469736d69737365640a6469736d69737365642d73697a696e670a7468652072756e207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (56, X'73697a696e670a6469736b0a73697a650a7468652072756e207761732063616e63656c6c65643a2069747320706172656e74207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (57, X'737570657276697365640a737570657276697365642d73697a696e670a');
INSERT INTO run_texts VALUES (58, X'73697a696e670a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (59, X'63616c6c696e670a63616c6c0a');
INSERT INTO run_texts VALUES (60, X'68656c70696e670a736c6f770a');
INSERT INTO run_texts VALUES (61, X'646573657274696e670a6465736572740a7468652072756e207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (62, X'72656e74696e670a72656e740a737461790a7468652072756e207761732063616e63656c6c65640a69742077617320696e7465727275707465640a');
INSERT INTO run_texts VALUES (63, X'7072696e74696e670a726567696f6e3d6e6f7274680a7072696e740a');
INSERT INTO run_texts VALUES (64, X'6d6967726174696e670a6368696c640a');
INSERT INTO run_texts VALUES (65, X'616c746572696e670a6c6f636b0a616c7465720a7768656e0a');
INSERT INTO run_texts VALUES (66, X'736b697070696e670a666c616b790a726573740a7468652072756e2077617320726f6c6c6564206261636b20627920616e6e3a20756e77616e7465640a6578697420636f646520310a');
INSERT INTO run_texts VALUES (67, X'6465706c6f790a7061796c6f61643d66697273740a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a32353a32377a0a6465706c6f790a');
INSERT INTO run_texts VALUES (68, X'6465706c6f790a7061796c6f61643d7365636f6e640a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a32353a32377a0a');
INSERT INTO run_texts VALUES (69, X'6261636b75700a747269676765723d0a6261636b66696c6c3d747275650a6e616d653d6e696768746c790a70726576696f75733d323032332d30332d30317430323a33303a30307a0a74696d653d323032342d30332d30317430323a33303a30307a0a');
CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
	DELETE FROM run_texts WHERE seq = old.seq;
END;
CREATE TABLE projects (project TEXT PRIMARY KEY, root TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO projects VALUES ('shop', '/srv/example/shop');
CREATE TABLE project_folders (project TEXT NOT NULL, root TEXT NOT NULL, PRIMARY KEY (project, root)) WITHOUT ROWID;
INSERT INTO project_folders VALUES ('shop', '/srv/example/shop');
CREATE TABLE script_names (name TEXT PRIMARY KEY, project TEXT NOT NULL, script TEXT NOT NULL UNIQUE) WITHOUT ROWID;
INSERT INTO script_names VALUES ('shop/main.lua', 'shop', '/srv/example/shop/main.lua');
CREATE TABLE tokens (
	hash    TEXT PRIMARY KEY,
	folded  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	roles   BLOB NOT NULL,
	scripts BLOB NOT NULL,
	added   INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO tokens VALUES ('2701c72c70d497ac512f5798efb8a14bda4256777e2abf884b302196a7e52ed6', 'bob', 'bob', X'5b2272756e225d', X'5b226d612a225d', 1798763126487479);
INSERT INTO tokens VALUES ('54fb9255a47148458930eff5d233d47c85ea7712b32f7596259c67be3eb52244', 'ann', 'ann', X'5b2261646d696e222c22646261225d', X'6e756c6c', 1798763126537449);
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
INSERT INTO pauses VALUES ('/srv/example/shop/main.lua', 'nightly', 'uid 4242', 'new disk', 1798763127079474, NULL);
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO latest_firings VALUES ('/srv/example/shop/main.lua', 'push', 'tqa5w6lu6sei');
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
INSERT INTO fired_times VALUES (X'32b54c99e7844d8690a0c794bc8081dbdbf38461d4b9abdb89a1997472051123', 1709260200, 1709260200, 1);
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server_terms VALUES ('/srv/example/shop/main.lua', 1000, '/srv/example/shop');
COMMIT;
