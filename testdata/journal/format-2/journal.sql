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
INSERT INTO runs VALUES (1, 'tampc5bodfnk', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798760233698929, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 'kscull5xzqvx', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798760234207018, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798760234266456, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, '2752i6fqmz22', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798760234651709, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798760235832740, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, '5zimxyn4mfaw', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'listening', 1798760235298228, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, 'jysme4azlfyp', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798760235453043, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'ehtnnx6z6bji', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'polling', 1798760235551353, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798760238568326, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (7, 'f3ntoaayv36o', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'asking', 1798760235739855, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952360235740524, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (8, 'nmejy3a26pfx', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'racing', 1798760236085049, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798760236418622, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (9, 'om3rymuo52sn', 2, X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', '/srv/example/spelling.lua', '/srv/example', 'spelling', 1798760237090389, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (10, 'ifazddkyejny', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798760237260660, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (11, '3ybvyfdsjhyd', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'idle', 1798760237992586, 'completed', '', 1798760238065984, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (12, 'zmgxxjrisjgz', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unknown', 1798760238488796, 'failed', 'no planner has a plan for the goal "unknown" (inner: it knows no unknown); the script knows these keywords: unbound', 1798760238622132, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (13, '5i4xw5hviqgt', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'guarded', 1798760238745992, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (14, 'df2arcleaq5l', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'refused', 1798760238899625, 'rejected', 'the plan was refused: not today', 1798760238940473, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (15, 'gau2lntfsoid', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unbound', 1798760239632693, 'failed', 'the plan of planner "rule" is invalid: planners.lua:9: step "needy": nothing provides "nothing"; pass it as nothing=VALUE, or give the binding a default', 1798760239656916, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (16, 's4d5af2mznn7', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'overrun', 1798760239860144, 'rejected', 'step "late" was refused: no answer within 10ms', 1798760239902198, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (17, 'f7yl2whtz5vv', 2, X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', '/srv/example/gates.lua', '/srv/example', 'vetoes', 1798760240000954, 'completed', '', 1798760240051401, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 2, 0, '', 1, '');
INSERT INTO runs VALUES (18, 's2ylrsn7f2dk', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'fields', 1798760240121038, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 2, 1, '', 1, '');
INSERT INTO runs VALUES (19, '2ryfvjes4wg3', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegating', 1798760240318570, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (20, '64qlp6kc5xij', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegated', 1798760240468706, 'completed', '', 1798760240774665, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (21, 'uc7i3ie3rxba', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'looking', 1798760240903891, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (22, 'q4u3qwmobur4', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'nesting', 1798760241108017, 'failed', 'step "nest" failed: the sub-agent "deep" is nested past the limit of 4: deep > deep > deep > deep > deep', 1798760241190402, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (23, 'kn7oglsc6i4h', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'offline', 1798760241328226, 'failed', 'step "reach" failed: the answer of models.lua:12 to llm.request: models.lua:13: no route', 1798760241355086, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (24, 'alz7fpadjroi', 2, X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', '/srv/example/models.lua', '/srv/example', 'drawing', 1798760241465798, 'completed', '', 1798760241673596, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (25, 'kv3mtgqq7q3u', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'greeting', 1798760241763389, 'completed', '', 1798760241817393, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (26, '6fh6ltz2376l', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'recalling', 1798760241828513, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (27, 'hv5j3bt5enaw', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'holding', 1798760241951339, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (28, 'wtcars7acwcx', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'queueing', 1798760242101310, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (29, 'llfftswxqsb3', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'inline', 1798760242184809, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'wtcars7acwcx', 0, 'wtcars7acwcx/', '/srv/example/locks.lua', 1, 4952360242190953, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (30, 'orm4jdbqsolf', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'impatient', 1798760242311207, 'failed', 'step "brief" failed: the lock "host" did not come within 10ms: run hv5j3bt5enaw has it', 1798760242371447, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (31, 'i5g7fzwtn7z3', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'crossing', 1798760242460043, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, 1798760243286075, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (32, 'd5ipc576iyap', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'deadlocked', 1798760242628969, 'failed', 'step "two" failed: deadlock: run d5ipc576iyap waits for the lock "a", which run i5g7fzwtn7z3 has; run i5g7fzwtn7z3 waits for the lock "b", which run d5ipc576iyap has', 1798760242889820, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (33, 'm2x4232xdsh2', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halfway', 1798760243449248, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952360243818042, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (34, '7dlc7dpj3kpf', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798760243510130, 'completed', '', 1798760243558173, 0, NULL, '', 0, 0, NULL, 0, 'm2x4232xdsh2', 0, 'm2x4232xdsh2/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (35, 'hhyci76bvt2k', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798760243569638, 'completed', '', 1798760243792390, 0, NULL, '', 0, 0, NULL, 0, 'm2x4232xdsh2', 0, 'm2x4232xdsh2/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (36, 'pvbcq3o7qa7f', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798760243796293, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952360243818042, 0, 'm2x4232xdsh2', 0, 'm2x4232xdsh2/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (37, 'oyoxufogd4ij', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'planning', 1798760243970800, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (38, '4u4bithufizl', 2, X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', '/srv/example/part.lua', '/srv/example', 'planned', 1798760244000824, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'oyoxufogd4ij', 0, 'oyoxufogd4ij/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (39, 'b2jdmtzbvlrk', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'editing', 1798760244410359, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (40, 'b6i5e4uiimhx', 2, X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', '/srv/example/planners.lua', '/srv/example', 'edited', 1798760244463865, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'b2jdmtzbvlrk', 0, 'b2jdmtzbvlrk/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (41, 'agqmvsmp44zn', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'replanning', 1798760245176648, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (42, '3lbwrs4q63ab', 2, X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', '/srv/example/rounds.lua', '/srv/example', 'growing', 1798760245207218, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, 'agqmvsmp44zn', 0, 'agqmvsmp44zn/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (43, 'e7fbm47ptouc', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'unwinding', 1798760246507216, 'failed', 'step "break" failed: exit code 1', 1798760247003764, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (44, 'g4jqz3kw6lfb', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798760246584415, 'completed', '', 1798760246768329, 0, NULL, '', 0, 0, NULL, 0, 'e7fbm47ptouc', 0, 'e7fbm47ptouc/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (45, '5eqab2hhnhpy', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halting', 1798760246851671, 'cancelled', 'the run was rolled back by run e7fbm47ptouc: its parent is being rolled back', 1798760246998932, 1, NULL, '', 0, 0, NULL, 0, 'e7fbm47ptouc', 0, 'e7fbm47ptouc/', '/srv/example/family.lua', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (46, 'm4632ymw5ric', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'retrying', 1798760247107518, 'failed', 'step "retrying-flaky" failed: child run l267gsv2o6ee failed: step "flaky" failed: exit code 1', 1798760247341641, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (47, 'l267gsv2o6ee', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'flaky', 1798760247122229, 'failed', 'step "flaky" failed: exit code 1', 1798760247295769, 1, NULL, '', 0, 0, NULL, 0, 'm4632ymw5ric', 0, 'm4632ymw5ric/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (48, 't6nfn5vaoj4l', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'expiring', 1798760247513176, 'failed', 'step "expiring-hurried" failed: child run zowbiwzujgkn is rejected: step "hurry" was refused: no answer within 3s', 1798760251051450, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (49, 'zowbiwzujgkn', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'hurried', 1798760247524749, 'rejected', 'step "hurry" was refused: no answer within 3s', 1798760251038467, 0, NULL, '', 0, 0, NULL, 0, 't6nfn5vaoj4l', 0, 't6nfn5vaoj4l/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (50, 'zxz3eaxnmu7m', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'strays', 1798760251249731, 'failed', 'step "strays-lost" failed: its child run cannot start: script: cannot read /srv/example/missing.lua: no such file or directory', 1798760251462029, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 1, 0, '', 1, '');
INSERT INTO runs VALUES (51, 'qtc6rljlvewh', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'nested', 1798760251357470, 'completed', '', 1798760251402317, 0, NULL, '', 0, 0, NULL, 0, 'zxz3eaxnmu7m', 0, 'zxz3eaxnmu7m/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (52, 'a6xyt2crb37h', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sweeping', 1798760251449859, 'completed', '', 1798760251459915, 0, NULL, '', 0, 0, NULL, 0, 'zxz3eaxnmu7m', 1, 'zxz3eaxnmu7m/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (53, 'akle4ej5zdkw', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'orphaned', 1798760251772102, 'cancelled', 'the run was rolled back by uid 4242', 1798760252302165, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (54, 'ya6yfrk2q3zw', 2, X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', '/srv/example/secret.lua', '/srv/example', 'secretive', 1798760251820053, 'completed', '', 1798760251850800, 0, NULL, '', 0, 0, NULL, 0, 'akle4ej5zdkw', 0, 'akle4ej5zdkw/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (55, 'gllpu5taz25y', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'dismissed', 1798760252701436, 'cancelled', 'the run was cancelled', 1798760255867665, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (56, 'twv33mnyx7r4', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798760253104973, 'cancelled', 'the run was cancelled: its parent was cancelled', 1798760255849983, 0, NULL, '', 0, 0, NULL, 0, 'gllpu5taz25y', 0, 'gllpu5taz25y/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (57, 'o7iyg46ccssm', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'supervised', 1798760254142672, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952360254229950, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (58, 'dtsbxxkha3vy', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798760254150595, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952360254229950, 0, 'o7iyg46ccssm', 0, 'o7iyg46ccssm/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (59, 'rq3fe5z6335t', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'calling', 1798760256232467, 'running', '', NULL, 1, '31518-P5GMU6SZNOJR', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (60, 'e3szs4iqas6u', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'helping', 1798760256264250, 'running', '', NULL, 1, '31518-P5GMU6SZNOJR', '', 0, 0, NULL, 0, 'rq3fe5z6335t', 1, 'rq3fe5z6335t/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (61, 'gybutcq6dcf5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'deserting', 1798760256529377, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (62, 'vscurwl653ba', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'renting', 1798760256561072, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, 'gybutcq6dcf5', 1, 'gybutcq6dcf5/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (63, 'pal53cjb2xlp', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'printing', 1798760257381434, 'running', '', NULL, 1, '31567-RBG2QQRRLXG7', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (64, 'meihlxf2orlp', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'migrating', 1798760261669063, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (65, '6cjrfo7awua4', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'altering', 1798760261892585, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, 'meihlxf2orlp', 0, 'meihlxf2orlp/', '/srv/example/shop/main.lua', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (66, 'ztrht5qmrxpr', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'skipping', 1798760262698256, 'cancelled', 'the run was rolled back by ann: unwanted', 1798760263180545, 0, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'ann', 1, '');
INSERT INTO runs VALUES (67, 'nlcevsro75ja', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798760263264050, 'waiting', '', NULL, 1, NULL, 'push', 1, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (68, 'ghs6kxjczta4', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798760264144108, 'running', '', NULL, 1, NULL, 'push', 1, 1, 1798760264144108, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (69, 'vvtvgsexlfe4', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'backup', 1798760265055690, 'running', '', NULL, 1, NULL, 'nightly', 1, 1, 1798760265055690, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
INSERT INTO firings VALUES (X'326fa3d0d35ce393a781a76450f15db280c957c9d205fc82e4b01bef0e1e8225', '', 'vvtvgsexlfe4', NULL);
INSERT INTO firings VALUES (X'3a75d456e146a687cf545a895f6ba2e39b7580a14393803c76ac82f91b99f08c', 'dae10969d480fc3a', 'meihlxf2orlp', 1798846661669063);
INSERT INTO firings VALUES (X'cf813af85e35b0aaf3ce152c6e616fc883752a2a169e0ea0144c504fbbeca68a', '0413f3d5d78450a6', 'ztrht5qmrxpr', 1798846662698256);
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO marks VALUES (X'88fd5ba501d28f2872e5baca0bb38e2671515b9e37f7b6efe89df3ad34e11471', 1798760261389159);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 4285568146, CAST('{"at":1798760233923642,"started":{"run":"tampc5bodfnk","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760233924220,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798760233924670,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 3306763322, CAST('{"at":1798760233971368,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798760233971452,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 1829113089, CAST('{"at":1798760233974929,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798760233975006,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 3137694477, CAST('{"at":1798760233979705,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798760233981769,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 1624919823, CAST('{"at":1798760233993609,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"tampc5bodfnk-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 1761913423, CAST('{"at":1798760234208969,"started":{"run":"kscull5xzqvx","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760234209245,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798760234209576,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 1896353244, CAST('{"at":1798760234236696,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798760234236784,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 1361142412, CAST('{"at":1798760234241226,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798760234241325,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 3847598661, CAST('{"at":1798760234244075,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798760234244122,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 2594348769, CAST('{"at":1798760234255302,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798760234255512,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798760234255536,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 2680670909, CAST('{"at":1798760234259411,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798760234259467,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 3245842901, CAST('{"at":1798760234262097,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798760234262145,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 2290887964, CAST('{"at":1798760234266456,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 2050619677, CAST('{"at":1798760234771676,"started":{"run":"2752i6fqmz22","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2693949002, CAST('{"at":1798760234849326,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901890, 600732823, CAST('{"at":1798760235098733,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 2980132285, CAST('{"at":1798760235298539,"started":{"run":"5zimxyn4mfaw","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760235334402,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 2491515236, CAST('{"at":1798760235364599,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 3457229166, CAST('{"at":1798760235455751,"started":{"run":"jysme4azlfyp","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 414177201, CAST('{"at":1798760235462449,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836482, 3235620391, CAST('{"at":1798760235494967,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 850855632, CAST('{"at":1798760235551643,"started":{"run":"ehtnnx6z6bji","rules":2,"intent":{"goal":"polling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760235552168,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"ready","sh":{"script":"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false"},"poll":{"every":3000000000,"timeout":3153600000000000000},"source":"waits.lua:5","declared":true}]}}}
{"at":1798760235552698,"effect":2,"about":{"kind":"gates","step":"ready"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 1552458565, CAST('{"at":1798760235568326,"effect":3,"about":{"kind":"call","step":"ready","attempt":1},"returned":{"output":"false"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 1773448384, CAST('{"at":1798760235595004,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 807670192, CAST('{"at":1798760235740120,"started":{"run":"f3ntoaayv36o","rules":2,"intent":{"goal":"asking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760235740524,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"max":9,"type":"integer"}}}},"source":"waits.lua:12","declared":true},{"id":"grow","sh":{"argv":["echo","grown to",{"\u0000from":"size.gb"}]},"depends_on":["size"],"source":"waits.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 3961329932, CAST('{"at":1798760235766353,"effect":4,"about":{"kind":"question","step":"size","attempt":1},"unanswered":{"request":"f3ntoaayv36o-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 3768747383, CAST('{"at":1798760236085280,"started":{"run":"nmejy3a26pfx","rules":2,"intent":{"goal":"racing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760236085718,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"kept","await":{"signal":"order"},"source":"waits.lua:7","declared":true},{"id":"woken","await":{"signal":"packed"},"depends_on":["kept"],"source":"waits.lua:8","declared":true},{"id":"paid","await":{"signal":"paid/racing"},"depends_on":["woken"],"unless":["overdue"],"source":"waits.lua:9","declared":true},{"id":"overdue","await":{"sleep":"10s"},"depends_on":["woken"],"unless":["paid"],"source":"waits.lua:10","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 661579844, CAST('{"at":1798760236094988,"effect":3,"about":{"kind":"signal","step":"kept","attempt":1},"signalled":{"value":{"n":17},"sent":1798760236043830}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 7917040, CAST('{"at":1798760236098405,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 1999810757, CAST('{"at":1798760236265832,"resumed":{"by":"uid 4242","signals":[{"effect":5,"value":{"n":2},"sent":1798760236165130}]}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738372, 4131054387, CAST('{"at":1798760236297004,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 691998669, CAST('{"at":1798760237099699,"started":{"run":"om3rymuo52sn","rules":2,"intent":{"goal":"spelling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760237100298,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"find","tool":"step:find","tool_kind":"step","source":"spelling.lua:1","declared":true},{"id":"use","sh":{"argv":["echo",{"\u0000from":"find.postgres.port"}]},"depends_on":["find"],"approve":{"text":"Run this step?"},"source":"spelling.lua:2","declared":true}]}}}
{"at":1798760237100789,"effect":2,"about":{"kind":"gates","step":"find"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 3271669065, CAST('{"at":1798760237108285,"effect":3,"about":{"kind":"call","step":"find","attempt":1},"secrets":["PASSWORD"],"returned":{"output":{"\u0000s:PASSWORD;":{"port":5432}}},"spelled":["8f8e7029cc1f658b:a942b37ccfaf5a81"]}
{"at":1798760237108598,"effect":4,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 3380739605, CAST('{"at":1798760237114088,"effect":6,"about":{"kind":"question","step":"use"},"unanswered":{"request":"om3rymuo52sn-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672960, 1467373213, CAST('{"at":1798760237260968,"started":{"run":"ifazddkyejny","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760237266179,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672961, 4117373510, CAST('{"at":1798760237304428,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"ifazddkyejny-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672962, 2875860636, CAST('{"at":1798760237458517,"about":{"kind":"question"},"resumed":{"answer":{"request":"ifazddkyejny-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798760237471026,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672963, 3908606702, CAST('{"at":1798760237506989,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798760237507192,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672964, 3077542640, CAST('{"at":1798760237535473,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672965, 1904500744, CAST('{"at":1798760237537434,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672966, 2796340526, CAST('{"at":1798760237553184,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"ifazddkyejny-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672967, 1995549566, CAST('{"at":1798760237708931,"about":{"kind":"question"},"resumed":{"answer":{"request":"ifazddkyejny-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798760237709098,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672968, 615148437, CAST('{"at":1798760237755830,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798760237755945,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672969, 3917494694, CAST('{"at":1798760237787957,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798760237788925,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672970, 2573281990, CAST('{"at":1798760237821714,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"ifazddkyejny-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640256, 1356893103, CAST('{"at":1798760237993007,"started":{"run":"3ybvyfdsjhyd","rules":2,"intent":{"goal":"idle","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640257, 1539054318, CAST('{"at":1798760238065984,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","risk":"low","steps":[],"done":true,"answer":"all is well","planned_by":[{"planner":"inner","approval":"auto","risk":"low"}]},"lookups":[{"tool":"stock","args":{"sku":"A"},"output":3},{"tool":"stock","args":{"sku":"gone"},"error":"planners.lua:2: no such thing","failure":"transient"},{"tool":"stock","cut":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607552, 1950950549, CAST('{"at":1798760238572265,"started":{"run":"zmgxxjrisjgz","rules":2,"intent":{"goal":"unknown","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607553, 55952948, CAST('{"at":1798760238622132,"effect":1,"about":{"kind":"plan"},"planned":{"error":"no planner has a plan for the goal \"unknown\" (inner: it knows no unknown); the script knows these keywords: unbound","passed":true,"reasons":"inner: it knows no unknown"}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574848, 1686927805, CAST('{"at":1798760238746347,"started":{"run":"5i4xw5hviqgt","rules":2,"intent":{"goal":"guarded","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760238746873,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]},"restricted":[{"text":"Count?","deciders":{"by":["ops"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574849, 1896575981, CAST('{"at":1798760238772303,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"5i4xw5hviqgt-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542144, 869677687, CAST('{"at":1798760238900262,"started":{"run":"df2arcleaq5l","rules":2,"intent":{"goal":"refused","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542145, 2819106862, CAST('{"at":1798760238940473,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","refused":true,"reason":"not today","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (64424509440, 3468396243, CAST('{"at":1798760239656202,"started":{"run":"gau2lntfsoid","rules":2,"intent":{"goal":"unbound","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760239656916,"effect":1,"about":{"kind":"plan"},"planned":{"error":"the plan of planner \"rule\" is invalid: planners.lua:9: step \"needy\": nothing provides \"nothing\"; pass it as nothing=VALUE, or give the binding a default","mistake":true}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476736, 92002843, CAST('{"at":1798760239866288,"started":{"run":"s4d5af2mznn7","rules":2,"intent":{"goal":"overrun","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798760239866944,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{},"approve":{"text":"Now?","timeout":10000000},"source":"steps.lua:19","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476737, 3208780196, CAST('{"at":1798760239902198,"effect":3,"about":{"kind":"deadline","step":"late"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444032, 2848025417, CAST('{"at":1798760240005320,"started":{"run":"f7yl2whtz5vv","rules":2,"intent":{"goal":"vetoes","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760240009953,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"vetoed","sh":{"script":"true"},"optional":true,"source":"gates.lua:1","declared":true},{"id":"withheld","sh":{"script":"echo private"},"optional":true,"source":"gates.lua:2","declared":true}]}}}
{"at":1798760240010496,"effect":3,"about":{"kind":"gates","step":"withheld"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444033, 3150935015, CAST('{"at":1798760240016116,"effect":2,"about":{"kind":"gates","step":"vetoed"},"screened":{"error":"vetoed by gate \"call\""}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444034, 1959830788, CAST('{"at":1798760240051401,"effect":4,"about":{"kind":"call","step":"withheld","attempt":1},"returned":{"output":"private","failure":"withheld","error":"its result was vetoed by gate \"result\""}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411328, 1761409559, CAST('{"at":1798760240124421,"started":{"run":"s2ylrsn7f2dk","rules":2,"intent":{"goal":"fields","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[],"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411329, 66649459, CAST('{"at":1798760240126366,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"noisy","tool":"step:noisy","tool_kind":"step","retry":{"name":"patient","attempts":2,"delay":1000000,"multiplier":2,"max_delay":1000000000,"jitter":0.1},"optional":true,"source":"steps.lua:5","declared":true},{"id":"unsure","sh":{"script":"true"},"when":{"\u0000when":"when:unsure"},"optional":true,"source":"steps.lua:9","declared":true},{"id":"most","sh":{"script":"echo item $N; test $N -ne 2"},"inputs":{"N":{"\u0000from":"item"}},"each":[1,2],"keep_going":true,"max_failures":{"percent":50},"source":"steps.lua:16","declared":true},{"id":"go","await":{},"after":["noisy","unsure","most"],"approve":{"text":"Run this step?"},"source":"steps.lua:10","declared":true},{"id":"book","description":"Book it.","tool":"book","depends_on":["go"],"compensate":{"tool":"undo:tool:book","tool_kind":"tool_undo"},"compensate_failed":true,"source":"steps.lua:12","declared":true},{"id":"quiet","sh":{"script":"read -r line || true; echo \"${line:0:3}\"","cwd":".","shell":"bash","stdin":{"\u0000from":"region"}},"kill_after":5000000000,"no_log":true,"depends_on":["go"],"source":"steps.lua:13","declared":true},{"id":"some","sh":{"argv":["test",{"\u0000from":"item"},"-ne",2]},"depends_on":["go"],"each":[1,2,3],"max_failures":{"count":1},"failures":"failed","source":"steps.lua:15","declared":true}]}}}
{"at":1798760240130343,"effect":2,"about":{"kind":"gates","step":"noisy"},"screened":{}}
{"at":1798760240130356,"effect":4,"about":{"kind":"gates","step":"most","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411330, 1207648167, CAST('{"at":1798760240158443,"effect":3,"about":{"kind":"when","step":"unsure"},"tested":{"error":"steps.lua:9: no idea"}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411331, 2818857159, CAST('{"at":1798760240182824,"effect":6,"about":{"kind":"call","step":"most","item":1,"attempt":1},"returned":{"output":"item 1"}}
{"at":1798760240182991,"effect":7,"about":{"kind":"gates","step":"most","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411332, 1393481616, CAST('{"at":1798760240183843,"effect":5,"about":{"kind":"call","step":"noisy","attempt":1},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
{"at":1798760240187092,"effect":9,"about":{"kind":"delay","step":"noisy","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411333, 3378537912, CAST('{"at":1798760240199333,"effect":8,"about":{"kind":"call","step":"most","item":2,"attempt":1},"returned":{"failure":"transient","error":"exit code 1: item 2","tail":{"stdout":"item 2"}}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411334, 3642716969, CAST('{"at":1798760240201263,"effect":10,"about":{"kind":"call","step":"noisy","attempt":2},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411335, 2086183970, CAST('{"at":1798760240214373,"effect":12,"about":{"kind":"question","step":"go"},"unanswered":{"request":"s2ylrsn7f2dk-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378624, 2122288302, CAST('{"at":1798760240318785,"started":{"run":"2ryfvjes4wg3","rules":2,"intent":{"goal":"delegating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760240319208,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378625, 3549289409, CAST('{"at":1798760240334560,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798760240336015,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378626, 2841512341, CAST('{"at":1798760240347589,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378627, 428574514, CAST('{"at":1798760240354687,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798760240354861,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378628, 3735679798, CAST('{"at":1798760240366060,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798760240366199,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378629, 2595843593, CAST('{"at":1798760240371243,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378630, 2911144283, CAST('{"at":1798760240381924,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"2ryfvjes4wg3-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345920, 3574821690, CAST('{"at":1798760240468915,"started":{"run":"64qlp6kc5xij","rules":2,"intent":{"goal":"delegated","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760240477184,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345921, 419214162, CAST('{"at":1798760240482653,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798760240482829,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345922, 3685717019, CAST('{"at":1798760240495316,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345923, 2661430991, CAST('{"at":1798760240509637,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798760240509860,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345924, 2653352801, CAST('{"at":1798760240538818,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798760240538905,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345925, 711011376, CAST('{"at":1798760240551677,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345926, 1851057199, CAST('{"at":1798760240560684,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"64qlp6kc5xij-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345927, 1599275489, CAST('{"at":1798760240721751,"about":{"kind":"question","step":"trip","attempt":1},"resumed":{"answer":{"request":"64qlp6kc5xij-q10","approved":true,"by":"uid 4242","values":{"answer":"Savoy"}},"by":"uid 4242"}}
{"at":1798760240722470,"effect":12,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":{"answer":"Savoy"}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345928, 3763576132, CAST('{"at":1798760240736612,"effect":13,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760240736724,"effect":14,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":"{\"answer\":\"Savoy\"}"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345929, 1071540154, CAST('{"at":1798760240745171,"effect":15,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345930, 3645088132, CAST('{"at":1798760240774665,"effect":16,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"delegated\n\nThe plan''s results:\n- trip, completed: <data>\"{\\\"answer\\\":\\\"Savoy\\\"}\"</data>"},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313216, 1571054064, CAST('{"at":1798760240904262,"started":{"run":"uc7i3ie3rxba","rules":2,"intent":{"goal":"looking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760240906112,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"look","model":{"instructions":"Look.","tools":["draw","confirm"],"role":"execution","attachments":{"bytes":"%PDF-1.7 page","name":"page"}},"source":"models.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313217, 1583845964, CAST('{"at":1798760240927650,"effect":2,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"unknown","args":{}}]},"uses":[{"error":"unknown tool \"unknown\"; the tools are: draw, confirm, fail_step"}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313218, 4221237725, CAST('{"at":1798760240939475,"effect":3,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2_1","name":"draw","args":{}}]},"uses":[{"action":{"tool":"draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760240942962,"effect":4,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313219, 210799992, CAST('{"at":1798760240945382,"effect":5,"about":{"kind":"call","step":"look","attempt":1},"returned":{"output":"Drawn.","attachments":[{"name":"chart","type":"application/pdf","data":"JVBERi0xLjcgY2hhcnQ=","sha256":"639b8536a0bc4904b2a1c22045026bac5dfda1a13e8d5245ff5e17ea8963214f"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313220, 2153065839, CAST('{"at":1798760240961221,"effect":6,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3_1","name":"confirm","args":{}}]},"uses":[{"action":{"tool":"confirm","read_only":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760240961548,"effect":7,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313221, 3671172517, CAST('{"at":1798760240964647,"effect":8,"about":{"kind":"call","step":"look","attempt":1},"returned":{"delegation":{"ask":{"question":"Right?","returns":{"ok":{"type":"boolean"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313222, 546076411, CAST('{"at":1798760240970604,"effect":10,"about":{"kind":"question","step":"look","attempt":1},"unanswered":{"request":"uc7i3ie3rxba-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280512, 3127197054, CAST('{"at":1798760241108427,"started":{"run":"q4u3qwmobur4","rules":2,"intent":{"goal":"nesting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280513, 1566500803, CAST('{"at":1798760241109040,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"nest","model":{"instructions":"Go deep.","tools":["deep"]},"source":"models.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280514, 822144130, CAST('{"at":1798760241152092,"effect":2,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760241153149,"effect":3,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280515, 1338947250, CAST('{"at":1798760241161526,"effect":4,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280516, 3605205366, CAST('{"at":1798760241173303,"effect":5,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760241174303,"effect":6,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280517, 216437925, CAST('{"at":1798760241176022,"effect":7,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280518, 654590179, CAST('{"at":1798760241180843,"effect":8,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760241180965,"effect":9,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280519, 4168716687, CAST('{"at":1798760241182088,"effect":10,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280520, 1849378132, CAST('{"at":1798760241183252,"effect":11,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760241183946,"effect":12,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280521, 1966126418, CAST('{"at":1798760241185596,"effect":13,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280522, 3688582756, CAST('{"at":1798760241189325,"effect":14,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798760241189432,"effect":15,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280523, 274085294, CAST('{"at":1798760241190100,"effect":16,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"failure":"permanent","error":"the sub-agent \"deep\" is nested past the limit of 4: deep > deep > deep > deep > deep","fatal":true}}
{"at":1798760241190402,"effect":17,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"nesting\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247808, 1940060880, CAST('{"at":1798760241328545,"started":{"run":"kn7oglsc6i4h","rules":2,"intent":{"goal":"offline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760241328914,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"reach","model":{"instructions":"Try.","tools":["draw","confirm","deep"]},"source":"models.lua:7","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247809, 2705887503, CAST('{"at":1798760241354624,"effect":2,"about":{"kind":"model","step":"reach","attempt":1},"replied":{"failure":"transient","error":"the answer of models.lua:12 to llm.request: models.lua:13: no route"}}
{"at":1798760241355086,"effect":3,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"offline\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215104, 4091657792, CAST('{"at":1798760241466359,"started":{"run":"alz7fpadjroi","rules":2,"intent":{"goal":"drawing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215105, 3062114654, CAST('{"at":1798760241641260,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sketch","model":{"instructions":"Draw.","tools":["draw","demo.draw"]},"source":"models.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215106, 2339447361, CAST('{"at":1798760241649819,"effect":2,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"demo.draw","args":{}}]},"uses":[{"action":{"tool":"demo.draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215107, 3865360302, CAST('{"at":1798760241655572,"effect":3,"about":{"kind":"gates","step":"sketch"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215108, 784695514, CAST('{"at":1798760241666207,"effect":4,"about":{"kind":"call","step":"sketch","attempt":1},"returned":{"output":"[image, image/png, 6 bytes]\n[image, image/svg+xml, 6 bytes]\n[resource, file:///page.pdf, application/pdf, 8 bytes]\n[audio, audio/wav, 4 bytes]","attachments":[{"name":"demo.draw-1","type":"image/gif","data":"R0lGODlh","sha256":"610f5ae4d76e332636a17bd357fd6ce99029316a99d320280d4d77a746bf29e8"},{"name":"demo.draw-2","type":"","data":"","left_out":"want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are text/plain"},{"name":"file:///page.pdf","type":"application/pdf","data":"JVBERi0xLjc=","sha256":"86edbaa24831badfa0a8b04bb410141e2ee4182b6d0014493fe262a7a331c20b"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215109, 2156757131, CAST('{"at":1798760241671844,"effect":5,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"saw demo.draw-1:6 file:///page.pdf:8"},"output":"saw demo.draw-1:6 file:///page.pdf:8","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215110, 2164129431, CAST('{"at":1798760241673596,"effect":6,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"saw "},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182400, 1708368286, CAST('{"at":1798760241775247,"started":{"run":"kv3mtgqq7q3u","rules":2,"intent":{"goal":"greeting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182401, 2798543474, CAST('{"at":1798760241781788,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"greet","sh":{"script":"echo hello"},"source":"models.lua:8","declared":true}]}}}
{"at":1798760241782287,"effect":2,"about":{"kind":"gates","step":"greet"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182402, 2958688997, CAST('{"at":1798760241817393,"effect":3,"about":{"kind":"call","step":"greet","attempt":1},"returned":{"output":"hello"}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149696, 933491644, CAST('{"at":1798760241828537,"started":{"run":"6fh6ltz2376l","rules":2,"intent":{"goal":"recalling","context":{},"history":[{"role":"user","content":"Read this.","attachments":[{"name":"","type":"","data":"","path":"memo.pdf"}]},{"role":"assistant","content":"","tool_calls":[{"id":"c1","name":"draw","args":{},"malformed":"no JSON"}],"extra":{"signature":"s"}},{"role":"tool","content":"Error.","tool_call_id":"c1"},{"role":"user","content":"greeting"},{"role":"assistant","content":"hello","did":[{"command":"echo hello","output":"hello","status":"completed","step":"greet","tool":"sh"}]}]},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760241829075,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"recall","model":{"instructions":"Recall.","tools":[]},"approve":{"text":"Run this step?"},"source":"models.lua:9","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149697, 2030533161, CAST('{"at":1798760241845973,"effect":3,"about":{"kind":"question","step":"recall"},"unanswered":{"request":"6fh6ltz2376l-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116992, 614473409, CAST('{"at":1798760241965870,"started":{"run":"hv5j3bt5enaw","rules":2,"intent":{"goal":"holding","context":{"first":"host","second":"db"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760241967525,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116993, 3372763648, CAST('{"at":1798760242002973,"received":{"letters":[{"id":1,"sent":1798760241967525,"lock":{"ticket":"hv5j3bt5enaw-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116994, 1714981197, CAST('{"at":1798760242022588,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"hv5j3bt5enaw-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084288, 4246919431, CAST('{"at":1798760242128819,"started":{"run":"wtcars7acwcx","rules":2,"intent":{"goal":"queueing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760242129467,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"outer","child":{"goal":"inline"},"lock":{"name":"pool","slots":2},"source":"locks.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084289, 557146519, CAST('{"at":1798760242174209,"received":{"letters":[{"id":2,"sent":1798760242129467,"lock":{"ticket":"wtcars7acwcx-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084290, 3269126919, CAST('{"at":1798760242186349,"effect":3,"about":{"kind":"child","step":"outer","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084291, 1676364764, CAST('{"at":1798760242197072,"received":{"letters":[{"id":4,"sent":1798760242195155,"report":{"run":"llfftswxqsb3","number":1,"standing":"waiting"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084292, 3235946698, CAST('{"at":1798760242198457,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051584, 3588072973, CAST('{"at":1798760242184831,"started":{"run":"llfftswxqsb3","rules":2,"intent":{"goal":"inline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"wtcars7acwcx","step":"outer","depth":1,"within":["wtcars7acwcx","wtcars7acwcx-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051585, 2834687404, CAST('{"at":1798760242190664,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"inner","sh":{"script":"echo my turn"},"lock":{"name":"host","timeout":3153600000000000000},"source":"locks.lua:7","declared":true}]}}}
{"at":1798760242190953,"effect":2,"about":{"kind":"gates","step":"inner"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051586, 3580244083, CAST('{"at":1798760242195155,"received":{"letters":[{"id":3,"sent":1798760242190953,"lock":{"ticket":"llfftswxqsb3-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051587, 2775141619, CAST('{"at":1798760242197845,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018880, 2189988494, CAST('{"at":1798760242326479,"started":{"run":"orm4jdbqsolf","rules":2,"intent":{"goal":"impatient","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760242327063,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"brief","sh":{"script":"true"},"lock":{"name":"host","timeout":10000000},"source":"locks.lua:8","declared":true}]}}}
{"at":1798760242327475,"effect":2,"about":{"kind":"gates","step":"brief"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018881, 28980022, CAST('{"at":1798760242339094,"effect":4,"about":{"kind":"wait","step":"brief"},"woke":{}}
{"at":1798760242362637,"received":{"letters":[{"id":5,"sent":1798760242327475,"lock":{"ticket":"orm4jdbqsolf-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018882, 171974809, CAST('{"at":1798760242371150,"received":{"letters":[{"id":6,"sent":1798760242339094,"lock":{"ticket":"orm4jdbqsolf-l3","state":"expired","holders":["hv5j3bt5enaw"]}}]}}
{"at":1798760242371447,"effect":5,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"impatient\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986176, 2060818820, CAST('{"at":1798760242465992,"started":{"run":"i5g7fzwtn7z3","rules":2,"intent":{"goal":"crossing","context":{"first":"a","second":"b"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760242466776,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true},{"id":"stay","await":{},"depends_on":["two"],"approve":{"text":"Done?"},"source":"locks.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986177, 4042492185, CAST('{"at":1798760242483411,"received":{"letters":[{"id":7,"sent":1798760242466776,"lock":{"ticket":"i5g7fzwtn7z3-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986178, 2679785411, CAST('{"at":1798760242486366,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"i5g7fzwtn7z3-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986179, 2782433546, CAST('{"at":1798760242759804,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"i5g7fzwtn7z3-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986180, 2551688382, CAST('{"at":1798760242774105,"received":{"letters":[{"id":9,"sent":1798760242759804,"lock":{"ticket":"i5g7fzwtn7z3-l5","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986181, 2984987266, CAST('{"at":1798760242777409,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986182, 3351896626, CAST('{"at":1798760243173762,"resumed":{"by":"uid 4242","letters":[{"id":11,"sent":1798760242889820,"lock":{"ticket":"i5g7fzwtn7z3-l5","state":"granted"}},{"id":12,"sent":1798760243019441,"lock":{"ticket":"i5g7fzwtn7z3-l2","state":"revoked","by":"uid 4242","reason":"stuck"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986183, 2396479749, CAST('{"at":1798760243184834,"effect":8,"about":{"kind":"question","step":"stay"},"unanswered":{"request":"i5g7fzwtn7z3-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953472, 4073665875, CAST('{"at":1798760242644684,"started":{"run":"d5ipc576iyap","rules":2,"intent":{"goal":"deadlocked","context":{"first":"b","second":"a"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760242647404,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953473, 2597751300, CAST('{"at":1798760242667295,"received":{"letters":[{"id":8,"sent":1798760242647404,"lock":{"ticket":"d5ipc576iyap-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953474, 1359550609, CAST('{"at":1798760242670936,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"d5ipc576iyap-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953475, 2101330188, CAST('{"at":1798760242884524,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"d5ipc576iyap-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953476, 973124244, CAST('{"at":1798760242889451,"received":{"letters":[{"id":10,"sent":1798760242884524,"lock":{"ticket":"d5ipc576iyap-l5","state":"refused","error":"deadlock: run d5ipc576iyap waits for the lock \"a\", which run i5g7fzwtn7z3 has; run i5g7fzwtn7z3 waits for the lock \"b\", which run d5ipc576iyap has"}}]}}
{"at":1798760242889820,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"deadlocked\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920768, 3767758805, CAST('{"at":1798760243449764,"started":{"run":"m2x4232xdsh2","rules":2,"intent":{"goal":"halfway","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920769, 1212820014, CAST('{"at":1798760243454267,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"halfway-finished","child":{"goal":"finished"},"depends_on":["think"],"source":"family.lua:4","declared":true},{"id":"halfway-sizing","child":{"goal":"sizing"},"inputs":{"n":{"\u0000from":"item"}},"depends_on":["halfway-finished"],"each":[1,2],"source":"family.lua:4","declared":true}]}}}
{"at":1798760243458972,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920770, 791437799, CAST('{"at":1798760243492552,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798760243492644,"effect":3,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920771, 4242985226, CAST('{"at":1798760243533939,"effect":4,"about":{"kind":"child","step":"halfway-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920772, 3256577389, CAST('{"at":1798760243560983,"received":{"letters":[{"id":14,"sent":1798760243558173,"report":{"run":"7dlc7dpj3kpf","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"7dlc7dpj3kpf"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920773, 2871819318, CAST('{"at":1798760243571697,"effect":6,"about":{"kind":"child","step":"halfway-sizing","item":1,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920774, 3783105370, CAST('{"at":1798760243586007,"received":{"letters":[{"id":15,"sent":1798760243578516,"report":{"run":"hhyci76bvt2k","number":1,"standing":"stuck","opened":[{"id":"hhyci76bvt2k-q4","run":"hhyci76bvt2k","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952360243575716,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-07T23:37:23.575Z","id":"hhyci76bvt2k-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920775, 1940736773, CAST('{"at":1798760243598130,"effect":10,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"hhyci76bvt2k-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920776, 2815213280, CAST('{"at":1798760243781889,"about":{"kind":"question","step":"size","item":1},"resumed":{"answer":{"request":"hhyci76bvt2k-q4","approved":true,"by":"uid 4242","values":{"gb":1}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920777, 468666799, CAST('{"at":1798760243793816,"received":{"letters":[{"id":17,"sent":1798760243792390,"report":{"run":"hhyci76bvt2k","number":2,"heard":1,"standing":"ended","closed":["hhyci76bvt2k-q4"],"status":"completed","output":{"answer":"[{\"gb\":1}]","outputs":{"disk":"","size":[{"gb":1}]},"run":"hhyci76bvt2k"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920778, 62881634, CAST('{"at":1798760243799765,"effect":11,"about":{"kind":"child","step":"halfway-sizing","item":2,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920779, 707071572, CAST('{"at":1798760243826066,"received":{"letters":[{"id":18,"sent":1798760243823218,"report":{"run":"pvbcq3o7qa7f","number":1,"standing":"stuck","opened":[{"id":"pvbcq3o7qa7f-q4","run":"pvbcq3o7qa7f","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952360243818042,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-07T23:37:23.818Z","id":"pvbcq3o7qa7f-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920780, 42378927, CAST('{"at":1798760243827358,"effect":15,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"pvbcq3o7qa7f-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888064, 3559025611, CAST('{"at":1798760243510176,"started":{"run":"7dlc7dpj3kpf","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"m2x4232xdsh2","step":"halfway-finished","depth":1,"within":["m2x4232xdsh2","m2x4232xdsh2-2"],"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888065, 2544300784, CAST('{"at":1798760243510818,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798760243511288,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798760243511317,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798760243511345,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888066, 202938354, CAST('{"at":1798760243538672,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798760243538754,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888067, 3162227644, CAST('{"at":1798760243551153,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888068, 503648565, CAST('{"at":1798760243551486,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888069, 3789185712, CAST('{"at":1798760243558173,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855360, 2956176262, CAST('{"at":1798760243569706,"started":{"run":"hhyci76bvt2k","rules":2,"intent":{"goal":"sizing","context":{"n":1}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"m2x4232xdsh2","step":"halfway-sizing","item":1,"depth":1,"within":["m2x4232xdsh2","m2x4232xdsh2-3i1"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855361, 394270195, CAST('{"at":1798760243570058,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798760243570365,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855362, 99941595, CAST('{"at":1798760243575716,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855363, 1894255333, CAST('{"at":1798760243578516,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"hhyci76bvt2k-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855364, 134394753, CAST('{"at":1798760243792390,"resumed":{"unattended":true,"letters":[{"id":16,"sent":1798760243781889,"order":{"number":1,"answer":{"request":"hhyci76bvt2k-q4","approved":true,"by":"uid 4242","values":{"gb":1}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822656, 2268428175, CAST('{"at":1798760243796310,"started":{"run":"pvbcq3o7qa7f","rules":2,"intent":{"goal":"sizing","context":{"n":2}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"m2x4232xdsh2","step":"halfway-sizing","item":2,"depth":1,"within":["m2x4232xdsh2","m2x4232xdsh2-3i2"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822657, 1624809114, CAST('{"at":1798760243797468,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798760243798396,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822658, 3967131509, CAST('{"at":1798760243818042,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822659, 1394973866, CAST('{"at":1798760243823218,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"pvbcq3o7qa7f-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789952, 2586961022, CAST('{"at":1798760243971263,"started":{"run":"oyoxufogd4ij","rules":2,"intent":{"goal":"planning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760243971828,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"planning-planned","child":{"goal":"planned","script":"part.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789953, 3712185917, CAST('{"at":1798760244020771,"effect":2,"about":{"kind":"child","step":"planning-planned","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789954, 837974048, CAST('{"at":1798760244042565,"received":{"letters":[{"id":19,"sent":1798760244040039,"report":{"run":"4u4bithufizl","number":1,"standing":"stuck","opened":[{"id":"4u4bithufizl-q2","run":"4u4bithufizl","kind":"plan","text":"Run this plan?","plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789955, 1941742444, CAST('{"at":1798760244058858,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"4u4bithufizl-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789956, 3717115006, CAST('{"at":1798760244243054,"resumed":{"unattended":true,"letters":[{"id":20,"sent":1798760244199931,"report":{"run":"4u4bithufizl","number":2,"standing":"working","closed":["4u4bithufizl-q2"]}},{"id":21,"sent":1798760244206801,"report":{"run":"4u4bithufizl","number":3,"standing":"stuck","opened":[{"id":"4u4bithufizl-q5","run":"4u4bithufizl","kind":"tool","text":"Sure?","step":"part","fields":{"args":{},"command":"echo done","origin":"step","read_only":false,"step":"part","tool":"sh"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789957, 3871950539, CAST('{"at":1798760244249874,"effect":7,"about":{"kind":"question","step":"part"},"unanswered":{"request":"4u4bithufizl-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757248, 1859138676, CAST('{"at":1798760244000926,"started":{"run":"4u4bithufizl","rules":2,"intent":{"goal":"planned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"oyoxufogd4ij","step":"planning-planned","depth":1,"within":["oyoxufogd4ij","oyoxufogd4ij-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757249, 2749501578, CAST('{"at":1798760244022035,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757250, 2003780846, CAST('{"at":1798760244040039,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"4u4bithufizl-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757251, 2686416978, CAST('{"at":1798760244199931,"about":{"kind":"question"},"resumed":{"answer":{"request":"4u4bithufizl-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798760244200468,"effect":4,"about":{"kind":"gates","step":"part"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757252, 2528549610, CAST('{"at":1798760244206801,"effect":6,"about":{"kind":"question","step":"part"},"unanswered":{"request":"4u4bithufizl-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724544, 2766107813, CAST('{"at":1798760244410710,"started":{"run":"b2jdmtzbvlrk","rules":2,"intent":{"goal":"editing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760244411131,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"editing-edited","child":{"goal":"edited","script":"planners.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724545, 1553195476, CAST('{"at":1798760244483101,"effect":2,"about":{"kind":"child","step":"editing-edited","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724546, 3556792318, CAST('{"at":1798760244528436,"received":{"letters":[{"id":22,"sent":1798760244492115,"report":{"run":"b6i5e4uiimhx","number":1,"standing":"stuck","opened":[{"id":"b6i5e4uiimhx-q2","run":"b6i5e4uiimhx","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724547, 98984229, CAST('{"at":1798760244536186,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"b6i5e4uiimhx-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724548, 2452099369, CAST('{"at":1798760244886450,"about":{"kind":"question"},"resumed":{"answer":{"request":"b6i5e4uiimhx-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724549, 2560948065, CAST('{"at":1798760244910966,"received":{"letters":[{"id":24,"sent":1798760244908728,"report":{"run":"b6i5e4uiimhx","number":2,"heard":1,"standing":"working","closed":["b6i5e4uiimhx-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724550, 3407193203, CAST('{"at":1798760245055370,"received":{"letters":[{"id":25,"sent":1798760244987550,"report":{"run":"b6i5e4uiimhx","number":3,"heard":1,"standing":"stuck","opened":[{"id":"b6i5e4uiimhx-q11","run":"b6i5e4uiimhx","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}],"round":2,"changes":{"added":"kept","count":"new","recount":"new","report":"kept_if_same","ship":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724551, 2704782905, CAST('{"at":1798760245068999,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"b6i5e4uiimhx-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691840, 2938641252, CAST('{"at":1798760244463969,"started":{"run":"b6i5e4uiimhx","rules":2,"intent":{"goal":"edited","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"b2jdmtzbvlrk","step":"editing-edited","depth":1,"within":["b2jdmtzbvlrk","b2jdmtzbvlrk-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691841, 3775309326, CAST('{"at":1798760244468258,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691842, 2340312971, CAST('{"at":1798760244492115,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"b6i5e4uiimhx-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691843, 4028062575, CAST('{"at":1798760244908728,"resumed":{"unattended":true,"letters":[{"id":23,"sent":1798760244886450,"order":{"number":1,"answer":{"request":"b6i5e4uiimhx-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798760244908876,"effect":4,"about":{"kind":"gates","step":"recount"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691844, 764143842, CAST('{"at":1798760244931546,"effect":5,"about":{"kind":"call","step":"recount","attempt":1},"returned":{"output":"recounted"}}
{"at":1798760244931746,"effect":6,"about":{"kind":"gates","step":"report"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691845, 2532850803, CAST('{"at":1798760244954816,"effect":7,"about":{"kind":"call","step":"report","attempt":1},"returned":{"output":"reported recounted"}}
{"at":1798760244954903,"effect":8,"about":{"kind":"gates","step":"added"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691846, 2869520117, CAST('{"at":1798760244974660,"effect":9,"about":{"kind":"call","step":"added","attempt":1},"returned":{"output":"added"}}
{"at":1798760244975235,"effect":10,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691847, 2815572482, CAST('{"at":1798760244987550,"effect":12,"about":{"kind":"question"},"unanswered":{"request":"b6i5e4uiimhx-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659136, 157616056, CAST('{"at":1798760245177454,"started":{"run":"agqmvsmp44zn","rules":2,"intent":{"goal":"replanning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760245180740,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"replanning-growing","child":{"goal":"growing","script":"rounds.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659137, 1608436291, CAST('{"at":1798760245213901,"effect":2,"about":{"kind":"child","step":"replanning-growing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659138, 792641369, CAST('{"at":1798760245229919,"received":{"letters":[{"id":26,"sent":1798760245218442,"report":{"run":"3lbwrs4q63ab","number":1,"standing":"stuck","opened":[{"id":"3lbwrs4q63ab-q2","run":"3lbwrs4q63ab","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659139, 1019291886, CAST('{"at":1798760245231716,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"3lbwrs4q63ab-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659140, 3053918671, CAST('{"at":1798760245317894,"about":{"kind":"question"},"resumed":{"answer":{"request":"3lbwrs4q63ab-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659141, 4140924383, CAST('{"at":1798760245330121,"received":{"letters":[{"id":28,"sent":1798760245325224,"report":{"run":"3lbwrs4q63ab","number":2,"heard":1,"standing":"working","closed":["3lbwrs4q63ab-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659142, 1632877267, CAST('{"at":1798760245455217,"received":{"letters":[{"id":29,"sent":1798760245442350,"report":{"run":"3lbwrs4q63ab","number":3,"heard":1,"standing":"stuck","opened":[{"id":"3lbwrs4q63ab-q9","run":"3lbwrs4q63ab","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"changes":{"check":"new","grow":"new","setup":"kept","tell":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659143, 3023097348, CAST('{"at":1798760245466059,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"3lbwrs4q63ab-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659144, 3950134861, CAST('{"at":1798760246025574,"about":{"kind":"question"},"resumed":{"answer":{"request":"3lbwrs4q63ab-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659145, 286759068, CAST('{"at":1798760246157251,"received":{"letters":[{"id":31,"sent":1798760246135189,"report":{"run":"3lbwrs4q63ab","number":4,"heard":2,"standing":"working","closed":["3lbwrs4q63ab-q9"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659146, 3630370773, CAST('{"at":1798760246305483,"received":{"letters":[{"id":32,"sent":1798760246302115,"report":{"run":"3lbwrs4q63ab","number":5,"heard":2,"standing":"stuck","opened":[{"id":"3lbwrs4q63ab-q16","run":"3lbwrs4q63ab","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"replan":1,"changes":{"grow":"new","setup":"kept"},"dropped":["check","tell"]},"fields":{"layer":"planner","replans":1,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659147, 1256382864, CAST('{"at":1798760246310740,"effect":9,"about":{"kind":"question"},"unanswered":{"request":"3lbwrs4q63ab-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626432, 4154400872, CAST('{"at":1798760245207329,"started":{"run":"3lbwrs4q63ab","rules":2,"intent":{"goal":"growing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"agqmvsmp44zn","step":"replanning-growing","depth":1,"within":["agqmvsmp44zn","agqmvsmp44zn-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626433, 4034465962, CAST('{"at":1798760245214308,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626434, 3497033005, CAST('{"at":1798760245218442,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"3lbwrs4q63ab-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626435, 2934288269, CAST('{"at":1798760245325224,"resumed":{"unattended":true,"letters":[{"id":27,"sent":1798760245317894,"order":{"number":1,"answer":{"request":"3lbwrs4q63ab-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798760245325343,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626436, 1556951666, CAST('{"at":1798760245335510,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798760245335733,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626437, 3232209654, CAST('{"at":1798760245352777,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798760245354090,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626438, 1663187922, CAST('{"at":1798760245442350,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"3lbwrs4q63ab-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626439, 788711436, CAST('{"at":1798760246135189,"resumed":{"unattended":true,"letters":[{"id":30,"sent":1798760246025574,"order":{"number":2,"answer":{"request":"3lbwrs4q63ab-q9","approved":true,"by":"uid 4242"}}}]}}
{"at":1798760246135346,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626440, 1870593112, CAST('{"at":1798760246177523,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798760246177621,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626441, 867897281, CAST('{"at":1798760246246029,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626442, 1472615299, CAST('{"at":1798760246276097,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626443, 446391054, CAST('{"at":1798760246302115,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"3lbwrs4q63ab-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593728, 1341874485, CAST('{"at":1798760246507612,"started":{"run":"e7fbm47ptouc","rules":2,"intent":{"goal":"unwinding","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760246524665,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"unwinding-finished","child":{"goal":"finished"},"source":"family.lua:4","declared":true},{"id":"unwinding-halting","child":{"goal":"halting"},"depends_on":["unwinding-finished"],"source":"family.lua:4","declared":true},{"id":"break","sh":{"script":"false"},"depends_on":["unwinding-halting"],"source":"family.lua:37","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593729, 162429258, CAST('{"at":1798760246630824,"effect":2,"about":{"kind":"child","step":"unwinding-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593730, 28591120, CAST('{"at":1798760246811025,"received":{"letters":[{"id":33,"sent":1798760246768329,"report":{"run":"g4jqz3kw6lfb","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"g4jqz3kw6lfb"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593731, 2297560125, CAST('{"at":1798760246865435,"effect":4,"about":{"kind":"child","step":"unwinding-halting","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593732, 992241281, CAST('{"at":1798760246916255,"received":{"letters":[{"id":34,"sent":1798760246892714,"report":{"run":"5eqab2hhnhpy","number":1,"standing":"ended","status":"completed","output":{"answer":"","outputs":{"traffic":"","volume":""},"run":"5eqab2hhnhpy"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593733, 158829038, CAST('{"at":1798760246920492,"effect":6,"about":{"kind":"gates","step":"break"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593734, 2951651138, CAST('{"at":1798760246943489,"effect":7,"about":{"kind":"call","step":"break","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798760246943923,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"unwinding\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593735, 1308375749, CAST('{"at":1798760247003764,"received":{"letters":[{"id":36,"sent":1798760246998932,"report":{"run":"5eqab2hhnhpy","number":2,"heard":1,"standing":"ended","status":"cancelled","error":"the run was rolled back by run e7fbm47ptouc: its parent is being rolled back","resumable":true,"undoable":true,"undo_failed":true,"undo_halted":true,"undo_error":"step \"traffic\" could not be undone: exit code 1"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561024, 641815052, CAST('{"at":1798760246584480,"started":{"run":"g4jqz3kw6lfb","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"e7fbm47ptouc","step":"unwinding-finished","depth":1,"within":["e7fbm47ptouc","e7fbm47ptouc-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561025, 2480236207, CAST('{"at":1798760246595441,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798760246595760,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798760246595788,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798760246595804,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561026, 2500215519, CAST('{"at":1798760246640625,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798760246640717,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561027, 2475621461, CAST('{"at":1798760246716743,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
{"at":1798760246732285,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561028, 1100213618, CAST('{"at":1798760246768329,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528320, 1112955110, CAST('{"at":1798760246851697,"started":{"run":"5eqab2hhnhpy","rules":2,"intent":{"goal":"halting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"e7fbm47ptouc","step":"unwinding-halting","depth":1,"within":["e7fbm47ptouc","e7fbm47ptouc-2"],"usage":{"calls":2,"input_tokens":10,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528321, 1895631752, CAST('{"at":1798760246853351,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"volume","sh":{"script":"true"},"compensate":{"sh":{"script":"echo delete${N:-} >> log"}},"source":"family.lua:14","declared":true},{"id":"traffic","sh":{"script":"true"},"depends_on":["volume"],"compensate":{"sh":{"script":"test -e stored; echo drain${N:-} >> log"},"halt":true},"source":"family.lua:15","declared":true}]}}}
{"at":1798760246858345,"effect":2,"about":{"kind":"gates","step":"volume"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528322, 2334962222, CAST('{"at":1798760246883257,"effect":3,"about":{"kind":"call","step":"volume","attempt":1},"returned":{"output":""}}
{"at":1798760246883478,"effect":4,"about":{"kind":"gates","step":"traffic"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528323, 3237733779, CAST('{"at":1798760246892714,"effect":5,"about":{"kind":"call","step":"traffic","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528324, 2935375599, CAST('{"at":1798760246983604,"resumed":{"unattended":true,"letters":[{"id":35,"sent":1798760246943923,"order":{"number":1,"confirm":true,"undo":{"by":"run e7fbm47ptouc","reason":"its parent is being rolled back"}}}]}}
{"at":1798760246984032,"effect":6,"about":{"kind":"gates","step":"traffic","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528325, 3528381483, CAST('{"at":1798760246998932,"effect":7,"about":{"kind":"call","step":"traffic","attempt":1,"undoing":true},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495616, 329832383, CAST('{"at":1798760247108129,"started":{"run":"m4632ymw5ric","rules":2,"intent":{"goal":"retrying","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760247108533,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"retrying-flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"child":{"goal":"flaky"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495617, 847631053, CAST('{"at":1798760247130875,"effect":2,"about":{"kind":"child","step":"retrying-flaky","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495618, 2747445629, CAST('{"at":1798760247154294,"received":{"letters":[{"id":37,"sent":1798760247150411,"report":{"run":"l267gsv2o6ee","number":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495619, 2938911998, CAST('{"at":1798760247155934,"effect":4,"about":{"kind":"delay","step":"retrying-flaky","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495620, 933054288, CAST('{"at":1798760247328647,"received":{"letters":[{"id":39,"sent":1798760247295769,"report":{"run":"l267gsv2o6ee","number":2,"heard":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495621, 1966378123, CAST('{"at":1798760247341641,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"retrying\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462912, 3738254075, CAST('{"at":1798760247122269,"started":{"run":"l267gsv2o6ee","rules":2,"intent":{"goal":"flaky","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"m4632ymw5ric","step":"retrying-flaky","depth":1,"within":["m4632ymw5ric","m4632ymw5ric-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462913, 1591659307, CAST('{"at":1798760247128529,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"test -e stored; echo mended"},"source":"family.lua:16","declared":true}]}}}
{"at":1798760247128834,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462914, 2510512183, CAST('{"at":1798760247150064,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798760247150411,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462915, 2058652431, CAST('{"at":1798760247265550,"resumed":{"unattended":true,"letters":[{"id":38,"sent":1798760247155934,"order":{"number":1,"confirm":true,"retry":true}}]}}
{"at":1798760247274426,"effect":5,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462916, 477686152, CAST('{"at":1798760247294682,"effect":6,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798760247295769,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430208, 3079715595, CAST('{"at":1798760247518040,"started":{"run":"t6nfn5vaoj4l","rules":2,"intent":{"goal":"expiring","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760247518474,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"expiring-hurried","child":{"goal":"hurried"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430209, 288983936, CAST('{"at":1798760247535848,"effect":2,"about":{"kind":"child","step":"expiring-hurried","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430210, 1907364025, CAST('{"at":1798760247577280,"received":{"letters":[{"id":40,"sent":1798760247549577,"report":{"run":"zowbiwzujgkn","number":1,"standing":"stuck","opened":[{"id":"zowbiwzujgkn-q2","run":"zowbiwzujgkn","kind":"tool","text":"Now?","step":"hurry","expires":1798760250529168,"timeout":3000000000,"fields":{"args":{},"origin":"step","read_only":false,"step":"hurry","tool":"approve"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430211, 355198482, CAST('{"at":1798760247589624,"effect":6,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"zowbiwzujgkn-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430212, 4205137513, CAST('{"at":1798760251023284,"resumed":{"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430213, 1691912162, CAST('{"at":1798760251051059,"received":{"letters":[{"id":42,"sent":1798760251038467,"report":{"run":"zowbiwzujgkn","number":2,"heard":1,"standing":"ended","closed":["zowbiwzujgkn-q2"],"status":"rejected","error":"step \"hurry\" was refused: no answer within 3s"}}]}}
{"at":1798760251051450,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"expiring\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397504, 818018184, CAST('{"at":1798760247524776,"started":{"run":"zowbiwzujgkn","rules":2,"intent":{"goal":"hurried","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"t6nfn5vaoj4l","step":"expiring-hurried","depth":1,"within":["t6nfn5vaoj4l","t6nfn5vaoj4l-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397505, 3389157934, CAST('{"at":1798760247529168,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"hurry","await":{},"approve":{"text":"Now?","timeout":3000000000},"source":"family.lua:17","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397506, 3435390191, CAST('{"at":1798760247549577,"effect":4,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"zowbiwzujgkn-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397507, 1041597748, CAST('{"at":1798760251038467,"resumed":{"unattended":true,"letters":[{"id":41,"sent":1798760251023284,"order":{"number":1,"expire":"zowbiwzujgkn-q2"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364800, 2372687919, CAST('{"at":1798760251250132,"started":{"run":"zxz3eaxnmu7m","rules":2,"intent":{"goal":"strays","context":{"script":"missing.lua"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364801, 811765527, CAST('{"at":1798760251250747,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"litter","sh":{"script":"true"},"compensate":{"tool":"undo:litter","tool_kind":"step_undo"},"source":"family.lua:40","declared":true},{"id":"strays-nested","child":{"goal":"nested"},"depends_on":["litter"],"optional":true,"source":"family.lua:4","declared":true},{"id":"strays-lost","child":{"goal":"lost","script":{"\u0000from":"script"},"dir":"/srv/example"},"after":["strays-nested"],"source":"family.lua:4","declared":true}]}}}
{"at":1798760251256015,"effect":2,"about":{"kind":"gates","step":"litter"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364802, 3170584137, CAST('{"at":1798760251334381,"effect":3,"about":{"kind":"call","step":"litter","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364803, 2227957108, CAST('{"at":1798760251376757,"effect":4,"about":{"kind":"child","step":"strays-nested","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364804, 3253369550, CAST('{"at":1798760251423467,"received":{"letters":[{"id":43,"sent":1798760251402317,"report":{"run":"qtc6rljlvewh","number":1,"standing":"ended","status":"completed","withheld":"its outputs cannot be passed on: the value is nested past the limit of 200 levels","irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364805, 3417843013, CAST('{"at":1798760251439584,"effect":6,"about":{"kind":"child","step":"strays-lost","attempt":1},"spawned":{"error":"script: cannot read /srv/example/missing.lua: no such file or directory"}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364806, 3095132387, CAST('{"at":1798760251443022,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"strays\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
{"at":1798760251443424,"effect":9,"about":{"kind":"gates","step":"litter","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364807, 3932127026, CAST('{"at":1798760251444689,"adopted":{"run":"a6xyt2crb37h","step":"litter","series":10,"awaited":true,"undoing":true}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364808, 388226527, CAST('{"at":1798760251462029,"effect":10,"about":{"kind":"call","step":"litter","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332096, 791483276, CAST('{"at":1798760251357499,"started":{"run":"qtc6rljlvewh","rules":2,"intent":{"goal":"nested","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"zxz3eaxnmu7m","step":"strays-nested","depth":1,"within":["zxz3eaxnmu7m","zxz3eaxnmu7m-2"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332097, 2325850408, CAST('{"at":1798760251366187,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deep","tool":"step:deep","tool_kind":"step","source":"family.lua:18","declared":true}]}}}
{"at":1798760251366340,"effect":2,"about":{"kind":"gates","step":"deep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332098, 1392969849, CAST('{"at":1798760251402317,"effect":3,"about":{"kind":"call","step":"deep","attempt":1},"returned":{"output":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299392, 1256050717, CAST('{"at":1798760251449894,"started":{"run":"a6xyt2crb37h","rules":2,"intent":{"goal":"sweeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"zxz3eaxnmu7m","step":"litter","depth":1,"within":["zxz3eaxnmu7m"],"called":true}}}
{"at":1798760251450448,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sweep","sh":{"script":"true"},"source":"family.lua:27","declared":true}]}}}
{"at":1798760251450694,"effect":2,"about":{"kind":"gates","step":"sweep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299393, 1970604859, CAST('{"at":1798760251459915,"effect":3,"about":{"kind":"call","step":"sweep","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266688, 1750162059, CAST('{"at":1798760251780521,"started":{"run":"akle4ej5zdkw","rules":2,"intent":{"goal":"orphaned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266689, 2581461008, CAST('{"at":1798760251790310,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"orphaned-secretive","child":{"goal":"secretive","script":"secret.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266690, 2266149654, CAST('{"at":1798760251839127,"effect":2,"about":{"kind":"child","step":"orphaned-secretive","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266691, 419383321, CAST('{"at":1798760251901203,"received":{"letters":[{"id":44,"sent":1798760251850800,"report":{"run":"ya6yfrk2q3zw","number":1,"standing":"ended","status":"completed","output":{"answer":"16","outputs":{"use":16},"run":"ya6yfrk2q3zw"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266692, 3318685282, CAST('{"at":1798760252210752,"resumed":{"by":"uid 4242","rollback":{"by":"uid 4242"}}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266693, 1460434512, CAST('{"at":1798760252302165,"received":{"letters":[{"id":46,"sent":1798760252294426,"report":{"run":"ya6yfrk2q3zw","heard":1,"standing":"ended","status":"failed","error":"the secret TOKEN is missing: set that environment variable","gone":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233984, 1291728341, CAST('{"at":1798760251820157,"started":{"run":"ya6yfrk2q3zw","rules":2,"intent":{"goal":"secretive","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"akle4ej5zdkw","step":"orphaned-secretive","depth":1,"within":["akle4ej5zdkw","akle4ej5zdkw-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233985, 1703819491, CAST('{"at":1798760251827264,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"use","tool":"step:use","tool_kind":"step","compensate":{"sh":{"script":"echo forget >> log"}},"source":"secret.lua:1","declared":true}]}}}
{"at":1798760251827509,"effect":2,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233986, 297100246, CAST('{"at":1798760251850800,"effect":3,"about":{"kind":"call","step":"use","attempt":1},"secrets":["TOKEN"],"returned":{"output":16}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201280, 833917096, CAST('{"at":1798760252804311,"started":{"run":"gllpu5taz25y","rules":2,"intent":{"goal":"dismissed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760252805008,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"dismissed-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201281, 2799879839, CAST('{"at":1798760253365924,"effect":2,"about":{"kind":"child","step":"dismissed-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201282, 1952792604, CAST('{"at":1798760253674419,"received":{"letters":[{"id":47,"sent":1798760253621348,"report":{"run":"twv33mnyx7r4","number":1,"standing":"stuck","opened":[{"id":"twv33mnyx7r4-q4","run":"twv33mnyx7r4","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952360253592508,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-07T23:37:33.592Z","id":"twv33mnyx7r4-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201283, 927009681, CAST('{"at":1798760253762167,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"twv33mnyx7r4-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201284, 2254150964, CAST('{"at":1798760255817530,"resumed":{"cancel":{"by":"nexus mcp","people_only":true},"by":"nexus mcp"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201285, 1133343588, CAST('{"at":1798760255829198,"effect":7,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"twv33mnyx7r4-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201286, 441322052, CAST('{"at":1798760255843833,"received":{"letters":[{"id":50,"sent":1798760255834490,"report":{"run":"twv33mnyx7r4","number":2,"heard":1,"standing":"working","closed":["twv33mnyx7r4-q4"]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201287, 1268020400, CAST('{"at":1798760255867665,"received":{"letters":[{"id":51,"sent":1798760255849983,"report":{"run":"twv33mnyx7r4","number":3,"heard":1,"standing":"ended","status":"cancelled","error":"the run was cancelled: its parent was cancelled"},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168576, 3782027558, CAST('{"at":1798760253105020,"started":{"run":"twv33mnyx7r4","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"gllpu5taz25y","step":"dismissed-sizing","depth":1,"within":["gllpu5taz25y","gllpu5taz25y-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168577, 2861730088, CAST('{"at":1798760253250272,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168578, 4012514724, CAST('{"at":1798760253361220,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168579, 3670013227, CAST('{"at":1798760253592508,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168580, 1730076808, CAST('{"at":1798760253621348,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"twv33mnyx7r4-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168581, 3411007138, CAST('{"at":1798760255834490,"resumed":{"unattended":true,"letters":[{"id":49,"sent":1798760255817530,"order":{"number":1,"cancel":{"reason":"its parent was cancelled"}},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168582, 2097932252, CAST('{"at":1798760255842717,"effect":7,"about":{"kind":"gates","step":"disk","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168583, 643599440, CAST('{"at":1798760255849983,"effect":8,"about":{"kind":"call","step":"disk","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135872, 1239752705, CAST('{"at":1798760254144359,"started":{"run":"o7iyg46ccssm","rules":2,"intent":{"goal":"supervised","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"people_only":true}}
{"at":1798760254144984,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"supervised-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135873, 3443020573, CAST('{"at":1798760254175652,"effect":2,"about":{"kind":"child","step":"supervised-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135874, 2790678329, CAST('{"at":1798760254267282,"received":{"letters":[{"id":48,"sent":1798760254233985,"report":{"run":"dtsbxxkha3vy","number":1,"standing":"stuck","opened":[{"id":"dtsbxxkha3vy-q4","run":"dtsbxxkha3vy","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952360254229950,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-07T23:37:34.229Z","id":"dtsbxxkha3vy-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135875, 1827664559, CAST('{"at":1798760254289381,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"dtsbxxkha3vy-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103168, 1293171867, CAST('{"at":1798760254150620,"started":{"run":"dtsbxxkha3vy","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"o7iyg46ccssm","step":"supervised-sizing","depth":1,"within":["o7iyg46ccssm","o7iyg46ccssm-1"]},"people_only":true}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103169, 394579680, CAST('{"at":1798760254151429,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798760254151721,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103170, 964242990, CAST('{"at":1798760254229950,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103171, 3860296495, CAST('{"at":1798760254233985,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"dtsbxxkha3vy-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070464, 2743113562, CAST('{"at":1798760256232925,"started":{"run":"rq3fe5z6335t","rules":2,"intent":{"goal":"calling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070465, 209408249, CAST('{"at":1798760256233390,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"call","tool":"step:call","tool_kind":"step","idempotent":true,"source":"family.lua:47","declared":true}]}}}
{"at":1798760256254229,"effect":2,"about":{"kind":"gates","step":"call"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070466, 2559726781, CAST('{"at":1798760256256492,"adopted":{"run":"e3szs4iqas6u","step":"call","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037760, 852744603, CAST('{"at":1798760256264627,"started":{"run":"e3szs4iqas6u","rules":2,"intent":{"goal":"helping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"rq3fe5z6335t","step":"call","depth":1,"within":["rq3fe5z6335t"],"called":true}}}
{"at":1798760256265972,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slow","sh":{"script":"test -e stored || { touch called; exec sleep 600; }; echo help${N:-} >> log"},"idempotent":true,"source":"family.lua:23","declared":true}]}}}
{"at":1798760256267236,"effect":2,"about":{"kind":"gates","step":"slow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005056, 3641289676, CAST('{"at":1798760256529910,"started":{"run":"gybutcq6dcf5","rules":2,"intent":{"goal":"deserting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798760256530561,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"desert","tool":"step:desert","tool_kind":"step","source":"family.lua:48","declared":true}]}}}
{"at":1798760256531196,"effect":2,"about":{"kind":"gates","step":"desert"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005057, 98899195, CAST('{"at":1798760256545913,"adopted":{"run":"vscurwl653ba","step":"desert","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005058, 3092350126, CAST('{"at":1798760256896785,"resumed":{"cancel":{"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005059, 700016240, CAST('{"at":1798760256950768,"received":{"letters":[{"id":54,"sent":1798760256933072,"report":{"run":"vscurwl653ba","number":1,"heard":2,"standing":"stuck","opened":[{"id":"vscurwl653ba-q8","run":"vscurwl653ba","kind":"tool","text":"Return it?","step":"rent","fields":{"args":{},"command":"echo return${N:-} >> log","origin":"compensation","read_only":false,"step":"rent","tool":"sh","undoing":true},"announced":true}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005060, 3803600529, CAST('{"at":1798760256972619,"effect":7,"about":{"kind":"question","step":"rent"},"unanswered":{"request":"vscurwl653ba-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972352, 2371302125, CAST('{"at":1798760256561102,"started":{"run":"vscurwl653ba","rules":2,"intent":{"goal":"renting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"gybutcq6dcf5","step":"desert","depth":1,"within":["gybutcq6dcf5"],"called":true}}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972353, 910593595, CAST('{"at":1798760256569822,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"rent","sh":{"script":"true"},"compensate":{"sh":{"script":"echo return${N:-} >> log"}},"source":"family.lua:24","declared":true},{"id":"stay","sh":{"script":"touch called; exec sleep 600"},"depends_on":["rent"],"source":"family.lua:25","declared":true}]}}}
{"at":1798760256571307,"effect":2,"about":{"kind":"gates","step":"rent"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972354, 3061289408, CAST('{"at":1798760256621189,"effect":3,"about":{"kind":"call","step":"rent","attempt":1},"returned":{"output":""}}
{"at":1798760256621477,"effect":4,"about":{"kind":"gates","step":"stay"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972355, 2065775659, CAST('{"at":1798760256915062,"resumed":{"letters":[{"id":52,"sent":1798760256896785,"order":{"number":1,"cancel":{}}},{"id":53,"sent":1798760256896785,"order":{"number":2,"confirm":true,"cancel":{}}}]}}
{"at":1798760256915549,"effect":7,"about":{"kind":"gates","step":"rent","undoing":true},"screened":{"question":"Return it?"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972356, 1896508239, CAST('{"at":1798760256933072,"effect":9,"about":{"kind":"question","step":"rent","undoing":true},"unanswered":{"request":"vscurwl653ba-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939648, 3443098493, CAST('{"at":1798760257560942,"started":{"run":"pal53cjb2xlp","rules":2,"intent":{"goal":"printing","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939649, 2917368403, CAST('{"at":1798760257561467,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"print","sh":{"script":"  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600"},"idempotent":true,"source":"steps.lua:22","declared":true}]}}}
{"at":1798760257639017,"effect":2,"about":{"kind":"gates","step":"print"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906944, 2045178625, CAST('{"at":1798760261669234,"started":{"run":"meihlxf2orlp","rules":2,"intent":{"goal":"migrating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"bob"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906945, 3240208425, CAST('{"at":1798760261751491,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"child","child":{"goal":"altering"},"source":"main.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906946, 2712372747, CAST('{"at":1798760261927227,"effect":2,"about":{"kind":"child","step":"child","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906947, 4201753314, CAST('{"at":1798760261952293,"received":{"letters":[{"id":55,"sent":1798760261933159,"report":{"run":"6cjrfo7awua4","number":1,"standing":"stuck","opened":[{"id":"6cjrfo7awua4-q3","run":"6cjrfo7awua4","kind":"tool","text":"Lock?","step":"lock","fields":{"args":{},"command":"true","origin":"step","read_only":false,"step":"lock","tool":"sh"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906948, 1204534878, CAST('{"at":1798760261988073,"effect":5,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"6cjrfo7awua4-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906949, 2175682328, CAST('{"at":1798760262143592,"about":{"kind":"question","step":"lock"},"resumed":{"answer":{"request":"6cjrfo7awua4-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}},"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906950, 594799420, CAST('{"at":1798760262318576,"received":{"letters":[{"id":57,"sent":1798760262248437,"report":{"run":"6cjrfo7awua4","number":2,"heard":1,"standing":"working","closed":["6cjrfo7awua4-q3"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906951, 1905677636, CAST('{"at":1798760262365193,"received":{"letters":[{"id":58,"sent":1798760262363334,"report":{"run":"6cjrfo7awua4","number":3,"heard":1,"standing":"stuck","opened":[{"id":"6cjrfo7awua4-q7","run":"6cjrfo7awua4","kind":"tool","text":"Alter?","step":"alter","fields":{"args":{},"origin":"step","read_only":false,"step":"alter","tool":"alter"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906952, 283814270, CAST('{"at":1798760262366395,"effect":7,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"6cjrfo7awua4-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874240, 1747481553, CAST('{"at":1798760261892667,"started":{"run":"6cjrfo7awua4","rules":2,"intent":{"goal":"altering","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"meihlxf2orlp","step":"child","depth":1,"within":["meihlxf2orlp","meihlxf2orlp-1"],"started_by":"bob"}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874241, 1981484164, CAST('{"at":1798760261918118,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"lock","sh":{"script":"true"},"approve":{"text":"Lock?","deciders":{"by":["dba"],"not_starter":true}},"source":"main.lua:7","declared":true},{"id":"alter","tool":"alter","depends_on":["lock"],"source":"main.lua:9","declared":true},{"id":"when","await":{"ask":{"question":"When?","returns":{"day":{"type":"string"}},"deciders":{"by":["dba"]}}},"depends_on":["alter"],"source":"main.lua:11","declared":true}]}}}
{"at":1798760261918454,"effect":2,"about":{"kind":"gates","step":"lock"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874242, 1783088303, CAST('{"at":1798760261933159,"effect":4,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"6cjrfo7awua4-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874243, 1918572350, CAST('{"at":1798760262248437,"resumed":{"unattended":true,"letters":[{"id":56,"sent":1798760262143592,"order":{"number":1,"answer":{"request":"6cjrfo7awua4-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874244, 3524082005, CAST('{"at":1798760262348095,"effect":5,"about":{"kind":"call","step":"lock","attempt":1},"returned":{"output":""}}
{"at":1798760262348405,"effect":6,"about":{"kind":"gates","step":"alter"},"screened":{"restricted":[{"text":"Alter?","deciders":{"by":["dba"],"not_starter":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874245, 1436481918, CAST('{"at":1798760262363334,"effect":8,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"6cjrfo7awua4-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841536, 2829156353, CAST('{"at":1798760262698288,"started":{"run":"ztrht5qmrxpr","rules":2,"intent":{"goal":"skipping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"ann"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841537, 3726848498, CAST('{"at":1798760262703425,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"false"},"source":"main.lua:13","declared":true},{"id":"rest","sh":{"script":"true"},"after":["flaky"],"compensate":{"sh":{"script":"true"}},"source":"main.lua:14","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841538, 86093866, CAST('{"at":1798760262710853,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841539, 480410406, CAST('{"at":1798760262755361,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798760262755595,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"skipping\"; the script knows these keywords: altering, backup, deploy, migrating, skipping","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841540, 1341157073, CAST('{"at":1798760262905911,"resumed":{"skip":["flaky"],"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841541, 3023649772, CAST('{"at":1798760262916208,"effect":5,"about":{"kind":"gates","step":"rest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841542, 1679274025, CAST('{"at":1798760262934064,"effect":6,"about":{"kind":"call","step":"rest","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841543, 376154361, CAST('{"at":1798760263138787,"resumed":{"by":"ann","person":{"name":"ann","groups":["admin","dba"]},"rollback":{"by":"ann","reason":"unwanted"}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841544, 1706142138, CAST('{"at":1798760263161593,"effect":7,"about":{"kind":"gates","step":"rest","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841545, 810474754, CAST('{"at":1798760263180545,"effect":8,"about":{"kind":"call","step":"rest","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808832, 4200653309, CAST('{"at":1798760263264338,"started":{"run":"nlcevsro75ja","rules":2,"intent":{"goal":"deploy","context":{"payload":"first","trigger":{"manual":true,"name":"push","time":"2026-12-31T23:37:43Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808833, 1908645604, CAST('{"at":1798760263471642,"resumed":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808834, 682963695, CAST('{"at":1798760263493643,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deploy","sh":{"script":"echo deploy $P >> log"},"inputs":{"P":{"\u0000from":"payload"}},"approve":{"text":"Run this step?"},"source":"main.lua:4","declared":true}]}}}
{"at":1798760263518442,"effect":2,"about":{"kind":"gates","step":"deploy"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808835, 594904627, CAST('{"at":1798760263546983,"effect":4,"about":{"kind":"question","step":"deploy"},"unanswered":{"request":"nlcevsro75ja-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776128, 1891930445, CAST('{"at":1798760264145143,"started":{"run":"ghs6kxjczta4","rules":2,"intent":{"goal":"deploy","context":{"payload":"second","trigger":{"manual":true,"name":"push","time":"2026-12-31T23:37:44Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (296352743424, 882070295, CAST('{"at":1798760265056047,"started":{"run":"vvtvgsexlfe4","rules":2,"intent":{"goal":"backup","context":{"trigger":{"backfill":true,"name":"nightly","previous":"2023-03-01T02:30:00Z","time":"2024-03-01T02:30:00Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (34);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
INSERT INTO servers VALUES ('31673-VJFN7ZXFB35E', '/srv/example/shop/main.lua');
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
INSERT INTO handovers VALUES (1, 'nlcevsro75ja', '/srv/example/shop/main.lua', CAST('{"Approve":true,"Request":"nlcevsro75ja-q3","By":"uid 4242"}' AS BLOB), 4, '', 0, '', '');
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
INSERT INTO waiters VALUES (1, '2752i6fqmz22', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798760234849326, NULL, 1);
INSERT INTO waiters VALUES (2, '5zimxyn4mfaw', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798760235334402, NULL, NULL);
INSERT INTO waiters VALUES (5, 'nmejy3a26pfx', 7, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', X'227061696422', 0, 1798760236265832, NULL, 3);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798760235832740, 32472144000000000, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798760236004979, 32472144000000000, 1, CAST('{"note":"kept"}' AS BLOB));
INSERT INTO sent_signals VALUES (3, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', 1798760236418622, 32472144000000000, 0, CAST('{"amount":42}' AS BLOB));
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
INSERT INTO letters VALUES (13, 'i5g7fzwtn7z3', 0, CAST('{"sent":1798760243286075,"lock":{"ticket":"i5g7fzwtn7z3-l5","state":"revoked","by":"uid 4242","reason":"also stuck"}}' AS BLOB));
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
INSERT INTO locks VALUES (1, 'hv5j3bt5enaw-l2', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 1, 'hv5j3bt5enaw', '{"ticket":"hv5j3bt5enaw-l2","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"hv5j3bt5enaw","within":["hv5j3bt5enaw"],"run":"hv5j3bt5enaw","step":"one","since":1798760241967525,"label":"host","turn":1,"granted":true}');
INSERT INTO locks VALUES (2, 'wtcars7acwcx-l2', '27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e', '', 1, 'wtcars7acwcx-1', '{"ticket":"wtcars7acwcx-l2","name":"27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e","slots":2,"owner":"wtcars7acwcx-1","within":["wtcars7acwcx"],"run":"wtcars7acwcx","step":"outer","since":1798760242129467,"label":"pool","turn":2,"granted":true}');
INSERT INTO locks VALUES (3, 'llfftswxqsb3-l3', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 0, 'llfftswxqsb3-1', '{"ticket":"llfftswxqsb3-l3","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"llfftswxqsb3-1","within":["wtcars7acwcx","wtcars7acwcx-1","llfftswxqsb3"],"run":"llfftswxqsb3","step":"inner","since":1798760242190953,"expires":4952360242190953,"label":"host","turn":3}');
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
INSERT INTO lock_pins VALUES ('llfftswxqsb3-l3', 'llfftswxqsb3');
INSERT INTO lock_pins VALUES ('llfftswxqsb3-l3', 'wtcars7acwcx');
INSERT INTO lock_pins VALUES ('llfftswxqsb3-l3', 'wtcars7acwcx-1');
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', '2C5QJATGFCWXOKDCPMBNOC7VQJ', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'QKILG4V26JUDZBA6A4TUODYU5X', 10438760236627210, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'PCWL2TSDU3MACUNURHTYDSD3OO', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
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
INSERT INTO run_texts VALUES (30, X'696d70617469656e740a62726965660a737465702022627269656622206661696c65643a20746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e206876356a33627435656e6177206861732069740a746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e206876356a33627435656e6177206861732069740a');
INSERT INTO run_texts VALUES (31, X'63726f7373696e670a66697273743d610a7365636f6e643d620a6f6e650a676f0a74776f0a737461790a');
INSERT INTO run_texts VALUES (32, X'646561646c6f636b65640a66697273743d620a7365636f6e643d610a6f6e650a676f0a74776f0a73746570202274776f22206661696c65643a20646561646c6f636b3a2072756e2064356970633537366979617020776169747320666f7220746865206c6f636b202261222c2077686963682072756e2069356737667a77746e377a33206861733b2072756e2069356737667a77746e377a3320776169747320666f7220746865206c6f636b202262222c2077686963682072756e20643569706335373669796170206861730a646561646c6f636b3a2072756e2064356970633537366979617020776169747320666f7220746865206c6f636b202261222c2077686963682072756e2069356737667a77746e377a33206861733b2072756e2069356737667a77746e377a3320776169747320666f7220746865206c6f636b202262222c2077686963682072756e20643569706335373669796170206861730a');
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
INSERT INTO run_texts VALUES (43, X'756e77696e64696e670a756e77696e64696e672d66696e69736865640a756e77696e64696e672d68616c74696e670a627265616b0a737465702022627265616b22206661696c65643a206578697420636f646520310a6368696c642072756e2035657161623268686e6870793a20737465702022747261666669632220636f756c64206e6f7420626520756e646f6e653a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (44, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (45, X'68616c74696e670a766f6c756d650a747261666669630a7468652072756e2077617320726f6c6c6564206261636b2062792072756e20653766626d343770746f75633a2069747320706172656e74206973206265696e6720726f6c6c6564206261636b0a6578697420636f646520310a');
INSERT INTO run_texts VALUES (46, X'7265747279696e670a7265747279696e672d666c616b790a7374657020227265747279696e672d666c616b7922206661696c65643a206368696c642072756e206c323637677376326f366565206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a6368696c642072756e206c323637677376326f366565206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a');
INSERT INTO run_texts VALUES (47, X'666c616b790a666c616b790a737465702022666c616b7922206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (48, X'6578706972696e670a6578706972696e672d687572726965640a7374657020226578706972696e672d6875727269656422206661696c65643a206368696c642072756e207a6f776269777a756a676b6e2069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a6368696c642072756e207a6f776269777a756a676b6e2069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (49, X'687572726965640a68757272790a7374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a69742077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (50, X'7374726179730a7363726970743d6d697373696e672e6c75610a6c69747465720a7374726179732d6e65737465640a7374726179732d6c6f73740a7374657020227374726179732d6c6f737422206661696c65643a20697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a6368696c642072756e2071746336726c6a6c766577682068617320636f6d706c657465642c2062757420697473206f7574707574732063616e6e6f7420626520706173736564206f6e3a207468652076616c7565206973206e6573746564207061737420746865206c696d6974206f6620323030206c6576656c730a697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a');
INSERT INTO run_texts VALUES (51, X'6e65737465640a646565700a');
INSERT INTO run_texts VALUES (52, X'7377656570696e670a73776565700a');
INSERT INTO run_texts VALUES (53, X'6f727068616e65640a6f727068616e65642d7365637265746976650a7468652072756e2077617320726f6c6c6564206261636b2062792075696420343234320a6368696c642072756e207961367966726b3271337a773a207468652073656372657420746f6b656e206973206d697373696e673a20736574207468617420656e7669726f6e6d656e74207661726961626c650a');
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
INSERT INTO run_texts VALUES (67, X'6465706c6f790a7061796c6f61643d66697273740a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032362d31322d33317432333a33373a34337a0a6465706c6f790a');
INSERT INTO run_texts VALUES (68, X'6465706c6f790a7061796c6f61643d7365636f6e640a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032362d31322d33317432333a33373a34347a0a');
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
INSERT INTO tokens VALUES ('2701c72c70d497ac512f5798efb8a14bda4256777e2abf884b302196a7e52ed6', 'bob', 'bob', X'5b2272756e225d', X'5b226d612a225d', 1798760260747603);
INSERT INTO tokens VALUES ('54fb9255a47148458930eff5d233d47c85ea7712b32f7596259c67be3eb52244', 'ann', 'ann', X'5b2261646d696e222c22646261225d', X'6e756c6c', 1798760261085978);
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
INSERT INTO pauses VALUES ('/srv/example/shop/main.lua', 'nightly', 'uid 4242', 'new disk', 1798760263224263, NULL);
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO latest_firings VALUES ('/srv/example/shop/main.lua', 'push', 'ghs6kxjczta4');
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
INSERT INTO fired_times VALUES (X'32b54c99e7844d8690a0c794bc8081dbdbf38461d4b9abdb89a1997472051123', 1709260200, 1709260200, 1);
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server_terms VALUES ('/srv/example/shop/main.lua', 1000, '/srv/example/shop');
COMMIT;
