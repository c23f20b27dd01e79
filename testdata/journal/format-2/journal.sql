PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 2;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local function note(name)\n  return function(args, ctx)\n    local log = assert(io.open(\"log\", \"a\"))\n    log:write(name, args.host or \"\", ctx.key:match(\"%-.*\"), \"\\n\")\n    log:close()\n  end\nend\n\nnexus.step(\"build\", { run = note(\"build\"), compensate = note(\"clean\") })\nnexus.step(\"copy\", { each = { \"A\", \"B\" }, inputs = { host = nexus.from(\"item\") }, depends_on = \"build\", run = note(\"copy\"), compensate = note(\"remove\") })\nnexus.step(\"ship\", { match = \"waiting\", depends_on = \"copy\", approve = \"Ship?\", run = note(\"ship\") })\nnexus.step(\"check\", { match = \"failed\", depends_on = \"copy\", run = function() error(\"unhealthy\") end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', CAST('{"script":"/srv/example/waits.lua","files":{"/srv/example/waits.lua":"nexus.step(\"early\", { match = \"signalled\", signal = \"paid/signalled\" })\nnexus.step(\"late\", { match = \"listening\", signal = \"paid/listening\" })\nnexus.step(\"soak\", { match = \"sleeping\", sleep = \"2999-01-01T12:00:00Z\" })\n\nnexus.step(\"ready\", { match = \"polling\", sh = \"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false\", poll = { every = \"3s\", timeout = \"36500d\" } })\n\nnexus.step(\"kept\", { match = \"racing\", signal = \"order\" })\nnexus.step(\"woken\", { match = \"racing\", depends_on = \"kept\", signal = \"packed\" })\nnexus.step(\"paid\", { match = \"racing\", depends_on = \"woken\", signal = \"paid/racing\", unless = \"overdue\" })\nnexus.step(\"overdue\", { match = \"racing\", depends_on = \"woken\", sleep = \"10s\", unless = \"paid\" })\n\nnexus.step(\"size\", { match = \"asking\", ask = { question = \"GB?\", returns = { gb = { type = \"integer\", max = 9 } }, timeout = \"36500d\" } })\nnexus.step(\"grow\", { match = \"asking\", sh = { \"echo\", \"grown to\", nexus.from(\"size.gb\") } })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'936fc3f3b5e3588d728ef3ade56056daab793086acfbad8e5de44f9b20472071', CAST('{"script":"/srv/example/dates.lua","files":{"/srv/example/dates.lua":"nexus.inputs({ day = \"date\" })\nnexus.step(\"slot\", { ask = { question = \"When?\", returns = { at = \"time\" } } })\nnexus.step(\"due\", { depends_on = \"slot\", instructions = \"Name a day.\", tools = {}, returns = { day = \"date\" } })\nnexus.step(\"tell\", { sh = { \"echo\", nexus.from(\"day\"), nexus.from(\"slot.at\"), nexus.from(\"due.day\") } })\nnexus.answer(\"llm.request\", function() return ''{\"day\":\"2026-4-1\"}'' end)\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
INSERT INTO runs VALUES (1, 'vzafut3stbbf', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798763866385291, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 't4qxab54q2zv', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798763866450392, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798763866472578, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, 'fdxhdvfycfff', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798763866488085, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763866686144, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, 'bps4uc3q2l3m', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'listening', 1798763866517178, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, '7q3n4trvd34h', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798763866553765, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'slnhef3axqnk', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'polling', 1798763866585774, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763869598871, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (7, '7zhtpamvqpa3', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'asking', 1798763866626510, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363866628823, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (8, '3c4bkmcrjfs7', 2, X'936fc3f3b5e3588d728ef3ade56056daab793086acfbad8e5de44f9b20472071', '/srv/example/dates.lua', '/srv/example', 'dating', 1798763866655126, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (9, 'a3bvqmqjrmar', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'racing', 1798763866741917, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763866843632, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (10, 'ba2ssv65dybl', 2, X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', '/srv/example/spelling.lua', '/srv/example', 'spelling', 1798763866932070, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (11, 'gb6mtvlgh6kw', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798763866960195, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (12, '5xmflwo2lyks', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'idle', 1798763867133415, 'completed', '', 1798763867135232, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (13, 'tgbp2kjkbawz', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unknown', 1798763867166063, 'failed', 'no planner has a plan for the goal "unknown" (inner: it knows no unknown); the script knows these keywords: unbound', 1798763867168078, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (14, 't5fylmh3p27r', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'guarded', 1798763867201193, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (15, 'uhi4zaasonzi', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'refused', 1798763867225643, 'rejected', 'the plan was refused: not today', 1798763867226571, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (16, 'gq5vtqyqtbmv', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unbound', 1798763867247586, 'failed', 'the plan of planner "rule" is invalid: planners.lua:9: step "needy": nothing provides "nothing"; pass it as nothing=VALUE, or give the binding a default', 1798763867249712, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (17, '2uk4zk2enytz', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'overrun', 1798763867277805, 'rejected', 'step "late" was refused: no answer within 10ms', 1798763867292337, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (18, 'gsivyuovtg7p', 2, X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', '/srv/example/gates.lua', '/srv/example', 'vetoes', 1798763867312090, 'completed', '', 1798763867320032, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 2, 0, '', 1, '');
INSERT INTO runs VALUES (19, 'pn2v3kmlovkd', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'fields', 1798763867343673, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 2, 1, '', 1, '');
INSERT INTO runs VALUES (20, 'nigarhnlsr4c', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegating', 1798763867390043, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (21, '3ciaxtep3kln', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegated', 1798763867417304, 'completed', '', 1798763867466855, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (22, 'wxi5etdquybe', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'looking', 1798763867486673, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (23, '245k3r3kfq23', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'nesting', 1798763867520915, 'failed', 'step "nest" failed: the sub-agent "deep" is nested past the limit of 4: deep > deep > deep > deep > deep', 1798763867531850, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (24, 'bypa2h74uwif', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'offline', 1798763867545544, 'failed', 'step "reach" failed: the answer of models.lua:12 to llm.request: models.lua:13: no route', 1798763867555554, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (25, 'bv7ordcb3kjs', 2, X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', '/srv/example/models.lua', '/srv/example', 'drawing', 1798763867573929, 'completed', '', 1798763867604227, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (26, '57ek7nclysgj', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'greeting', 1798763867630884, 'completed', '', 1798763867644490, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (27, '7iomlr4orwed', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'recalling', 1798763867647142, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (28, 'bzd64fgvpdri', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'holding', 1798763867666291, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (29, 'dlmrga56xi6s', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'queueing', 1798763867698175, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (30, 'udu2rjafwwxs', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'inline', 1798763867712332, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'dlmrga56xi6s', 0, 'dlmrga56xi6s/', '/srv/example/locks.lua', 1, 4952363867712881, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (31, 'yguweeooc2ob', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'impatient', 1798763867753834, 'failed', 'step "brief" failed: the lock "host" did not come within 10ms: run bzd64fgvpdri has it', 1798763867772586, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (32, 'unkmop7sgp6z', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'crossing', 1798763867797200, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, 1798763867975157, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (33, 'ep4hpsmvuqju', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'deadlocked', 1798763867830007, 'failed', 'step "two" failed: deadlock: run ep4hpsmvuqju waits for the lock "a", which run unkmop7sgp6z has; run unkmop7sgp6z waits for the lock "b", which run ep4hpsmvuqju has', 1798763867916681, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (34, 'b3ll6gzadzny', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halfway', 1798763867996937, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363868099439, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (35, 'lp2atnhmcaa6', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763868002982, 'completed', '', 1798763868016800, 0, NULL, '', 0, 0, NULL, 0, 'b3ll6gzadzny', 0, 'b3ll6gzadzny/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (36, '6jjmn2zrenu3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763868027703, 'completed', '', 1798763868077311, 0, NULL, '', 0, 0, NULL, 0, 'b3ll6gzadzny', 0, 'b3ll6gzadzny/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (37, 'ue4zbdej7nap', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763868083902, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363868099439, 0, 'b3ll6gzadzny', 0, 'b3ll6gzadzny/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (38, 'g7z7dqbwr432', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'planning', 1798763868126644, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (39, 'zyzlotav3vto', 2, X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', '/srv/example/part.lua', '/srv/example', 'planned', 1798763868131252, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'g7z7dqbwr432', 0, 'g7z7dqbwr432/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (40, '2kt6huhzfbgp', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'editing', 1798763868204450, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (41, 'gtspalyly6ov', 2, X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', '/srv/example/planners.lua', '/srv/example', 'edited', 1798763868208627, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '2kt6huhzfbgp', 0, '2kt6huhzfbgp/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (42, 'kcogafotw6ui', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'replanning', 1798763868290973, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (43, 'lwxttcjwfgwg', 2, X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', '/srv/example/rounds.lua', '/srv/example', 'growing', 1798763868295630, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, 'kcogafotw6ui', 0, 'kcogafotw6ui/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (44, '7jzfrsgbaduu', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'unwinding', 1798763868531907, 'failed', 'step "break" failed: exit code 1', 1798763868615206, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (45, '2z6ojm2ljn27', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763868544336, 'completed', '', 1798763868559643, 0, NULL, '', 0, 0, NULL, 0, '7jzfrsgbaduu', 0, '7jzfrsgbaduu/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (46, 'spsmczjrps4n', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halting', 1798763868563019, 'cancelled', 'the run was rolled back by run 7jzfrsgbaduu: its parent is being rolled back', 1798763868613797, 1, NULL, '', 0, 0, NULL, 0, '7jzfrsgbaduu', 0, '7jzfrsgbaduu/', '/srv/example/family.lua', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (47, 'vtriibhw2ss4', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'retrying', 1798763868645604, 'failed', 'step "retrying-flaky" failed: child run zrgpmfcfgbee failed: step "flaky" failed: exit code 1', 1798763868704741, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (48, 'zrgpmfcfgbee', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'flaky', 1798763868659676, 'failed', 'step "flaky" failed: exit code 1', 1798763868698543, 1, NULL, '', 0, 0, NULL, 0, 'vtriibhw2ss4', 0, 'vtriibhw2ss4/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (49, 'jsjoxhurpkxa', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'expiring', 1798763868743461, 'failed', 'step "expiring-hurried" failed: child run h6gnk4n6ivfm is rejected: step "hurry" was refused: no answer within 3s', 1798763871821341, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (50, 'h6gnk4n6ivfm', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'hurried', 1798763868753495, 'rejected', 'step "hurry" was refused: no answer within 3s', 1798763871817855, 0, NULL, '', 0, 0, NULL, 0, 'jsjoxhurpkxa', 0, 'jsjoxhurpkxa/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (51, 'nqkocyb3rhqy', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'strays', 1798763871854628, 'failed', 'step "strays-lost" failed: its child run cannot start: script: cannot read /srv/example/missing.lua: no such file or directory', 1798763871881578, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 1, 0, '', 1, '');
INSERT INTO runs VALUES (52, 'bv3sz3bug2q5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'nested', 1798763871865009, 'completed', '', 1798763871867591, 0, NULL, '', 0, 0, NULL, 0, 'nqkocyb3rhqy', 0, 'nqkocyb3rhqy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (53, 'o4t4tdp3igp3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sweeping', 1798763871877431, 'completed', '', 1798763871880606, 0, NULL, '', 0, 0, NULL, 0, 'nqkocyb3rhqy', 1, 'nqkocyb3rhqy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (54, 'qi2gix2dtkap', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'orphaned', 1798763871916406, 'cancelled', 'the run was rolled back by uid 4242', 1798763871977607, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (55, 'pm3nmpx27u3q', 2, X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', '/srv/example/secret.lua', '/srv/example', 'secretive', 1798763871926225, 'completed', '', 1798763871929017, 0, NULL, '', 0, 0, NULL, 0, 'qi2gix2dtkap', 0, 'qi2gix2dtkap/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (56, 'shiqeqwehw6g', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'dismissed', 1798763871999864, 'cancelled', 'the run was cancelled', 1798763872151662, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (57, '2bgjmrqwvhrf', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763872008326, 'cancelled', 'the run was cancelled: its parent was cancelled', 1798763872150263, 0, NULL, '', 0, 0, NULL, 0, 'shiqeqwehw6g', 0, 'shiqeqwehw6g/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (58, 'ylprkngu77li', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'supervised', 1798763872051086, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363872066888, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (59, 'cjribtxpv7sc', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763872057591, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363872066888, 0, 'ylprkngu77li', 0, 'ylprkngu77li/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (60, 'ouyks25mhdmz', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'calling', 1798763872218399, 'running', '', NULL, 1, '4285-UTXH6DGJ76KZ', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (61, '5ne57sjjh32u', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'helping', 1798763872240205, 'running', '', NULL, 1, '4285-UTXH6DGJ76KZ', '', 0, 0, NULL, 0, 'ouyks25mhdmz', 1, 'ouyks25mhdmz/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (62, 'nl2kj6klygxx', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'deserting', 1798763872308112, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (63, 'ytkpafkegbhg', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'renting', 1798763872312257, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, 'nl2kj6klygxx', 1, 'nl2kj6klygxx/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (64, 'fyihv3bjjbcz', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'printing', 1798763872414032, 'running', '', NULL, 1, '4363-XC4I2O7COFTO', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (65, 'u7yaezpq3o2q', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'migrating', 1798763872573470, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (66, 'fytr6dzleg5r', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'altering', 1798763872579816, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, 'u7yaezpq3o2q', 0, 'u7yaezpq3o2q/', '/srv/example/shop/main.lua', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (67, 'x4s6i74srstq', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'skipping', 1798763872636706, 'cancelled', 'the run was rolled back by ann: unwanted', 1798763872690551, 0, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'ann', 1, '');
INSERT INTO runs VALUES (68, 'autqlxxzv43o', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763872719845, 'waiting', '', NULL, 1, NULL, 'push', 1, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (69, 'opitf6ya2ozg', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763872971741, 'running', '', NULL, 1, NULL, 'push', 1, 1, 1798763872971741, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (70, 'c6d2ytfevvca', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'backup', 1798763873034234, 'running', '', NULL, 1, NULL, 'nightly', 1, 1, 1798763873034234, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
INSERT INTO firings VALUES (X'147ea1dcf53d77ff7cffb8d83eb9ae03232adaf1221e598a97a19e1ac0d8192d', 'dae10969d480fc3a', 'u7yaezpq3o2q', 1798850272573470);
INSERT INTO firings VALUES (X'326fa3d0d35ce393a781a76450f15db280c957c9d205fc82e4b01bef0e1e8225', '', 'c6d2ytfevvca', NULL);
INSERT INTO firings VALUES (X'9222fb9aaf5978e55110bf4ad92ae532088f70ef0771cb7c999386b634fcc1c3', '0413f3d5d78450a6', 'x4s6i74srstq', 1798850272636706);
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO marks VALUES (X'88fd5ba501d28f2872e5baca0bb38e2671515b9e37f7b6efe89df3ad34e11471', 1798763872557642);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 3741783731, CAST('{"at":1798763866406415,"started":{"run":"vzafut3stbbf","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866406928,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798763866407324,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 3142192945, CAST('{"at":1798763866412550,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763866412647,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 2597395414, CAST('{"at":1798763866416369,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763866416434,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 192201064, CAST('{"at":1798763866418436,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763866418517,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 2217980438, CAST('{"at":1798763866424288,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"vzafut3stbbf-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 1597307006, CAST('{"at":1798763866450731,"started":{"run":"t4qxab54q2zv","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866451203,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798763866451531,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 2805352902, CAST('{"at":1798763866459071,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763866459154,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 2844371908, CAST('{"at":1798763866460250,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763866460296,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 3986504203, CAST('{"at":1798763866461817,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763866461865,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 45186042, CAST('{"at":1798763866464608,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798763866464854,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798763866464906,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 2781216816, CAST('{"at":1798763866466116,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763866466158,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 1467239162, CAST('{"at":1798763866468284,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763866468336,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 1949074223, CAST('{"at":1798763866472578,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 1405251678, CAST('{"at":1798763866489899,"started":{"run":"fdxhdvfycfff","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866490237,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 3796755763, CAST('{"at":1798763866498538,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 3041859394, CAST('{"at":1798763866517408,"started":{"run":"bps4uc3q2l3m","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866517878,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 3218357335, CAST('{"at":1798763866529187,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 648199165, CAST('{"at":1798763866555206,"started":{"run":"7q3n4trvd34h","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866555480,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 1843270765, CAST('{"at":1798763866565108,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 2959438514, CAST('{"at":1798763866585998,"started":{"run":"slnhef3axqnk","rules":2,"intent":{"goal":"polling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866586342,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"ready","sh":{"script":"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false"},"poll":{"every":3000000000,"timeout":3153600000000000000},"source":"waits.lua:5","declared":true}]}}}
{"at":1798763866586631,"effect":2,"about":{"kind":"gates","step":"ready"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 1336042475, CAST('{"at":1798763866598871,"effect":3,"about":{"kind":"call","step":"ready","attempt":1},"returned":{"output":"false"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 590261671, CAST('{"at":1798763866603455,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 1539665687, CAST('{"at":1798763866628264,"started":{"run":"7zhtpamvqpa3","rules":2,"intent":{"goal":"asking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866628823,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"max":9,"type":"integer"}}}},"source":"waits.lua:12","declared":true},{"id":"grow","sh":{"argv":["echo","grown to",{"\u0000from":"size.gb"}]},"depends_on":["size"],"source":"waits.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 4127764288, CAST('{"at":1798763866634814,"effect":4,"about":{"kind":"question","step":"size","attempt":1},"unanswered":{"request":"7zhtpamvqpa3-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 31786108, CAST('{"at":1798763866657091,"started":{"run":"3c4bkmcrjfs7","rules":2,"intent":{"goal":"dating","context":{"day":"2026-03-09"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866657542,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slot","await":{"ask":{"question":"When?","returns":{"at":{"type":"time"}}}},"source":"dates.lua:2","declared":true},{"id":"due","model":{"instructions":"Name a day.","tools":[],"returns":{"additionalProperties":false,"properties":{"day":{"format":"date","type":"string","x-nexus-type":"date"}},"required":["day"],"type":"object"}},"depends_on":["slot"],"source":"dates.lua:3","declared":true},{"id":"tell","sh":{"argv":["echo",{"\u0000from":"day"},{"\u0000from":"slot.at"},{"\u0000from":"due.day"}]},"depends_on":["due","slot"],"source":"dates.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 2700847976, CAST('{"at":1798763866661683,"effect":3,"about":{"kind":"question","step":"slot","attempt":1},"unanswered":{"request":"3c4bkmcrjfs7-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 851712493, CAST('{"at":1798763866743458,"started":{"run":"a3bvqmqjrmar","rules":2,"intent":{"goal":"racing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 2218033462, CAST('{"at":1798763866743761,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"kept","await":{"signal":"order"},"source":"waits.lua:7","declared":true},{"id":"woken","await":{"signal":"packed"},"depends_on":["kept"],"source":"waits.lua:8","declared":true},{"id":"paid","await":{"signal":"paid/racing"},"depends_on":["woken"],"unless":["overdue"],"source":"waits.lua:9","declared":true},{"id":"overdue","await":{"sleep":"10s"},"depends_on":["woken"],"unless":["paid"],"source":"waits.lua:10","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 1450430646, CAST('{"at":1798763866762039,"effect":3,"about":{"kind":"signal","step":"kept","attempt":1},"signalled":{"value":{"n":17},"sent":1798763866730037}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 3281672713, CAST('{"at":1798763866768236,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 200714737, CAST('{"at":1798763866823551,"resumed":{"by":"uid 4242","signals":[{"effect":5,"value":{"n":2},"sent":1798763866796518}]}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705669, 3137624193, CAST('{"at":1798763866825677,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672960, 1518701134, CAST('{"at":1798763866932293,"started":{"run":"ba2ssv65dybl","rules":2,"intent":{"goal":"spelling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866932756,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"find","tool":"step:find","tool_kind":"step","source":"spelling.lua:1","declared":true},{"id":"use","sh":{"argv":["echo",{"\u0000from":"find.postgres.port"}]},"depends_on":["find"],"approve":{"text":"Run this step?"},"source":"spelling.lua:2","declared":true}]}}}
{"at":1798763866933130,"effect":2,"about":{"kind":"gates","step":"find"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672961, 567500573, CAST('{"at":1798763866938450,"effect":3,"about":{"kind":"call","step":"find","attempt":1},"secrets":["PASSWORD"],"returned":{"output":{"\u0000s:PASSWORD;":{"port":5432}}},"spelled":["8f8e7029cc1f658b:a942b37ccfaf5a81"]}
{"at":1798763866938731,"effect":4,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672962, 1651244522, CAST('{"at":1798763866940399,"effect":6,"about":{"kind":"question","step":"use"},"unanswered":{"request":"ba2ssv65dybl-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640256, 4109461715, CAST('{"at":1798763866960440,"started":{"run":"gb6mtvlgh6kw","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763866961305,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640257, 791925037, CAST('{"at":1798763866964352,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"gb6mtvlgh6kw-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640258, 1613448912, CAST('{"at":1798763866998670,"about":{"kind":"question"},"resumed":{"answer":{"request":"gb6mtvlgh6kw-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763866998908,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640259, 3059176189, CAST('{"at":1798763867009665,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763867009981,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640260, 879895041, CAST('{"at":1798763867017286,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763867018112,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640261, 2308093571, CAST('{"at":1798763867020221,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"gb6mtvlgh6kw-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640262, 222772316, CAST('{"at":1798763867070793,"about":{"kind":"question"},"resumed":{"answer":{"request":"gb6mtvlgh6kw-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763867070941,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640263, 895873698, CAST('{"at":1798763867085542,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763867085657,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640264, 1964446658, CAST('{"at":1798763867090250,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763867090993,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640265, 4000686222, CAST('{"at":1798763867092921,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"gb6mtvlgh6kw-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607552, 658298344, CAST('{"at":1798763867134103,"started":{"run":"5xmflwo2lyks","rules":2,"intent":{"goal":"idle","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867135232,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","risk":"low","steps":[],"done":true,"answer":"all is well","planned_by":[{"planner":"inner","approval":"auto","risk":"low"}]},"lookups":[{"tool":"stock","args":{"sku":"A"},"output":3},{"tool":"stock","args":{"sku":"gone"},"error":"planners.lua:2: no such thing","failure":"transient"},{"tool":"stock","cut":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574848, 470179746, CAST('{"at":1798763867167526,"started":{"run":"tgbp2kjkbawz","rules":2,"intent":{"goal":"unknown","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867168078,"effect":1,"about":{"kind":"plan"},"planned":{"error":"no planner has a plan for the goal \"unknown\" (inner: it knows no unknown); the script knows these keywords: unbound","passed":true,"reasons":"inner: it knows no unknown"}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542144, 796647428, CAST('{"at":1798763867201507,"started":{"run":"t5fylmh3p27r","rules":2,"intent":{"goal":"guarded","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867201840,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]},"restricted":[{"text":"Count?","deciders":{"by":["ops"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542145, 2072533592, CAST('{"at":1798763867204386,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"t5fylmh3p27r-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (64424509440, 2050391230, CAST('{"at":1798763867225978,"started":{"run":"uhi4zaasonzi","rules":2,"intent":{"goal":"refused","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867226571,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","refused":true,"reason":"not today","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476736, 1258604319, CAST('{"at":1798763867248812,"started":{"run":"gq5vtqyqtbmv","rules":2,"intent":{"goal":"unbound","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867249712,"effect":1,"about":{"kind":"plan"},"planned":{"error":"the plan of planner \"rule\" is invalid: planners.lua:9: step \"needy\": nothing provides \"nothing\"; pass it as nothing=VALUE, or give the binding a default","mistake":true}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444032, 4121974548, CAST('{"at":1798763867279400,"started":{"run":"2uk4zk2enytz","rules":2,"intent":{"goal":"overrun","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763867279766,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{},"approve":{"text":"Now?","timeout":10000000},"source":"steps.lua:19","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444033, 223959064, CAST('{"at":1798763867292337,"effect":3,"about":{"kind":"deadline","step":"late"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411328, 2640494825, CAST('{"at":1798763867312283,"started":{"run":"gsivyuovtg7p","rules":2,"intent":{"goal":"vetoes","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867312759,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"vetoed","sh":{"script":"true"},"optional":true,"source":"gates.lua:1","declared":true},{"id":"withheld","sh":{"script":"echo private"},"optional":true,"source":"gates.lua:2","declared":true}]}}}
{"at":1798763867313189,"effect":3,"about":{"kind":"gates","step":"withheld"},"screened":{}}
{"at":1798763867313396,"effect":2,"about":{"kind":"gates","step":"vetoed"},"screened":{"error":"vetoed by gate \"call\""}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411329, 1422124198, CAST('{"at":1798763867320032,"effect":4,"about":{"kind":"call","step":"withheld","attempt":1},"returned":{"output":"private","failure":"withheld","error":"its result was vetoed by gate \"result\""}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378624, 976096020, CAST('{"at":1798763867343884,"started":{"run":"pn2v3kmlovkd","rules":2,"intent":{"goal":"fields","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[],"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}}
{"at":1798763867345603,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"noisy","tool":"step:noisy","tool_kind":"step","retry":{"name":"patient","attempts":2,"delay":1000000,"multiplier":2,"max_delay":1000000000,"jitter":0.1},"optional":true,"source":"steps.lua:5","declared":true},{"id":"unsure","sh":{"script":"true"},"when":{"\u0000when":"when:unsure"},"optional":true,"source":"steps.lua:9","declared":true},{"id":"most","sh":{"script":"echo item $N; test $N -ne 2"},"inputs":{"N":{"\u0000from":"item"}},"each":[1,2],"keep_going":true,"max_failures":{"percent":50},"source":"steps.lua:16","declared":true},{"id":"go","await":{},"after":["noisy","unsure","most"],"approve":{"text":"Run this step?"},"source":"steps.lua:10","declared":true},{"id":"book","description":"Book it.","tool":"book","depends_on":["go"],"compensate":{"tool":"undo:tool:book","tool_kind":"tool_undo"},"compensate_failed":true,"source":"steps.lua:12","declared":true},{"id":"quiet","sh":{"script":"read -r line || true; echo \"${line:0:3}\"","cwd":".","shell":"bash","stdin":{"\u0000from":"region"}},"kill_after":5000000000,"no_log":true,"depends_on":["go"],"source":"steps.lua:13","declared":true},{"id":"some","sh":{"argv":["test",{"\u0000from":"item"},"-ne",2]},"depends_on":["go"],"each":[1,2,3],"max_failures":{"count":1},"failures":"failed","source":"steps.lua:15","declared":true}]}}}
{"at":1798763867346102,"effect":2,"about":{"kind":"gates","step":"noisy"},"screened":{}}
{"at":1798763867346116,"effect":4,"about":{"kind":"gates","step":"most","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378625, 2491018057, CAST('{"at":1798763867348486,"effect":3,"about":{"kind":"when","step":"unsure"},"tested":{"error":"steps.lua:9: no idea"}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378626, 2924715545, CAST('{"at":1798763867360700,"effect":5,"about":{"kind":"call","step":"noisy","attempt":1},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378627, 3917461581, CAST('{"at":1798763867361725,"effect":6,"about":{"kind":"call","step":"most","item":1,"attempt":1},"returned":{"output":"item 1"}}
{"at":1798763867362128,"effect":8,"about":{"kind":"gates","step":"most","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378628, 1907112698, CAST('{"at":1798763867363801,"effect":7,"about":{"kind":"delay","step":"noisy","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378629, 857840800, CAST('{"at":1798763867365751,"effect":10,"about":{"kind":"call","step":"noisy","attempt":2},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378630, 2499639182, CAST('{"at":1798763867369424,"effect":9,"about":{"kind":"call","step":"most","item":2,"attempt":1},"returned":{"failure":"transient","error":"exit code 1: item 2","tail":{"stdout":"item 2"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378631, 550926191, CAST('{"at":1798763867370595,"effect":12,"about":{"kind":"question","step":"go"},"unanswered":{"request":"pn2v3kmlovkd-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345920, 134128880, CAST('{"at":1798763867390265,"started":{"run":"nigarhnlsr4c","rules":2,"intent":{"goal":"delegating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867390684,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345921, 342088915, CAST('{"at":1798763867395469,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763867395696,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345922, 672788461, CAST('{"at":1798763867396253,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345923, 3168220049, CAST('{"at":1798763867396985,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763867397066,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345924, 3411910216, CAST('{"at":1798763867397454,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763867397487,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345925, 2970844103, CAST('{"at":1798763867398470,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345926, 1072656504, CAST('{"at":1798763867399659,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"nigarhnlsr4c-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313216, 3985664587, CAST('{"at":1798763867417722,"started":{"run":"3ciaxtep3kln","rules":2,"intent":{"goal":"delegated","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867418310,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313217, 2677234635, CAST('{"at":1798763867421364,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763867421555,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313218, 2284088934, CAST('{"at":1798763867422079,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313219, 4261909371, CAST('{"at":1798763867422861,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763867422973,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313220, 2479349764, CAST('{"at":1798763867424211,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763867424262,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313221, 2255808239, CAST('{"at":1798763867426927,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313222, 3668073267, CAST('{"at":1798763867427816,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"3ciaxtep3kln-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313223, 128290839, CAST('{"at":1798763867457070,"about":{"kind":"question","step":"trip","attempt":1},"resumed":{"answer":{"request":"3ciaxtep3kln-q10","approved":true,"by":"uid 4242","values":{"answer":"Savoy"}},"by":"uid 4242"}}
{"at":1798763867457524,"effect":12,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":{"answer":"Savoy"}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313224, 1380613900, CAST('{"at":1798763867460745,"effect":13,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867460939,"effect":14,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":"{\"answer\":\"Savoy\"}"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313225, 909948989, CAST('{"at":1798763867463434,"effect":15,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313226, 4207554413, CAST('{"at":1798763867466855,"effect":16,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"delegated\n\nThe plan''s results:\n- trip, completed: <data>\"{\\\"answer\\\":\\\"Savoy\\\"}\"</data>"},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280512, 4039641559, CAST('{"at":1798763867486911,"started":{"run":"wxi5etdquybe","rules":2,"intent":{"goal":"looking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867487489,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"look","model":{"instructions":"Look.","tools":["draw","confirm"],"role":"execution","attachments":{"bytes":"%PDF-1.7 page","name":"page"}},"source":"models.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280513, 425870177, CAST('{"at":1798763867497138,"effect":2,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"unknown","args":{}}]},"uses":[{"error":"unknown tool \"unknown\"; the tools are: draw, confirm, fail_step"}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280514, 3729537646, CAST('{"at":1798763867499215,"effect":3,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2_1","name":"draw","args":{}}]},"uses":[{"action":{"tool":"draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867499332,"effect":4,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280515, 3784581726, CAST('{"at":1798763867499905,"effect":5,"about":{"kind":"call","step":"look","attempt":1},"returned":{"output":"Drawn.","attachments":[{"name":"chart","type":"application/pdf","data":"JVBERi0xLjcgY2hhcnQ=","sha256":"639b8536a0bc4904b2a1c22045026bac5dfda1a13e8d5245ff5e17ea8963214f"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280516, 1677827099, CAST('{"at":1798763867500801,"effect":6,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3_1","name":"confirm","args":{}}]},"uses":[{"action":{"tool":"confirm","read_only":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867500867,"effect":7,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280517, 651985755, CAST('{"at":1798763867501258,"effect":8,"about":{"kind":"call","step":"look","attempt":1},"returned":{"delegation":{"ask":{"question":"Right?","returns":{"ok":{"type":"boolean"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280518, 1008102440, CAST('{"at":1798763867503470,"effect":10,"about":{"kind":"question","step":"look","attempt":1},"unanswered":{"request":"wxi5etdquybe-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247808, 2787774446, CAST('{"at":1798763867521146,"started":{"run":"245k3r3kfq23","rules":2,"intent":{"goal":"nesting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867521624,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"nest","model":{"instructions":"Go deep.","tools":["deep"]},"source":"models.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247809, 2083929982, CAST('{"at":1798763867524713,"effect":2,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867524913,"effect":3,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247810, 1223838371, CAST('{"at":1798763867526064,"effect":4,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247811, 1135750212, CAST('{"at":1798763867526809,"effect":5,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867526860,"effect":6,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247812, 96711299, CAST('{"at":1798763867528098,"effect":7,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247813, 368924055, CAST('{"at":1798763867528799,"effect":8,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867528872,"effect":9,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247814, 2135260803, CAST('{"at":1798763867529372,"effect":10,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247815, 1250926862, CAST('{"at":1798763867529970,"effect":11,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867530029,"effect":12,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247816, 3443359439, CAST('{"at":1798763867530450,"effect":13,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247817, 3509981381, CAST('{"at":1798763867531036,"effect":14,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867531130,"effect":15,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247818, 1275942986, CAST('{"at":1798763867531591,"effect":16,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"failure":"permanent","error":"the sub-agent \"deep\" is nested past the limit of 4: deep > deep > deep > deep > deep","fatal":true}}
{"at":1798763867531850,"effect":17,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"nesting\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215104, 2161442960, CAST('{"at":1798763867545785,"started":{"run":"bypa2h74uwif","rules":2,"intent":{"goal":"offline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867546199,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"reach","model":{"instructions":"Try.","tools":["draw","confirm","deep"]},"source":"models.lua:7","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215105, 4273192390, CAST('{"at":1798763867555205,"effect":2,"about":{"kind":"model","step":"reach","attempt":1},"replied":{"failure":"transient","error":"the answer of models.lua:12 to llm.request: models.lua:13: no route"}}
{"at":1798763867555554,"effect":3,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"offline\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182400, 459903402, CAST('{"at":1798763867575688,"started":{"run":"bv7ordcb3kjs","rules":2,"intent":{"goal":"drawing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182401, 2586717238, CAST('{"at":1798763867593890,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sketch","model":{"instructions":"Draw.","tools":["draw","demo.draw"]},"source":"models.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182402, 2742127863, CAST('{"at":1798763867596997,"effect":2,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"demo.draw","args":{}}]},"uses":[{"action":{"tool":"demo.draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763867597265,"effect":3,"about":{"kind":"gates","step":"sketch"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182403, 3133921312, CAST('{"at":1798763867599718,"effect":4,"about":{"kind":"call","step":"sketch","attempt":1},"returned":{"output":"[image, image/png, 6 bytes]\n[image, image/svg+xml, 6 bytes]\n[resource, file:///page.pdf, application/pdf, 8 bytes]\n[audio, audio/wav, 4 bytes]","attachments":[{"name":"demo.draw-1","type":"image/gif","data":"R0lGODlh","sha256":"610f5ae4d76e332636a17bd357fd6ce99029316a99d320280d4d77a746bf29e8"},{"name":"demo.draw-2","type":"","data":"","left_out":"want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are text/plain"},{"name":"file:///page.pdf","type":"application/pdf","data":"JVBERi0xLjc=","sha256":"86edbaa24831badfa0a8b04bb410141e2ee4182b6d0014493fe262a7a331c20b"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182404, 3967884638, CAST('{"at":1798763867602772,"effect":5,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"saw demo.draw-1:6 file:///page.pdf:8"},"output":"saw demo.draw-1:6 file:///page.pdf:8","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182405, 578036157, CAST('{"at":1798763867604227,"effect":6,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"saw "},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149696, 3297443810, CAST('{"at":1798763867632602,"started":{"run":"57ek7nclysgj","rules":2,"intent":{"goal":"greeting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867632978,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"greet","sh":{"script":"echo hello"},"source":"models.lua:8","declared":true}]}}}
{"at":1798763867633523,"effect":2,"about":{"kind":"gates","step":"greet"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149697, 950453201, CAST('{"at":1798763867644490,"effect":3,"about":{"kind":"call","step":"greet","attempt":1},"returned":{"output":"hello"}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116992, 321701366, CAST('{"at":1798763867647159,"started":{"run":"7iomlr4orwed","rules":2,"intent":{"goal":"recalling","context":{},"history":[{"role":"user","content":"Read this.","attachments":[{"name":"","type":"","data":"","path":"memo.pdf"}]},{"role":"assistant","content":"","tool_calls":[{"id":"c1","name":"draw","args":{},"malformed":"no JSON"}],"extra":{"signature":"s"}},{"role":"tool","content":"Error.","tool_call_id":"c1"},{"role":"user","content":"greeting"},{"role":"assistant","content":"hello","did":[{"command":"echo hello","output":"hello","status":"completed","step":"greet","tool":"sh"}]}]},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867647545,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"recall","model":{"instructions":"Recall.","tools":[]},"approve":{"text":"Run this step?"},"source":"models.lua:9","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116993, 2372021254, CAST('{"at":1798763867648510,"effect":3,"about":{"kind":"question","step":"recall"},"unanswered":{"request":"7iomlr4orwed-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084288, 3819918246, CAST('{"at":1798763867667861,"started":{"run":"bzd64fgvpdri","rules":2,"intent":{"goal":"holding","context":{"first":"host","second":"db"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867668383,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084289, 368024050, CAST('{"at":1798763867673925,"received":{"letters":[{"id":1,"sent":1798763867668383,"lock":{"ticket":"bzd64fgvpdri-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084290, 788972655, CAST('{"at":1798763867675247,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"bzd64fgvpdri-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051584, 2473971015, CAST('{"at":1798763867700141,"started":{"run":"dlmrga56xi6s","rules":2,"intent":{"goal":"queueing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867700583,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"outer","child":{"goal":"inline"},"lock":{"name":"pool","slots":2},"source":"locks.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051585, 474659802, CAST('{"at":1798763867709414,"received":{"letters":[{"id":2,"sent":1798763867700583,"lock":{"ticket":"dlmrga56xi6s-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051586, 1280099923, CAST('{"at":1798763867714502,"effect":3,"about":{"kind":"child","step":"outer","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051587, 2696734683, CAST('{"at":1798763867732362,"received":{"letters":[{"id":4,"sent":1798763867723899,"report":{"run":"udu2rjafwwxs","number":1,"standing":"waiting"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051588, 2471167794, CAST('{"at":1798763867734158,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018880, 2733784014, CAST('{"at":1798763867712368,"started":{"run":"udu2rjafwwxs","rules":2,"intent":{"goal":"inline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"dlmrga56xi6s","step":"outer","depth":1,"within":["dlmrga56xi6s","dlmrga56xi6s-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018881, 664900804, CAST('{"at":1798763867712782,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"inner","sh":{"script":"echo my turn"},"lock":{"name":"host","timeout":3153600000000000000},"source":"locks.lua:7","declared":true}]}}}
{"at":1798763867712881,"effect":2,"about":{"kind":"gates","step":"inner"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018882, 59526148, CAST('{"at":1798763867723899,"received":{"letters":[{"id":3,"sent":1798763867712881,"lock":{"ticket":"udu2rjafwwxs-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018883, 3351129767, CAST('{"at":1798763867733260,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986176, 4193540117, CAST('{"at":1798763867754166,"started":{"run":"yguweeooc2ob","rules":2,"intent":{"goal":"impatient","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867754458,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"brief","sh":{"script":"true"},"lock":{"name":"host","timeout":10000000},"source":"locks.lua:8","declared":true}]}}}
{"at":1798763867754837,"effect":2,"about":{"kind":"gates","step":"brief"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986177, 3037667611, CAST('{"at":1798763867761898,"received":{"letters":[{"id":5,"sent":1798763867754837,"lock":{"ticket":"yguweeooc2ob-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986178, 1475074041, CAST('{"at":1798763867766124,"effect":4,"about":{"kind":"wait","step":"brief"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986179, 272882670, CAST('{"at":1798763867772299,"received":{"letters":[{"id":6,"sent":1798763867766124,"lock":{"ticket":"yguweeooc2ob-l3","state":"expired","holders":["bzd64fgvpdri"]}}]}}
{"at":1798763867772586,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"impatient\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953472, 1307481735, CAST('{"at":1798763867797452,"started":{"run":"unkmop7sgp6z","rules":2,"intent":{"goal":"crossing","context":{"first":"a","second":"b"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867797852,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true},{"id":"stay","await":{},"depends_on":["two"],"approve":{"text":"Done?"},"source":"locks.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953473, 1366435930, CAST('{"at":1798763867805539,"received":{"letters":[{"id":7,"sent":1798763867797852,"lock":{"ticket":"unkmop7sgp6z-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953474, 2083146, CAST('{"at":1798763867808196,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"unkmop7sgp6z-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953475, 4208110158, CAST('{"at":1798763867880403,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"unkmop7sgp6z-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953476, 531528430, CAST('{"at":1798763867883284,"received":{"letters":[{"id":9,"sent":1798763867880403,"lock":{"ticket":"unkmop7sgp6z-l5","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953477, 2002650253, CAST('{"at":1798763867884360,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953478, 3751320582, CAST('{"at":1798763867956492,"resumed":{"by":"uid 4242","letters":[{"id":11,"sent":1798763867916681,"lock":{"ticket":"unkmop7sgp6z-l5","state":"granted"}},{"id":12,"sent":1798763867932929,"lock":{"ticket":"unkmop7sgp6z-l2","state":"revoked","by":"uid 4242","reason":"stuck"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953479, 3297538033, CAST('{"at":1798763867957864,"effect":8,"about":{"kind":"question","step":"stay"},"unanswered":{"request":"unkmop7sgp6z-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920768, 3315794436, CAST('{"at":1798763867830235,"started":{"run":"ep4hpsmvuqju","rules":2,"intent":{"goal":"deadlocked","context":{"first":"b","second":"a"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867830695,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920769, 3032758600, CAST('{"at":1798763867841224,"received":{"letters":[{"id":8,"sent":1798763867830695,"lock":{"ticket":"ep4hpsmvuqju-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920770, 915908913, CAST('{"at":1798763867844203,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"ep4hpsmvuqju-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920771, 3404456093, CAST('{"at":1798763867912790,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"ep4hpsmvuqju-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920772, 2750271435, CAST('{"at":1798763867916338,"received":{"letters":[{"id":10,"sent":1798763867912790,"lock":{"ticket":"ep4hpsmvuqju-l5","state":"refused","error":"deadlock: run ep4hpsmvuqju waits for the lock \"a\", which run unkmop7sgp6z has; run unkmop7sgp6z waits for the lock \"b\", which run ep4hpsmvuqju has"}}]}}
{"at":1798763867916681,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"deadlocked\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888064, 1327959182, CAST('{"at":1798763867997219,"started":{"run":"b3ll6gzadzny","rules":2,"intent":{"goal":"halfway","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763867997637,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"halfway-finished","child":{"goal":"finished"},"depends_on":["think"],"source":"family.lua:4","declared":true},{"id":"halfway-sizing","child":{"goal":"sizing"},"inputs":{"n":{"\u0000from":"item"}},"depends_on":["halfway-finished"],"each":[1,2],"source":"family.lua:4","declared":true}]}}}
{"at":1798763867998089,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888065, 1571550855, CAST('{"at":1798763868001289,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763868001373,"effect":3,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888066, 3117223620, CAST('{"at":1798763868007258,"effect":4,"about":{"kind":"child","step":"halfway-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888067, 2931797177, CAST('{"at":1798763868026626,"received":{"letters":[{"id":14,"sent":1798763868016800,"report":{"run":"lp2atnhmcaa6","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"lp2atnhmcaa6"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888068, 1183419584, CAST('{"at":1798763868029046,"effect":6,"about":{"kind":"child","step":"halfway-sizing","item":1,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888069, 1864608363, CAST('{"at":1798763868037576,"received":{"letters":[{"id":15,"sent":1798763868033549,"report":{"run":"6jjmn2zrenu3","number":1,"standing":"stuck","opened":[{"id":"6jjmn2zrenu3-q4","run":"6jjmn2zrenu3","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363868030924,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:37:48.030Z","id":"6jjmn2zrenu3-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888070, 238725704, CAST('{"at":1798763868040171,"effect":10,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"6jjmn2zrenu3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888071, 1460581342, CAST('{"at":1798763868072028,"about":{"kind":"question","step":"size","item":1},"resumed":{"answer":{"request":"6jjmn2zrenu3-q4","approved":true,"by":"uid 4242","values":{"gb":1}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888072, 383412144, CAST('{"at":1798763868079421,"received":{"letters":[{"id":17,"sent":1798763868077311,"report":{"run":"6jjmn2zrenu3","number":2,"heard":1,"standing":"ended","closed":["6jjmn2zrenu3-q4"],"status":"completed","output":{"answer":"[{\"gb\":1}]","outputs":{"disk":"","size":[{"gb":1}]},"run":"6jjmn2zrenu3"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888073, 2520816739, CAST('{"at":1798763868087451,"effect":11,"about":{"kind":"child","step":"halfway-sizing","item":2,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888074, 1391659315, CAST('{"at":1798763868104342,"received":{"letters":[{"id":18,"sent":1798763868100744,"report":{"run":"ue4zbdej7nap","number":1,"standing":"stuck","opened":[{"id":"ue4zbdej7nap-q4","run":"ue4zbdej7nap","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363868099439,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:37:48.099Z","id":"ue4zbdej7nap-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888075, 1775022144, CAST('{"at":1798763868105286,"effect":15,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"ue4zbdej7nap-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855360, 3967380966, CAST('{"at":1798763868003003,"started":{"run":"lp2atnhmcaa6","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"b3ll6gzadzny","step":"halfway-finished","depth":1,"within":["b3ll6gzadzny","b3ll6gzadzny-2"],"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855361, 2010224724, CAST('{"at":1798763868003706,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763868004013,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763868004043,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763868004055,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855362, 2387602205, CAST('{"at":1798763868009032,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763868009083,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855363, 3200125598, CAST('{"at":1798763868014316,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855364, 2147720161, CAST('{"at":1798763868014745,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855365, 334697936, CAST('{"at":1798763868016800,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822656, 2964697858, CAST('{"at":1798763868027717,"started":{"run":"6jjmn2zrenu3","rules":2,"intent":{"goal":"sizing","context":{"n":1}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"b3ll6gzadzny","step":"halfway-sizing","item":1,"depth":1,"within":["b3ll6gzadzny","b3ll6gzadzny-3i1"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822657, 150250972, CAST('{"at":1798763868028147,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763868028375,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822658, 2367012128, CAST('{"at":1798763868030924,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822659, 2089902754, CAST('{"at":1798763868033549,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"6jjmn2zrenu3-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822660, 2802126371, CAST('{"at":1798763868077311,"resumed":{"unattended":true,"letters":[{"id":16,"sent":1798763868072028,"order":{"number":1,"answer":{"request":"6jjmn2zrenu3-q4","approved":true,"by":"uid 4242","values":{"gb":1}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789952, 566843983, CAST('{"at":1798763868083919,"started":{"run":"ue4zbdej7nap","rules":2,"intent":{"goal":"sizing","context":{"n":2}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"b3ll6gzadzny","step":"halfway-sizing","item":2,"depth":1,"within":["b3ll6gzadzny","b3ll6gzadzny-3i2"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789953, 3337296789, CAST('{"at":1798763868084896,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763868085121,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789954, 3317393681, CAST('{"at":1798763868099439,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789955, 98316148, CAST('{"at":1798763868100744,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"ue4zbdej7nap-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757248, 2276006512, CAST('{"at":1798763868126917,"started":{"run":"g7z7dqbwr432","rules":2,"intent":{"goal":"planning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868127389,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"planning-planned","child":{"goal":"planned","script":"part.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757249, 867798001, CAST('{"at":1798763868134672,"effect":2,"about":{"kind":"child","step":"planning-planned","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757250, 4032127914, CAST('{"at":1798763868141950,"received":{"letters":[{"id":19,"sent":1798763868138370,"report":{"run":"zyzlotav3vto","number":1,"standing":"stuck","opened":[{"id":"zyzlotav3vto-q2","run":"zyzlotav3vto","kind":"plan","text":"Run this plan?","plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757251, 1154495631, CAST('{"at":1798763868144799,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"zyzlotav3vto-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757252, 1312894717, CAST('{"at":1798763868178293,"resumed":{"unattended":true,"letters":[{"id":20,"sent":1798763868169028,"report":{"run":"zyzlotav3vto","number":2,"standing":"working","closed":["zyzlotav3vto-q2"]}},{"id":21,"sent":1798763868171005,"report":{"run":"zyzlotav3vto","number":3,"standing":"stuck","opened":[{"id":"zyzlotav3vto-q5","run":"zyzlotav3vto","kind":"tool","text":"Sure?","step":"part","fields":{"args":{},"command":"echo done","origin":"step","read_only":false,"step":"part","tool":"sh"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757253, 2470392776, CAST('{"at":1798763868180351,"effect":7,"about":{"kind":"question","step":"part"},"unanswered":{"request":"zyzlotav3vto-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724544, 580069395, CAST('{"at":1798763868131315,"started":{"run":"zyzlotav3vto","rules":2,"intent":{"goal":"planned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"g7z7dqbwr432","step":"planning-planned","depth":1,"within":["g7z7dqbwr432","g7z7dqbwr432-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724545, 3447330917, CAST('{"at":1798763868131833,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724546, 2697983987, CAST('{"at":1798763868138370,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"zyzlotav3vto-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724547, 333351931, CAST('{"at":1798763868169028,"about":{"kind":"question"},"resumed":{"answer":{"request":"zyzlotav3vto-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763868169273,"effect":4,"about":{"kind":"gates","step":"part"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724548, 1560567191, CAST('{"at":1798763868171005,"effect":6,"about":{"kind":"question","step":"part"},"unanswered":{"request":"zyzlotav3vto-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691840, 2699167681, CAST('{"at":1798763868204718,"started":{"run":"2kt6huhzfbgp","rules":2,"intent":{"goal":"editing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868205240,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"editing-edited","child":{"goal":"edited","script":"planners.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691841, 1801216049, CAST('{"at":1798763868209429,"effect":2,"about":{"kind":"child","step":"editing-edited","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691842, 1216050669, CAST('{"at":1798763868215444,"received":{"letters":[{"id":22,"sent":1798763868213323,"report":{"run":"gtspalyly6ov","number":1,"standing":"stuck","opened":[{"id":"gtspalyly6ov-q2","run":"gtspalyly6ov","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691843, 3608864295, CAST('{"at":1798763868216416,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"gtspalyly6ov-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691844, 3976229441, CAST('{"at":1798763868242073,"about":{"kind":"question"},"resumed":{"answer":{"request":"gtspalyly6ov-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691845, 896966736, CAST('{"at":1798763868252767,"received":{"letters":[{"id":24,"sent":1798763868249656,"report":{"run":"gtspalyly6ov","number":2,"heard":1,"standing":"working","closed":["gtspalyly6ov-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691846, 3399344507, CAST('{"at":1798763868269600,"received":{"letters":[{"id":25,"sent":1798763868268289,"report":{"run":"gtspalyly6ov","number":3,"heard":1,"standing":"stuck","opened":[{"id":"gtspalyly6ov-q11","run":"gtspalyly6ov","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}],"round":2,"changes":{"added":"kept","count":"new","recount":"new","report":"kept_if_same","ship":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691847, 65716185, CAST('{"at":1798763868270358,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"gtspalyly6ov-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659136, 2412623443, CAST('{"at":1798763868208705,"started":{"run":"gtspalyly6ov","rules":2,"intent":{"goal":"edited","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"2kt6huhzfbgp","step":"editing-edited","depth":1,"within":["2kt6huhzfbgp","2kt6huhzfbgp-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659137, 3077316795, CAST('{"at":1798763868209533,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659138, 2628944566, CAST('{"at":1798763868213323,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"gtspalyly6ov-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659139, 1232516729, CAST('{"at":1798763868249656,"resumed":{"unattended":true,"letters":[{"id":23,"sent":1798763868242073,"order":{"number":1,"answer":{"request":"gtspalyly6ov-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763868249847,"effect":4,"about":{"kind":"gates","step":"recount"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659140, 3601117748, CAST('{"at":1798763868255776,"effect":5,"about":{"kind":"call","step":"recount","attempt":1},"returned":{"output":"recounted"}}
{"at":1798763868255904,"effect":6,"about":{"kind":"gates","step":"report"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659141, 3126195623, CAST('{"at":1798763868261073,"effect":7,"about":{"kind":"call","step":"report","attempt":1},"returned":{"output":"reported recounted"}}
{"at":1798763868261134,"effect":8,"about":{"kind":"gates","step":"added"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659142, 3817904564, CAST('{"at":1798763868265607,"effect":9,"about":{"kind":"call","step":"added","attempt":1},"returned":{"output":"added"}}
{"at":1798763868266197,"effect":10,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659143, 3355132985, CAST('{"at":1798763868268289,"effect":12,"about":{"kind":"question"},"unanswered":{"request":"gtspalyly6ov-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626432, 3612784175, CAST('{"at":1798763868291239,"started":{"run":"kcogafotw6ui","rules":2,"intent":{"goal":"replanning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868291639,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"replanning-growing","child":{"goal":"growing","script":"rounds.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626433, 3974374291, CAST('{"at":1798763868300099,"effect":2,"about":{"kind":"child","step":"replanning-growing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626434, 3875335866, CAST('{"at":1798763868314017,"received":{"letters":[{"id":26,"sent":1798763868303864,"report":{"run":"lwxttcjwfgwg","number":1,"standing":"stuck","opened":[{"id":"lwxttcjwfgwg-q2","run":"lwxttcjwfgwg","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626435, 3092751309, CAST('{"at":1798763868316219,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"lwxttcjwfgwg-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626436, 1974959241, CAST('{"at":1798763868362835,"about":{"kind":"question"},"resumed":{"answer":{"request":"lwxttcjwfgwg-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626437, 685844050, CAST('{"at":1798763868376429,"received":{"letters":[{"id":28,"sent":1798763868372031,"report":{"run":"lwxttcjwfgwg","number":2,"heard":1,"standing":"working","closed":["lwxttcjwfgwg-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626438, 2332053190, CAST('{"at":1798763868404865,"received":{"letters":[{"id":29,"sent":1798763868401277,"report":{"run":"lwxttcjwfgwg","number":3,"heard":1,"standing":"stuck","opened":[{"id":"lwxttcjwfgwg-q9","run":"lwxttcjwfgwg","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"changes":{"check":"new","grow":"new","setup":"kept","tell":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626439, 4172231973, CAST('{"at":1798763868408963,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"lwxttcjwfgwg-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626440, 181366009, CAST('{"at":1798763868456453,"about":{"kind":"question"},"resumed":{"answer":{"request":"lwxttcjwfgwg-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626441, 2203475022, CAST('{"at":1798763868464001,"received":{"letters":[{"id":31,"sent":1798763868462226,"report":{"run":"lwxttcjwfgwg","number":4,"heard":2,"standing":"working","closed":["lwxttcjwfgwg-q9"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626442, 3384816037, CAST('{"at":1798763868501396,"received":{"letters":[{"id":32,"sent":1798763868497189,"report":{"run":"lwxttcjwfgwg","number":5,"heard":2,"standing":"stuck","opened":[{"id":"lwxttcjwfgwg-q16","run":"lwxttcjwfgwg","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"replan":1,"changes":{"grow":"new","setup":"kept"},"dropped":["check","tell"]},"fields":{"layer":"planner","replans":1,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626443, 1694291804, CAST('{"at":1798763868502176,"effect":9,"about":{"kind":"question"},"unanswered":{"request":"lwxttcjwfgwg-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593728, 130992113, CAST('{"at":1798763868295698,"started":{"run":"lwxttcjwfgwg","rules":2,"intent":{"goal":"growing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"kcogafotw6ui","step":"replanning-growing","depth":1,"within":["kcogafotw6ui","kcogafotw6ui-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593729, 1570115287, CAST('{"at":1798763868296811,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593730, 3567958711, CAST('{"at":1798763868303864,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"lwxttcjwfgwg-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593731, 2166534711, CAST('{"at":1798763868372031,"resumed":{"unattended":true,"letters":[{"id":27,"sent":1798763868362835,"order":{"number":1,"answer":{"request":"lwxttcjwfgwg-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763868372191,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593732, 2998530641, CAST('{"at":1798763868386263,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763868386437,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593733, 2481959157, CAST('{"at":1798763868393785,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763868394580,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593734, 311601719, CAST('{"at":1798763868401277,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"lwxttcjwfgwg-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593735, 697691098, CAST('{"at":1798763868462226,"resumed":{"unattended":true,"letters":[{"id":30,"sent":1798763868456453,"order":{"number":2,"answer":{"request":"lwxttcjwfgwg-q9","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763868462418,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593736, 698585798, CAST('{"at":1798763868478954,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763868479072,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593737, 469334049, CAST('{"at":1798763868489408,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763868490199,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593738, 1106278859, CAST('{"at":1798763868497189,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"lwxttcjwfgwg-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561024, 699787128, CAST('{"at":1798763868532280,"started":{"run":"7jzfrsgbaduu","rules":2,"intent":{"goal":"unwinding","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868532710,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"unwinding-finished","child":{"goal":"finished"},"source":"family.lua:4","declared":true},{"id":"unwinding-halting","child":{"goal":"halting"},"depends_on":["unwinding-finished"],"source":"family.lua:4","declared":true},{"id":"break","sh":{"script":"false"},"depends_on":["unwinding-halting"],"source":"family.lua:37","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561025, 345696090, CAST('{"at":1798763868547617,"effect":2,"about":{"kind":"child","step":"unwinding-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561026, 1966347174, CAST('{"at":1798763868561618,"received":{"letters":[{"id":33,"sent":1798763868559643,"report":{"run":"2z6ojm2ljn27","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"2z6ojm2ljn27"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561027, 1668684958, CAST('{"at":1798763868564397,"effect":4,"about":{"kind":"child","step":"unwinding-halting","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561028, 4184111474, CAST('{"at":1798763868580412,"received":{"letters":[{"id":34,"sent":1798763868576592,"report":{"run":"spsmczjrps4n","number":1,"standing":"ended","status":"completed","output":{"answer":"","outputs":{"traffic":"","volume":""},"run":"spsmczjrps4n"},"undoable":true}}]}}
{"at":1798763868580660,"effect":6,"about":{"kind":"gates","step":"break"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561029, 3110784906, CAST('{"at":1798763868593607,"effect":7,"about":{"kind":"call","step":"break","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763868593926,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"unwinding\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561030, 3436418714, CAST('{"at":1798763868615206,"received":{"letters":[{"id":36,"sent":1798763868613797,"report":{"run":"spsmczjrps4n","number":2,"heard":1,"standing":"ended","status":"cancelled","error":"the run was rolled back by run 7jzfrsgbaduu: its parent is being rolled back","resumable":true,"undoable":true,"undo_failed":true,"undo_halted":true,"undo_error":"step \"traffic\" could not be undone: exit code 1"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528320, 3486438236, CAST('{"at":1798763868544363,"started":{"run":"2z6ojm2ljn27","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"7jzfrsgbaduu","step":"unwinding-finished","depth":1,"within":["7jzfrsgbaduu","7jzfrsgbaduu-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528321, 3335023953, CAST('{"at":1798763868544890,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763868545261,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763868545327,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763868545345,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528322, 4145641374, CAST('{"at":1798763868552878,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763868553025,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528323, 2411939738, CAST('{"at":1798763868557776,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528324, 742926192, CAST('{"at":1798763868558282,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528325, 3084247484, CAST('{"at":1798763868559643,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495616, 3739389626, CAST('{"at":1798763868563036,"started":{"run":"spsmczjrps4n","rules":2,"intent":{"goal":"halting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"7jzfrsgbaduu","step":"unwinding-halting","depth":1,"within":["7jzfrsgbaduu","7jzfrsgbaduu-2"],"usage":{"calls":2,"input_tokens":10,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495617, 2854204467, CAST('{"at":1798763868563614,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"volume","sh":{"script":"true"},"compensate":{"sh":{"script":"echo delete${N:-} >> log"}},"source":"family.lua:14","declared":true},{"id":"traffic","sh":{"script":"true"},"depends_on":["volume"],"compensate":{"sh":{"script":"test -e stored; echo drain${N:-} >> log"},"halt":true},"source":"family.lua:15","declared":true}]}}}
{"at":1798763868563796,"effect":2,"about":{"kind":"gates","step":"volume"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495618, 3473716901, CAST('{"at":1798763868566701,"effect":3,"about":{"kind":"call","step":"volume","attempt":1},"returned":{"output":""}}
{"at":1798763868566900,"effect":4,"about":{"kind":"gates","step":"traffic"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495619, 2248639843, CAST('{"at":1798763868576592,"effect":5,"about":{"kind":"call","step":"traffic","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495620, 3667123305, CAST('{"at":1798763868609332,"resumed":{"unattended":true,"letters":[{"id":35,"sent":1798763868593926,"order":{"number":1,"confirm":true,"undo":{"by":"run 7jzfrsgbaduu","reason":"its parent is being rolled back"}}}]}}
{"at":1798763868609835,"effect":6,"about":{"kind":"gates","step":"traffic","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495621, 1372444513, CAST('{"at":1798763868613797,"effect":7,"about":{"kind":"call","step":"traffic","attempt":1,"undoing":true},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462912, 1272203961, CAST('{"at":1798763868646008,"started":{"run":"vtriibhw2ss4","rules":2,"intent":{"goal":"retrying","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868646616,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"retrying-flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"child":{"goal":"flaky"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462913, 1501620344, CAST('{"at":1798763868664333,"effect":2,"about":{"kind":"child","step":"retrying-flaky","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462914, 626724895, CAST('{"at":1798763868673308,"received":{"letters":[{"id":37,"sent":1798763868670691,"report":{"run":"zrgpmfcfgbee","number":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462915, 4004527487, CAST('{"at":1798763868674829,"effect":4,"about":{"kind":"delay","step":"retrying-flaky","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462916, 2817392663, CAST('{"at":1798763868704433,"received":{"letters":[{"id":39,"sent":1798763868698543,"report":{"run":"zrgpmfcfgbee","number":2,"heard":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
{"at":1798763868704741,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"retrying\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430208, 522166590, CAST('{"at":1798763868659702,"started":{"run":"zrgpmfcfgbee","rules":2,"intent":{"goal":"flaky","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"vtriibhw2ss4","step":"retrying-flaky","depth":1,"within":["vtriibhw2ss4","vtriibhw2ss4-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430209, 2405212647, CAST('{"at":1798763868662555,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"test -e stored; echo mended"},"source":"family.lua:16","declared":true}]}}}
{"at":1798763868662806,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430210, 59312225, CAST('{"at":1798763868670452,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763868670691,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430211, 2885696125, CAST('{"at":1798763868689092,"resumed":{"unattended":true,"letters":[{"id":38,"sent":1798763868674829,"order":{"number":1,"confirm":true,"retry":true}}]}}
{"at":1798763868689471,"effect":5,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430212, 2821117732, CAST('{"at":1798763868698250,"effect":6,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763868698543,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397504, 797857913, CAST('{"at":1798763868743745,"started":{"run":"jsjoxhurpkxa","rules":2,"intent":{"goal":"expiring","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763868744251,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"expiring-hurried","child":{"goal":"hurried"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397505, 4255906115, CAST('{"at":1798763868755718,"effect":2,"about":{"kind":"child","step":"expiring-hurried","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397506, 1355903703, CAST('{"at":1798763868762488,"received":{"letters":[{"id":40,"sent":1798763868756105,"report":{"run":"h6gnk4n6ivfm","number":1,"standing":"stuck","opened":[{"id":"h6gnk4n6ivfm-q2","run":"h6gnk4n6ivfm","kind":"tool","text":"Now?","step":"hurry","expires":1798763871754441,"timeout":3000000000,"fields":{"args":{},"origin":"step","read_only":false,"step":"hurry","tool":"approve"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397507, 3139177073, CAST('{"at":1798763868764285,"effect":6,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"h6gnk4n6ivfm-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397508, 4025187131, CAST('{"at":1798763871810474,"resumed":{"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397509, 1948558518, CAST('{"at":1798763871821015,"received":{"letters":[{"id":42,"sent":1798763871817855,"report":{"run":"h6gnk4n6ivfm","number":2,"heard":1,"standing":"ended","closed":["h6gnk4n6ivfm-q2"],"status":"rejected","error":"step \"hurry\" was refused: no answer within 3s"}}]}}
{"at":1798763871821341,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"expiring\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364800, 1066494622, CAST('{"at":1798763868753530,"started":{"run":"h6gnk4n6ivfm","rules":2,"intent":{"goal":"hurried","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"jsjoxhurpkxa","step":"expiring-hurried","depth":1,"within":["jsjoxhurpkxa","jsjoxhurpkxa-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364801, 3245127950, CAST('{"at":1798763868754441,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"hurry","await":{},"approve":{"text":"Now?","timeout":3000000000},"source":"family.lua:17","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364802, 3659891496, CAST('{"at":1798763868756105,"effect":4,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"h6gnk4n6ivfm-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364803, 2336378310, CAST('{"at":1798763871817855,"resumed":{"unattended":true,"letters":[{"id":41,"sent":1798763871810474,"order":{"number":1,"expire":"h6gnk4n6ivfm-q2"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332096, 1424722765, CAST('{"at":1798763871856550,"started":{"run":"nqkocyb3rhqy","rules":2,"intent":{"goal":"strays","context":{"script":"missing.lua"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763871857139,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"litter","sh":{"script":"true"},"compensate":{"tool":"undo:litter","tool_kind":"step_undo"},"source":"family.lua:40","declared":true},{"id":"strays-nested","child":{"goal":"nested"},"depends_on":["litter"],"optional":true,"source":"family.lua:4","declared":true},{"id":"strays-lost","child":{"goal":"lost","script":{"\u0000from":"script"},"dir":"/srv/example"},"after":["strays-nested"],"source":"family.lua:4","declared":true}]}}}
{"at":1798763871858056,"effect":2,"about":{"kind":"gates","step":"litter"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332097, 1616635500, CAST('{"at":1798763871863108,"effect":3,"about":{"kind":"call","step":"litter","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332098, 2553142871, CAST('{"at":1798763871866265,"effect":4,"about":{"kind":"child","step":"strays-nested","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332099, 2097895139, CAST('{"at":1798763871872524,"received":{"letters":[{"id":43,"sent":1798763871867591,"report":{"run":"bv3sz3bug2q5","number":1,"standing":"ended","status":"completed","withheld":"its outputs cannot be passed on: the value is nested past the limit of 200 levels","irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332100, 2635232758, CAST('{"at":1798763871874155,"effect":6,"about":{"kind":"child","step":"strays-lost","attempt":1},"spawned":{"error":"script: cannot read /srv/example/missing.lua: no such file or directory"}}
{"at":1798763871874333,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"strays\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
{"at":1798763871874396,"effect":9,"about":{"kind":"gates","step":"litter","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332101, 3785825271, CAST('{"at":1798763871876348,"adopted":{"run":"o4t4tdp3igp3","step":"litter","series":10,"awaited":true,"undoing":true}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332102, 3157334282, CAST('{"at":1798763871881578,"effect":10,"about":{"kind":"call","step":"litter","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299392, 744370220, CAST('{"at":1798763871865033,"started":{"run":"bv3sz3bug2q5","rules":2,"intent":{"goal":"nested","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nqkocyb3rhqy","step":"strays-nested","depth":1,"within":["nqkocyb3rhqy","nqkocyb3rhqy-2"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299393, 1218632908, CAST('{"at":1798763871865785,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deep","tool":"step:deep","tool_kind":"step","source":"family.lua:18","declared":true}]}}}
{"at":1798763871865887,"effect":2,"about":{"kind":"gates","step":"deep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299394, 4018266127, CAST('{"at":1798763871867591,"effect":3,"about":{"kind":"call","step":"deep","attempt":1},"returned":{"output":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266688, 1404031481, CAST('{"at":1798763871877452,"started":{"run":"o4t4tdp3igp3","rules":2,"intent":{"goal":"sweeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nqkocyb3rhqy","step":"litter","depth":1,"within":["nqkocyb3rhqy"],"called":true}}}
{"at":1798763871877749,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sweep","sh":{"script":"true"},"source":"family.lua:27","declared":true}]}}}
{"at":1798763871877909,"effect":2,"about":{"kind":"gates","step":"sweep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266689, 1820724591, CAST('{"at":1798763871880606,"effect":3,"about":{"kind":"call","step":"sweep","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233984, 4075726106, CAST('{"at":1798763871916793,"started":{"run":"qi2gix2dtkap","rules":2,"intent":{"goal":"orphaned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763871917270,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"orphaned-secretive","child":{"goal":"secretive","script":"secret.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233985, 2393562036, CAST('{"at":1798763871927707,"effect":2,"about":{"kind":"child","step":"orphaned-secretive","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233986, 1772785679, CAST('{"at":1798763871931509,"received":{"letters":[{"id":44,"sent":1798763871929017,"report":{"run":"pm3nmpx27u3q","number":1,"standing":"ended","status":"completed","output":{"answer":"16","outputs":{"use":16},"run":"pm3nmpx27u3q"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233987, 2178351321, CAST('{"at":1798763871973041,"resumed":{"by":"uid 4242","rollback":{"by":"uid 4242"}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233988, 3671917201, CAST('{"at":1798763871977607,"received":{"letters":[{"id":46,"sent":1798763871976889,"report":{"run":"pm3nmpx27u3q","heard":1,"standing":"ended","status":"failed","error":"the secret TOKEN is missing: set that environment variable","gone":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201280, 2568951950, CAST('{"at":1798763871926313,"started":{"run":"pm3nmpx27u3q","rules":2,"intent":{"goal":"secretive","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"qi2gix2dtkap","step":"orphaned-secretive","depth":1,"within":["qi2gix2dtkap","qi2gix2dtkap-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201281, 4124017122, CAST('{"at":1798763871926991,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"use","tool":"step:use","tool_kind":"step","compensate":{"sh":{"script":"echo forget >> log"}},"source":"secret.lua:1","declared":true}]}}}
{"at":1798763871927133,"effect":2,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201282, 724924699, CAST('{"at":1798763871929017,"effect":3,"about":{"kind":"call","step":"use","attempt":1},"secrets":["TOKEN"],"returned":{"output":16}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168576, 879514582, CAST('{"at":1798763872000258,"started":{"run":"shiqeqwehw6g","rules":2,"intent":{"goal":"dismissed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763872000747,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"dismissed-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168577, 2717244365, CAST('{"at":1798763872013498,"effect":2,"about":{"kind":"child","step":"dismissed-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168578, 2921029490, CAST('{"at":1798763872022054,"received":{"letters":[{"id":47,"sent":1798763872019401,"report":{"run":"2bgjmrqwvhrf","number":1,"standing":"stuck","opened":[{"id":"2bgjmrqwvhrf-q4","run":"2bgjmrqwvhrf","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363872018247,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:37:52.018Z","id":"2bgjmrqwvhrf-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168579, 2755367837, CAST('{"at":1798763872023189,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"2bgjmrqwvhrf-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168580, 170816734, CAST('{"at":1798763872135382,"resumed":{"cancel":{"by":"nexus mcp","people_only":true},"by":"nexus mcp"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168581, 1892981386, CAST('{"at":1798763872138760,"effect":7,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"2bgjmrqwvhrf-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168582, 1280069948, CAST('{"at":1798763872143437,"received":{"letters":[{"id":50,"sent":1798763872141889,"report":{"run":"2bgjmrqwvhrf","number":2,"heard":1,"standing":"working","closed":["2bgjmrqwvhrf-q4"]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168583, 3955236230, CAST('{"at":1798763872151662,"received":{"letters":[{"id":51,"sent":1798763872150263,"report":{"run":"2bgjmrqwvhrf","number":3,"heard":1,"standing":"ended","status":"cancelled","error":"the run was cancelled: its parent was cancelled"},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135872, 4225360456, CAST('{"at":1798763872008358,"started":{"run":"2bgjmrqwvhrf","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"shiqeqwehw6g","step":"dismissed-sizing","depth":1,"within":["shiqeqwehw6g","shiqeqwehw6g-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135873, 2003675283, CAST('{"at":1798763872012520,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763872012929,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135874, 2622089665, CAST('{"at":1798763872018247,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135875, 2680905430, CAST('{"at":1798763872019401,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"2bgjmrqwvhrf-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135876, 903726688, CAST('{"at":1798763872141889,"resumed":{"unattended":true,"letters":[{"id":49,"sent":1798763872135382,"order":{"number":1,"cancel":{"reason":"its parent was cancelled"}},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135877, 1939852684, CAST('{"at":1798763872143666,"effect":7,"about":{"kind":"gates","step":"disk","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135878, 2592091209, CAST('{"at":1798763872150263,"effect":8,"about":{"kind":"call","step":"disk","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103168, 4260951326, CAST('{"at":1798763872051434,"started":{"run":"ylprkngu77li","rules":2,"intent":{"goal":"supervised","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"people_only":true}}
{"at":1798763872052206,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"supervised-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103169, 1775897415, CAST('{"at":1798763872059385,"effect":2,"about":{"kind":"child","step":"supervised-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103170, 248336001, CAST('{"at":1798763872072060,"received":{"letters":[{"id":48,"sent":1798763872068301,"report":{"run":"cjribtxpv7sc","number":1,"standing":"stuck","opened":[{"id":"cjribtxpv7sc-q4","run":"cjribtxpv7sc","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363872066888,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:37:52.066Z","id":"cjribtxpv7sc-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103171, 3590087641, CAST('{"at":1798763872073371,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"cjribtxpv7sc-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070464, 4247820088, CAST('{"at":1798763872057623,"started":{"run":"cjribtxpv7sc","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"ylprkngu77li","step":"supervised-sizing","depth":1,"within":["ylprkngu77li","ylprkngu77li-1"]},"people_only":true}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070465, 4088259709, CAST('{"at":1798763872058561,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763872058929,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070466, 3265592760, CAST('{"at":1798763872066888,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070467, 4292281308, CAST('{"at":1798763872068301,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"cjribtxpv7sc-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037760, 2359841267, CAST('{"at":1798763872218683,"started":{"run":"ouyks25mhdmz","rules":2,"intent":{"goal":"calling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037761, 4033566425, CAST('{"at":1798763872219089,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"call","tool":"step:call","tool_kind":"step","idempotent":true,"source":"family.lua:47","declared":true}]}}}
{"at":1798763872226245,"effect":2,"about":{"kind":"gates","step":"call"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037762, 3686330222, CAST('{"at":1798763872236169,"adopted":{"run":"5ne57sjjh32u","step":"call","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005056, 3162026064, CAST('{"at":1798763872240272,"started":{"run":"5ne57sjjh32u","rules":2,"intent":{"goal":"helping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"ouyks25mhdmz","step":"call","depth":1,"within":["ouyks25mhdmz"],"called":true}}}
{"at":1798763872241888,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slow","sh":{"script":"test -e stored || { touch called; exec sleep 600; }; echo help${N:-} >> log"},"idempotent":true,"source":"family.lua:23","declared":true}]}}}
{"at":1798763872242907,"effect":2,"about":{"kind":"gates","step":"slow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972352, 4029265599, CAST('{"at":1798763872308395,"started":{"run":"nl2kj6klygxx","rules":2,"intent":{"goal":"deserting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763872308815,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"desert","tool":"step:desert","tool_kind":"step","source":"family.lua:48","declared":true}]}}}
{"at":1798763872309245,"effect":2,"about":{"kind":"gates","step":"desert"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972353, 3042863212, CAST('{"at":1798763872310962,"adopted":{"run":"ytkpafkegbhg","step":"desert","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972354, 1300136400, CAST('{"at":1798763872376477,"resumed":{"cancel":{"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972355, 1414776017, CAST('{"at":1798763872384074,"received":{"letters":[{"id":54,"sent":1798763872382346,"report":{"run":"ytkpafkegbhg","number":1,"heard":2,"standing":"stuck","opened":[{"id":"ytkpafkegbhg-q8","run":"ytkpafkegbhg","kind":"tool","text":"Return it?","step":"rent","fields":{"args":{},"command":"echo return${N:-} >> log","origin":"compensation","read_only":false,"step":"rent","tool":"sh","undoing":true},"announced":true}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972356, 2808451729, CAST('{"at":1798763872386048,"effect":7,"about":{"kind":"question","step":"rent"},"unanswered":{"request":"ytkpafkegbhg-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939648, 1960589298, CAST('{"at":1798763872312277,"started":{"run":"ytkpafkegbhg","rules":2,"intent":{"goal":"renting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nl2kj6klygxx","step":"desert","depth":1,"within":["nl2kj6klygxx"],"called":true}}}
{"at":1798763872313614,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"rent","sh":{"script":"true"},"compensate":{"sh":{"script":"echo return${N:-} >> log"}},"source":"family.lua:24","declared":true},{"id":"stay","sh":{"script":"touch called; exec sleep 600"},"depends_on":["rent"],"source":"family.lua:25","declared":true}]}}}
{"at":1798763872313903,"effect":2,"about":{"kind":"gates","step":"rent"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939649, 1022056306, CAST('{"at":1798763872318299,"effect":3,"about":{"kind":"call","step":"rent","attempt":1},"returned":{"output":""}}
{"at":1798763872318585,"effect":4,"about":{"kind":"gates","step":"stay"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939650, 2838626738, CAST('{"at":1798763872380820,"resumed":{"letters":[{"id":52,"sent":1798763872376477,"order":{"number":1,"cancel":{}}},{"id":53,"sent":1798763872376477,"order":{"number":2,"confirm":true,"cancel":{}}}]}}
{"at":1798763872381316,"effect":7,"about":{"kind":"gates","step":"rent","undoing":true},"screened":{"question":"Return it?"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939651, 945668564, CAST('{"at":1798763872382346,"effect":9,"about":{"kind":"question","step":"rent","undoing":true},"unanswered":{"request":"ytkpafkegbhg-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906944, 4116075069, CAST('{"at":1798763872414769,"started":{"run":"fyihv3bjjbcz","rules":2,"intent":{"goal":"printing","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763872415659,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"print","sh":{"script":"  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600"},"idempotent":true,"source":"steps.lua:22","declared":true}]}}}
{"at":1798763872415917,"effect":2,"about":{"kind":"gates","step":"print"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874240, 1430341008, CAST('{"at":1798763872573577,"started":{"run":"u7yaezpq3o2q","rules":2,"intent":{"goal":"migrating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"bob"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874241, 2518140686, CAST('{"at":1798763872577369,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"child","child":{"goal":"altering"},"source":"main.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874242, 3151119948, CAST('{"at":1798763872583911,"effect":2,"about":{"kind":"child","step":"child","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874243, 1693056757, CAST('{"at":1798763872586213,"received":{"letters":[{"id":55,"sent":1798763872584988,"report":{"run":"fytr6dzleg5r","number":1,"standing":"stuck","opened":[{"id":"fytr6dzleg5r-q3","run":"fytr6dzleg5r","kind":"tool","text":"Lock?","step":"lock","fields":{"args":{},"command":"true","origin":"step","read_only":false,"step":"lock","tool":"sh"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874244, 1476567968, CAST('{"at":1798763872588061,"effect":5,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"fytr6dzleg5r-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874245, 2927642467, CAST('{"at":1798763872610514,"about":{"kind":"question","step":"lock"},"resumed":{"answer":{"request":"fytr6dzleg5r-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}},"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874246, 4179789138, CAST('{"at":1798763872615243,"received":{"letters":[{"id":57,"sent":1798763872613769,"report":{"run":"fytr6dzleg5r","number":2,"heard":1,"standing":"working","closed":["fytr6dzleg5r-q3"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874247, 1920774629, CAST('{"at":1798763872620494,"received":{"letters":[{"id":58,"sent":1798763872619429,"report":{"run":"fytr6dzleg5r","number":3,"heard":1,"standing":"stuck","opened":[{"id":"fytr6dzleg5r-q7","run":"fytr6dzleg5r","kind":"tool","text":"Alter?","step":"alter","fields":{"args":{},"origin":"step","read_only":false,"step":"alter","tool":"alter"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874248, 2249483781, CAST('{"at":1798763872621038,"effect":7,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"fytr6dzleg5r-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841536, 1470503222, CAST('{"at":1798763872579834,"started":{"run":"fytr6dzleg5r","rules":2,"intent":{"goal":"altering","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"u7yaezpq3o2q","step":"child","depth":1,"within":["u7yaezpq3o2q","u7yaezpq3o2q-1"],"started_by":"bob"}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841537, 352946503, CAST('{"at":1798763872580835,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"lock","sh":{"script":"true"},"approve":{"text":"Lock?","deciders":{"by":["dba"],"not_starter":true}},"source":"main.lua:7","declared":true},{"id":"alter","tool":"alter","depends_on":["lock"],"source":"main.lua:9","declared":true},{"id":"when","await":{"ask":{"question":"When?","returns":{"day":{"type":"string"}},"deciders":{"by":["dba"]}}},"depends_on":["alter"],"source":"main.lua:11","declared":true}]}}}
{"at":1798763872581185,"effect":2,"about":{"kind":"gates","step":"lock"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841538, 3807707667, CAST('{"at":1798763872584988,"effect":4,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"fytr6dzleg5r-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841539, 4118091748, CAST('{"at":1798763872613769,"resumed":{"unattended":true,"letters":[{"id":56,"sent":1798763872610514,"order":{"number":1,"answer":{"request":"fytr6dzleg5r-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841540, 3626236296, CAST('{"at":1798763872617411,"effect":5,"about":{"kind":"call","step":"lock","attempt":1},"returned":{"output":""}}
{"at":1798763872617785,"effect":6,"about":{"kind":"gates","step":"alter"},"screened":{"restricted":[{"text":"Alter?","deciders":{"by":["dba"],"not_starter":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841541, 3903375876, CAST('{"at":1798763872619429,"effect":8,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"fytr6dzleg5r-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808832, 1613033971, CAST('{"at":1798763872636725,"started":{"run":"x4s6i74srstq","rules":2,"intent":{"goal":"skipping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"ann"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808833, 826993929, CAST('{"at":1798763872639494,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"false"},"source":"main.lua:13","declared":true},{"id":"rest","sh":{"script":"true"},"after":["flaky"],"compensate":{"sh":{"script":"true"}},"source":"main.lua:14","declared":true}]}}}
{"at":1798763872640253,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808834, 3811546190, CAST('{"at":1798763872643780,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763872643923,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"skipping\"; the script knows these keywords: altering, backup, deploy, migrating, skipping","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808835, 3830992191, CAST('{"at":1798763872660819,"resumed":{"skip":["flaky"],"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808836, 1790506402, CAST('{"at":1798763872661815,"effect":5,"about":{"kind":"gates","step":"rest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808837, 616657398, CAST('{"at":1798763872665081,"effect":6,"about":{"kind":"call","step":"rest","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808838, 2946035577, CAST('{"at":1798763872686435,"resumed":{"by":"ann","person":{"name":"ann","groups":["admin","dba"]},"rollback":{"by":"ann","reason":"unwanted"}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808839, 1072073841, CAST('{"at":1798763872688419,"effect":7,"about":{"kind":"gates","step":"rest","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808840, 983633095, CAST('{"at":1798763872690551,"effect":8,"about":{"kind":"call","step":"rest","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776128, 1404075728, CAST('{"at":1798763872720217,"started":{"run":"autqlxxzv43o","rules":2,"intent":{"goal":"deploy","context":{"payload":"first","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:37:52Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776129, 3299641387, CAST('{"at":1798763872946993,"resumed":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776130, 2978407888, CAST('{"at":1798763872951752,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deploy","sh":{"script":"echo deploy $P >> log"},"inputs":{"P":{"\u0000from":"payload"}},"approve":{"text":"Run this step?"},"source":"main.lua:4","declared":true}]}}}
{"at":1798763872952036,"effect":2,"about":{"kind":"gates","step":"deploy"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776131, 1869381683, CAST('{"at":1798763872953954,"effect":4,"about":{"kind":"question","step":"deploy"},"unanswered":{"request":"autqlxxzv43o-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (296352743424, 1065229193, CAST('{"at":1798763872972106,"started":{"run":"opitf6ya2ozg","rules":2,"intent":{"goal":"deploy","context":{"payload":"second","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:37:52Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (300647710720, 3524174075, CAST('{"at":1798763873034473,"started":{"run":"c6d2ytfevvca","rules":2,"intent":{"goal":"backup","context":{"trigger":{"backfill":true,"name":"nightly","previous":"2023-03-01T02:30:00Z","time":"2024-03-01T02:30:00Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (33);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
INSERT INTO servers VALUES ('4409-YC6OPS4ELDY3', '/srv/example/shop/main.lua');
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
INSERT INTO handovers VALUES (1, 'autqlxxzv43o', '/srv/example/shop/main.lua', CAST('{"Approve":true,"Request":"autqlxxzv43o-q3","By":"uid 4242"}' AS BLOB), 4, '', 0, '', '');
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
INSERT INTO waiters VALUES (1, 'fdxhdvfycfff', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798763866490237, NULL, 1);
INSERT INTO waiters VALUES (2, 'bps4uc3q2l3m', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798763866517878, NULL, NULL);
INSERT INTO waiters VALUES (5, 'a3bvqmqjrmar', 7, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', X'227061696422', 0, 1798763866823551, NULL, 3);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798763866686144, 32472144000000000, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798763866702150, 32472144000000000, 1, CAST('{"note":"kept"}' AS BLOB));
INSERT INTO sent_signals VALUES (3, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', 1798763866843632, 32472144000000000, 0, CAST('{"amount":42}' AS BLOB));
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
INSERT INTO letters VALUES (13, 'unkmop7sgp6z', 0, CAST('{"sent":1798763867975157,"lock":{"ticket":"unkmop7sgp6z-l5","state":"revoked","by":"uid 4242","reason":"also stuck"}}' AS BLOB));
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
INSERT INTO locks VALUES (1, 'bzd64fgvpdri-l2', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 1, 'bzd64fgvpdri', '{"ticket":"bzd64fgvpdri-l2","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"bzd64fgvpdri","within":["bzd64fgvpdri"],"run":"bzd64fgvpdri","step":"one","since":1798763867668383,"label":"host","turn":1,"granted":true}');
INSERT INTO locks VALUES (2, 'dlmrga56xi6s-l2', '27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e', '', 1, 'dlmrga56xi6s-1', '{"ticket":"dlmrga56xi6s-l2","name":"27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e","slots":2,"owner":"dlmrga56xi6s-1","within":["dlmrga56xi6s"],"run":"dlmrga56xi6s","step":"outer","since":1798763867700583,"label":"pool","turn":2,"granted":true}');
INSERT INTO locks VALUES (3, 'udu2rjafwwxs-l3', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 0, 'udu2rjafwwxs-1', '{"ticket":"udu2rjafwwxs-l3","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"udu2rjafwwxs-1","within":["dlmrga56xi6s","dlmrga56xi6s-1","udu2rjafwwxs"],"run":"udu2rjafwwxs","step":"inner","since":1798763867712881,"expires":4952363867712881,"label":"host","turn":3}');
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
INSERT INTO lock_pins VALUES ('udu2rjafwwxs-l3', 'dlmrga56xi6s');
INSERT INTO lock_pins VALUES ('udu2rjafwwxs-l3', 'dlmrga56xi6s-1');
INSERT INTO lock_pins VALUES ('udu2rjafwwxs-l3', 'udu2rjafwwxs');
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'D63YUYKLTVL34JQQJMCXZG6MIT', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', '26Q4AI73XEB247OM6QAP4AF2UR', 10438763866891247, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'QWEUGURP2MTJBFHVYZ4WNEWPBR', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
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
INSERT INTO run_texts VALUES (8, X'646174696e670a6461793d323032362d30332d30390a736c6f740a6475650a74656c6c0a');
INSERT INTO run_texts VALUES (9, X'726163696e670a6b6570740a776f6b656e0a706169640a6f7665726475650a');
INSERT INTO run_texts VALUES (10, X'7370656c6c696e670a66696e640a7573650a');
INSERT INTO run_texts VALUES (11, X'6c6f6f70696e670a73657475700a67726f770a636865636b0a74656c6c0a737465702022636865636b22206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (12, X'69646c650a');
INSERT INTO run_texts VALUES (13, X'756e6b6e6f776e0a6e6f20706c616e6e657220686173206120706c616e20666f722074686520676f616c2022756e6b6e6f776e222028696e6e65723a206974206b6e6f7773206e6f20756e6b6e6f776e293b2074686520736372697074206b6e6f7773207468657365206b6579776f7264733a20756e626f756e640a');
INSERT INTO run_texts VALUES (14, X'677561726465640a636f756e740a');
INSERT INTO run_texts VALUES (15, X'726566757365640a636f756e740a74686520706c616e2077617320726566757365643a206e6f7420746f6461790a');
INSERT INTO run_texts VALUES (16, X'756e626f756e640a74686520706c616e206f6620706c616e6e6572202272756c652220697320696e76616c69643a20706c616e6e6572732e6c75613a393a207374657020226e65656479223a206e6f7468696e672070726f766964657320226e6f7468696e67223b2070617373206974206173206e6f7468696e673d76616c75652c206f722067697665207468652062696e64696e6720612064656661756c740a');
INSERT INTO run_texts VALUES (17, X'6f76657272756e0a726567696f6e3d6e6f7274680a6c6174650a7374657020226c617465222077617320726566757365643a206e6f20616e737765722077697468696e2031306d730a69742077617320726566757365643a206e6f20616e737765722077697468696e2031306d730a');
INSERT INTO run_texts VALUES (18, X'7665746f65730a7665746f65640a7769746868656c640a7665746f65642062792067617465202263616c6c220a69747320726573756c7420776173207665746f656420627920676174652022726573756c74220a');
INSERT INTO run_texts VALUES (19, X'6669656c64730a726567696f6e3d6e6f7274680a6e6f6973790a756e737572650a6d6f73740a676f0a626f6f6b0a71756965740a736f6d650a73746570732e6c75613a373a206e657875732e73683a206578697420636f646520313a206572720a7768656e3a2073746570732e6c75613a393a206e6f20696465610a6578697420636f646520313a206974656d20320a');
INSERT INTO run_texts VALUES (20, X'64656c65676174696e670a747269700a');
INSERT INTO run_texts VALUES (21, X'64656c6567617465640a747269700a');
INSERT INTO run_texts VALUES (22, X'6c6f6f6b696e670a6c6f6f6b0a');
INSERT INTO run_texts VALUES (23, X'6e657374696e670a6e6573740a7374657020226e65737422206661696c65643a20746865207375622d6167656e7420226465657022206973206e6573746564207061737420746865206c696d6974206f6620343a2064656570203e2064656570203e2064656570203e2064656570203e20646565700a746865207375622d6167656e7420226465657022206973206e6573746564207061737420746865206c696d6974206f6620343a2064656570203e2064656570203e2064656570203e2064656570203e20646565700a');
INSERT INTO run_texts VALUES (24, X'6f66666c696e650a72656163680a737465702022726561636822206661696c65643a2074686520616e73776572206f66206d6f64656c732e6c75613a313220746f206c6c6d2e726571756573743a206d6f64656c732e6c75613a31333a206e6f20726f7574650a74686520616e73776572206f66206d6f64656c732e6c75613a313220746f206c6c6d2e726571756573743a206d6f64656c732e6c75613a31333a206e6f20726f7574650a');
INSERT INTO run_texts VALUES (25, X'64726177696e670a736b657463680a');
INSERT INTO run_texts VALUES (26, X'6772656574696e670a67726565740a');
INSERT INTO run_texts VALUES (27, X'726563616c6c696e670a726563616c6c0a');
INSERT INTO run_texts VALUES (28, X'686f6c64696e670a66697273743d686f73740a7365636f6e643d64620a6f6e650a676f0a74776f0a');
INSERT INTO run_texts VALUES (29, X'7175657565696e670a6f757465720a');
INSERT INTO run_texts VALUES (30, X'696e6c696e650a696e6e65720a');
INSERT INTO run_texts VALUES (31, X'696d70617469656e740a62726965660a737465702022627269656622206661696c65643a20746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e20627a64363466677670647269206861732069740a746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e20627a64363466677670647269206861732069740a');
INSERT INTO run_texts VALUES (32, X'63726f7373696e670a66697273743d610a7365636f6e643d620a6f6e650a676f0a74776f0a737461790a');
INSERT INTO run_texts VALUES (33, X'646561646c6f636b65640a66697273743d620a7365636f6e643d610a6f6e650a676f0a74776f0a73746570202274776f22206661696c65643a20646561646c6f636b3a2072756e206570346870736d7675716a7520776169747320666f7220746865206c6f636b202261222c2077686963682072756e20756e6b6d6f7037736770367a206861733b2072756e20756e6b6d6f7037736770367a20776169747320666f7220746865206c6f636b202262222c2077686963682072756e206570346870736d7675716a75206861730a646561646c6f636b3a2072756e206570346870736d7675716a7520776169747320666f7220746865206c6f636b202261222c2077686963682072756e20756e6b6d6f7037736770367a206861733b2072756e20756e6b6d6f7037736770367a20776169747320666f7220746865206c6f636b202262222c2077686963682072756e206570346870736d7675716a75206861730a');
INSERT INTO run_texts VALUES (34, X'68616c667761790a7468696e6b0a68616c667761792d66696e69736865640a68616c667761792d73697a696e670a');
INSERT INTO run_texts VALUES (35, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (36, X'73697a696e670a6e3d310a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (37, X'73697a696e670a6e3d320a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (38, X'706c616e6e696e670a706c616e6e696e672d706c616e6e65640a');
INSERT INTO run_texts VALUES (39, X'706c616e6e65640a706172740a');
INSERT INTO run_texts VALUES (40, X'65646974696e670a65646974696e672d6564697465640a');
INSERT INTO run_texts VALUES (41, X'6564697465640a7265636f756e740a7265706f72740a61646465640a636f756e740a736869700a');
INSERT INTO run_texts VALUES (42, X'7265706c616e6e696e670a7265706c616e6e696e672d67726f77696e670a');
INSERT INTO run_texts VALUES (43, X'67726f77696e670a73657475700a67726f770a636865636b0a74656c6c0a737465702022636865636b22206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (44, X'756e77696e64696e670a756e77696e64696e672d66696e69736865640a756e77696e64696e672d68616c74696e670a627265616b0a737465702022627265616b22206661696c65643a206578697420636f646520310a6368696c642072756e207370736d637a6a727073346e3a20737465702022747261666669632220636f756c64206e6f7420626520756e646f6e653a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (45, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (46, X'68616c74696e670a766f6c756d650a747261666669630a7468652072756e2077617320726f6c6c6564206261636b2062792072756e20376a7a6672736762616475753a2069747320706172656e74206973206265696e6720726f6c6c6564206261636b0a6578697420636f646520310a');
INSERT INTO run_texts VALUES (47, X'7265747279696e670a7265747279696e672d666c616b790a7374657020227265747279696e672d666c616b7922206661696c65643a206368696c642072756e207a7267706d66636667626565206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a6368696c642072756e207a7267706d66636667626565206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a');
INSERT INTO run_texts VALUES (48, X'666c616b790a666c616b790a737465702022666c616b7922206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (49, X'6578706972696e670a6578706972696e672d687572726965640a7374657020226578706972696e672d6875727269656422206661696c65643a206368696c642072756e206836676e6b346e366976666d2069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a6368696c642072756e206836676e6b346e366976666d2069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (50, X'687572726965640a68757272790a7374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a69742077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (51, X'7374726179730a7363726970743d6d697373696e672e6c75610a6c69747465720a7374726179732d6e65737465640a7374726179732d6c6f73740a7374657020227374726179732d6c6f737422206661696c65643a20697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a6368696c642072756e20627633737a336275673271352068617320636f6d706c657465642c2062757420697473206f7574707574732063616e6e6f7420626520706173736564206f6e3a207468652076616c7565206973206e6573746564207061737420746865206c696d6974206f6620323030206c6576656c730a697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a');
INSERT INTO run_texts VALUES (52, X'6e65737465640a646565700a');
INSERT INTO run_texts VALUES (53, X'7377656570696e670a73776565700a');
INSERT INTO run_texts VALUES (54, X'6f727068616e65640a6f727068616e65642d7365637265746976650a7468652072756e2077617320726f6c6c6564206261636b2062792075696420343234320a6368696c642072756e20706d336e6d707832377533713a207468652073656372657420746f6b656e206973206d697373696e673a20736574207468617420656e7669726f6e6d656e74207661726961626c650a');
INSERT INTO run_texts VALUES (55, X'7365637265746976650a7573650a');
INSERT INTO run_texts VALUES (56, X'6469736d69737365640a6469736d69737365642d73697a696e670a7468652072756e207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (57, X'73697a696e670a6469736b0a73697a650a7468652072756e207761732063616e63656c6c65643a2069747320706172656e74207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (58, X'737570657276697365640a737570657276697365642d73697a696e670a');
INSERT INTO run_texts VALUES (59, X'73697a696e670a6469736b0a73697a650a');
INSERT INTO run_texts VALUES (60, X'63616c6c696e670a63616c6c0a');
INSERT INTO run_texts VALUES (61, X'68656c70696e670a736c6f770a');
INSERT INTO run_texts VALUES (62, X'646573657274696e670a6465736572740a7468652072756e207761732063616e63656c6c65640a');
INSERT INTO run_texts VALUES (63, X'72656e74696e670a72656e740a737461790a7468652072756e207761732063616e63656c6c65640a69742077617320696e7465727275707465640a');
INSERT INTO run_texts VALUES (64, X'7072696e74696e670a726567696f6e3d6e6f7274680a7072696e740a');
INSERT INTO run_texts VALUES (65, X'6d6967726174696e670a6368696c640a');
INSERT INTO run_texts VALUES (66, X'616c746572696e670a6c6f636b0a616c7465720a7768656e0a');
INSERT INTO run_texts VALUES (67, X'736b697070696e670a666c616b790a726573740a7468652072756e2077617320726f6c6c6564206261636b20627920616e6e3a20756e77616e7465640a6578697420636f646520310a');
INSERT INTO run_texts VALUES (68, X'6465706c6f790a7061796c6f61643d66697273740a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a33373a35327a0a6465706c6f790a');
INSERT INTO run_texts VALUES (69, X'6465706c6f790a7061796c6f61643d7365636f6e640a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a33373a35327a0a');
INSERT INTO run_texts VALUES (70, X'6261636b75700a747269676765723d0a6261636b66696c6c3d747275650a6e616d653d6e696768746c790a70726576696f75733d323032332d30332d30317430323a33303a30307a0a74696d653d323032342d30332d30317430323a33303a30307a0a');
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
INSERT INTO tokens VALUES ('2701c72c70d497ac512f5798efb8a14bda4256777e2abf884b302196a7e52ed6', 'bob', 'bob', X'5b2272756e225d', X'5b226d612a225d', 1798763872518017);
INSERT INTO tokens VALUES ('54fb9255a47148458930eff5d233d47c85ea7712b32f7596259c67be3eb52244', 'ann', 'ann', X'5b2261646d696e222c22646261225d', X'6e756c6c', 1798763872531508);
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
INSERT INTO pauses VALUES ('/srv/example/shop/main.lua', 'nightly', 'uid 4242', 'new disk', 1798763872704709, NULL);
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO latest_firings VALUES ('/srv/example/shop/main.lua', 'push', 'opitf6ya2ozg');
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
INSERT INTO fired_times VALUES (X'32b54c99e7844d8690a0c794bc8081dbdbf38461d4b9abdb89a1997472051123', 1709260200, 1709260200, 1);
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server_terms VALUES ('/srv/example/shop/main.lua', 1000, '/srv/example/shop');
COMMIT;
