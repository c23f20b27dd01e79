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
INSERT INTO runs VALUES (1, 'yw4jypmbjvot', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798765437962997, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 'vccrr6o64tr3', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798765437988921, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798765437994733, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, 'm2fdq7vcvyci', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798765438006227, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798765438114524, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, 'lkydphbgubyx', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'listening', 1798765438023026, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, 'poenf7kj3aeg', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798765438042519, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'apgk3vk2il3t', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'polling', 1798765438062214, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798765441067440, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (7, 'ytw2ijbr577k', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'asking', 1798765438082193, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952365438083225, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (8, 'im56wpct7blb', 2, X'936fc3f3b5e3588d728ef3ade56056daab793086acfbad8e5de44f9b20472071', '/srv/example/dates.lua', '/srv/example', 'dating', 1798765438099460, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (9, 'qse3r4telodr', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'racing', 1798765438154352, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798765438205989, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (10, 'z7bes4gz2ft5', 2, X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', '/srv/example/spelling.lua', '/srv/example', 'spelling', 1798765438259515, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (11, '2jn753oy2id5', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798765438278529, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (12, '2ly6swottwkb', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'idle', 1798765438341578, 'completed', '', 1798765438342975, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (13, 'xpl43atsszv2', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unknown', 1798765438354641, 'failed', 'no planner has a plan for the goal "unknown" (inner: it knows no unknown); the script knows these keywords: unbound', 1798765438356506, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (14, 'incyvjtzcy2s', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'guarded', 1798765438368238, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (15, '6lmecypd7pht', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'refused', 1798765438382422, 'rejected', 'the plan was refused: not today', 1798765438383169, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (16, 'tpnd62vqqngd', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unbound', 1798765438394422, 'failed', 'the plan of planner "rule" is invalid: planners.lua:9: step "needy": nothing provides "nothing"; pass it as nothing=VALUE, or give the binding a default', 1798765438396159, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (17, 'qgrxgretiknk', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'overrun', 1798765438408209, 'rejected', 'step "late" was refused: no answer within 10ms', 1798765438420819, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (18, 'xa2hpwaklmm6', 2, X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', '/srv/example/gates.lua', '/srv/example', 'vetoes', 1798765438432495, 'completed', '', 1798765438438490, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 2, 0, '', 1, '');
INSERT INTO runs VALUES (19, '5nnay5fnumvp', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'fields', 1798765438449233, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 2, 1, '', 1, '');
INSERT INTO runs VALUES (20, 'xi7i32kkrq6m', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegating', 1798765438469195, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (21, 'ioescdvc5qa6', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegated', 1798765438486323, 'completed', '', 1798765438512374, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (22, '65qwzeuct4da', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'looking', 1798765438524749, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (23, 'z7zvf6t72h5l', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'nesting', 1798765438541820, 'failed', 'step "nest" failed: the sub-agent "deep" is nested past the limit of 4: deep > deep > deep > deep > deep', 1798765438550569, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (24, 'benj4bn7wl2r', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'offline', 1798765438564474, 'failed', 'step "reach" failed: the answer of models.lua:12 to llm.request: models.lua:13: no route', 1798765438568569, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (25, 'sotpqsvk3faz', 2, X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', '/srv/example/models.lua', '/srv/example', 'drawing', 1798765438584505, 'completed', '', 1798765438604755, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (26, '2se6qebkyap7', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'greeting', 1798765438620188, 'completed', '', 1798765438626048, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (27, 'vvnesjhht7ic', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'recalling', 1798765438627245, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (28, 'ti3v7e75n4ku', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'holding', 1798765438655566, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (29, 'pblqtt7yztbn', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'queueing', 1798765438672731, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (30, 'lfthro74oqok', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'inline', 1798765438678358, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'pblqtt7yztbn', 0, 'pblqtt7yztbn/', '/srv/example/locks.lua', 1, 4952365438678918, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (31, '3ktdymdgqm5h', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'impatient', 1798765438695356, 'failed', 'step "brief" failed: the lock "host" did not come within 10ms: run ti3v7e75n4ku has it', 1798765438708955, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (32, 'hgtwh7ncejio', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'crossing', 1798765438722044, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, 1798765438827875, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (33, 'hpmfjseqd7uv', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'deadlocked', 1798765438740476, 'failed', 'step "two" failed: deadlock: run hpmfjseqd7uv waits for the lock "a", which run hgtwh7ncejio has; run hgtwh7ncejio waits for the lock "b", which run hpmfjseqd7uv has', 1798765438785611, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (34, 'un3kt3fkigkc', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halfway', 1798765438842588, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952365438887923, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (35, 'py2j2o2a5pl7', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798765438846850, 'completed', '', 1798765438851481, 0, NULL, '', 0, 0, NULL, 0, 'un3kt3fkigkc', 0, 'un3kt3fkigkc/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (36, 'xqrkqroueq76', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798765438854048, 'completed', '', 1798765438882879, 0, NULL, '', 0, 0, NULL, 0, 'un3kt3fkigkc', 0, 'un3kt3fkigkc/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (37, '2qpooqmawebu', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798765438884395, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952365438887923, 0, 'un3kt3fkigkc', 0, 'un3kt3fkigkc/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (38, 'v36asicjy4pj', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'planning', 1798765438904232, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (39, 'nlj6ixc3o4fy', 2, X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', '/srv/example/part.lua', '/srv/example', 'planned', 1798765438907265, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'v36asicjy4pj', 0, 'v36asicjy4pj/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (40, 'frfey5sed5gr', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'editing', 1798765438949453, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (41, 'jjlzat6naa6b', 2, X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', '/srv/example/planners.lua', '/srv/example', 'edited', 1798765438952424, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'frfey5sed5gr', 0, 'frfey5sed5gr/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (42, '3kqb5ohylf4k', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'replanning', 1798765439003396, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (43, 'mf47cb7pkev5', 2, X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', '/srv/example/rounds.lua', '/srv/example', 'growing', 1798765439006510, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '3kqb5ohylf4k', 0, '3kqb5ohylf4k/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (44, 'nwnmutyp7ivo', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'unwinding', 1798765439087420, 'failed', 'step "break" failed: exit code 1', 1798765439108664, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (45, 'sitcvqfyhgen', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798765439090754, 'completed', '', 1798765439095555, 0, NULL, '', 0, 0, NULL, 0, 'nwnmutyp7ivo', 0, 'nwnmutyp7ivo/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (46, 'mlr3iaqfcxae', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halting', 1798765439097910, 'cancelled', 'the run was rolled back by run nwnmutyp7ivo: its parent is being rolled back', 1798765439108058, 1, NULL, '', 0, 0, NULL, 0, 'nwnmutyp7ivo', 0, 'nwnmutyp7ivo/', '/srv/example/family.lua', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (47, 'nzio7ex4l56w', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'retrying', 1798765439126910, 'failed', 'step "retrying-flaky" failed: child run ck2cbkmx2bze failed: step "flaky" failed: exit code 1', 1798765439144775, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (48, 'ck2cbkmx2bze', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'flaky', 1798765439130836, 'failed', 'step "flaky" failed: exit code 1', 1798765439143854, 1, NULL, '', 0, 0, NULL, 0, 'nzio7ex4l56w', 0, 'nzio7ex4l56w/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (49, 'adzhjnmdixez', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'expiring', 1798765439163934, 'failed', 'step "expiring-hurried" failed: child run ielbwlbi6hoi is rejected: step "hurry" was refused: no answer within 3s', 1798765442210230, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (50, 'ielbwlbi6hoi', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'hurried', 1798765439167652, 'rejected', 'step "hurry" was refused: no answer within 3s', 1798765442208733, 0, NULL, '', 0, 0, NULL, 0, 'adzhjnmdixez', 0, 'adzhjnmdixez/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (51, 'jxtxz46yebyg', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'strays', 1798765442231593, 'failed', 'step "strays-lost" failed: its child run cannot start: script: cannot read /srv/example/missing.lua: no such file or directory', 1798765442250191, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 1, 0, '', 1, '');
INSERT INTO runs VALUES (52, 'denac6hoa6wz', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'nested', 1798765442240055, 'completed', '', 1798765442241912, 0, NULL, '', 0, 0, NULL, 0, 'jxtxz46yebyg', 0, 'jxtxz46yebyg/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (53, 'c2uddvnrfzwp', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sweeping', 1798765442245815, 'completed', '', 1798765442249335, 0, NULL, '', 0, 0, NULL, 0, 'jxtxz46yebyg', 1, 'jxtxz46yebyg/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (54, 'q4oftck7k66k', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'orphaned', 1798765442272049, 'cancelled', 'the run was rolled back by uid 4242', 1798765442315690, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (55, 'ffr6snfsajil', 2, X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', '/srv/example/secret.lua', '/srv/example', 'secretive', 1798765442276412, 'completed', '', 1798765442278127, 0, NULL, '', 0, 0, NULL, 0, 'q4oftck7k66k', 0, 'q4oftck7k66k/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (56, 'oy2xvtcbhhq2', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'dismissed', 1798765442337704, 'cancelled', 'the run was cancelled', 1798765442457804, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (57, 'wm5x5xqmsthw', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798765442341942, 'cancelled', 'the run was cancelled: its parent was cancelled', 1798765442456969, 0, NULL, '', 0, 0, NULL, 0, 'oy2xvtcbhhq2', 0, 'oy2xvtcbhhq2/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (58, 'dxp67t6sqh5f', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'supervised', 1798765442372837, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952365442380759, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (59, 'ixesadre67rx', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798765442376960, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952365442380759, 0, 'dxp67t6sqh5f', 0, 'dxp67t6sqh5f/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (60, 'djo6j2nmeray', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'calling', 1798765442506837, 'running', '', NULL, 1, '24097-FPXA2SWMP2HA', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (61, 'ibz6amyjdaih', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'helping', 1798765442511912, 'running', '', NULL, 1, '24097-FPXA2SWMP2HA', '', 0, 0, NULL, 0, 'djo6j2nmeray', 1, 'djo6j2nmeray/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (62, 'w3wokz2jyyhg', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'deserting', 1798765442547205, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (63, 'vvfupwirqygi', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'renting', 1798765442551332, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, 'w3wokz2jyyhg', 1, 'w3wokz2jyyhg/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (64, 'xipwuup3gn64', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'printing', 1798765442635412, 'running', '', NULL, 1, '24144-PUFK7TV6I34Z', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (65, 'lxx5jrqkgabq', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'migrating', 1798765442782111, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (66, 'zcz3el5bx423', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'altering', 1798765442786421, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, 'lxx5jrqkgabq', 0, 'lxx5jrqkgabq/', '/srv/example/shop/main.lua', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (67, 'swb4mxvt5jbp', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'skipping', 1798765442830525, 'cancelled', 'the run was rolled back by ann: unwanted', 1798765442876581, 0, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'ann', 1, '');
INSERT INTO runs VALUES (68, 'e6a4my7dhev4', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798765442904315, 'waiting', '', NULL, 1, NULL, 'push', 1, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (69, 'chknlqa5u3m7', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798765443164321, 'running', '', NULL, 1, NULL, 'push', 1, 1, 1798765443164321, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (70, 'z2bcmcnqsc73', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'backup', 1798765443231790, 'running', '', NULL, 1, NULL, 'nightly', 1, 1, 1798765443231790, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
INSERT INTO firings VALUES (X'326fa3d0d35ce393a781a76450f15db280c957c9d205fc82e4b01bef0e1e8225', '', 'z2bcmcnqsc73', NULL);
INSERT INTO firings VALUES (X'3f0d2dbe690a92871cb07f139c3a087bea38562939cac947682aacae01a40f43', '0413f3d5d78450a6', 'swb4mxvt5jbp', 1798851842830525);
INSERT INTO firings VALUES (X'9ad7d5912b2e86d530100d7d19912dd1b639a001c20fbef3ebe1a8b429d1c00e', 'dae10969d480fc3a', 'lxx5jrqkgabq', 1798851842782111);
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO marks VALUES (X'88fd5ba501d28f2872e5baca0bb38e2671515b9e37f7b6efe89df3ad34e11471', 1798765442767035);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 3375174339, CAST('{"at":1798765437972872,"started":{"run":"yw4jypmbjvot","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765437973311,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798765437973628,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 3581275834, CAST('{"at":1798765437974796,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798765437974837,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 3098976515, CAST('{"at":1798765437975194,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798765437975218,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 3527489185, CAST('{"at":1798765437975520,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798765437975546,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 4148868808, CAST('{"at":1798765437976108,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"yw4jypmbjvot-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 34466571, CAST('{"at":1798765437989090,"started":{"run":"vccrr6o64tr3","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765437989533,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798765437989844,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 71199559, CAST('{"at":1798765437991472,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798765437991535,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 834241343, CAST('{"at":1798765437991924,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798765437991941,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 1233562437, CAST('{"at":1798765437992361,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798765437992377,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 1998373011, CAST('{"at":1798765437993026,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798765437993236,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798765437993300,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 2326398312, CAST('{"at":1798765437993896,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798765437993919,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 3262289120, CAST('{"at":1798765437994344,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798765437994356,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 3918466340, CAST('{"at":1798765437994733,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 560858242, CAST('{"at":1798765438006408,"started":{"run":"m2fdq7vcvyci","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438006798,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 1832835677, CAST('{"at":1798765438009641,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 1746871514, CAST('{"at":1798765438023565,"started":{"run":"lkydphbgubyx","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438024039,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 615376177, CAST('{"at":1798765438026845,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 3528683456, CAST('{"at":1798765438042894,"started":{"run":"poenf7kj3aeg","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438043644,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 1372900140, CAST('{"at":1798765438048334,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 567388612, CAST('{"at":1798765438062465,"started":{"run":"apgk3vk2il3t","rules":2,"intent":{"goal":"polling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438062996,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"ready","sh":{"script":"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false"},"poll":{"every":3000000000,"timeout":3153600000000000000},"source":"waits.lua:5","declared":true}]}}}
{"at":1798765438063359,"effect":2,"about":{"kind":"gates","step":"ready"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 3232463486, CAST('{"at":1798765438067440,"effect":3,"about":{"kind":"call","step":"ready","attempt":1},"returned":{"output":"false"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 3264197404, CAST('{"at":1798765438069399,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 820066870, CAST('{"at":1798765438082758,"started":{"run":"ytw2ijbr577k","rules":2,"intent":{"goal":"asking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438083225,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"max":9,"type":"integer"}}}},"source":"waits.lua:12","declared":true},{"id":"grow","sh":{"argv":["echo","grown to",{"\u0000from":"size.gb"}]},"depends_on":["size"],"source":"waits.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 3158556131, CAST('{"at":1798765438085652,"effect":4,"about":{"kind":"question","step":"size","attempt":1},"unanswered":{"request":"ytw2ijbr577k-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 1407189589, CAST('{"at":1798765438099694,"started":{"run":"im56wpct7blb","rules":2,"intent":{"goal":"dating","context":{"day":"2026-03-09"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438100138,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slot","await":{"ask":{"question":"When?","returns":{"at":{"type":"time"}}}},"source":"dates.lua:2","declared":true},{"id":"due","model":{"instructions":"Name a day.","tools":[],"returns":{"additionalProperties":false,"properties":{"day":{"format":"date","type":"string","x-nexus-type":"date"}},"required":["day"],"type":"object"}},"depends_on":["slot"],"source":"dates.lua:3","declared":true},{"id":"tell","sh":{"argv":["echo",{"\u0000from":"day"},{"\u0000from":"slot.at"},{"\u0000from":"due.day"}]},"depends_on":["due","slot"],"source":"dates.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 3539068466, CAST('{"at":1798765438102116,"effect":3,"about":{"kind":"question","step":"slot","attempt":1},"unanswered":{"request":"im56wpct7blb-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 4248579349, CAST('{"at":1798765438154641,"started":{"run":"qse3r4telodr","rules":2,"intent":{"goal":"racing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438155160,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"kept","await":{"signal":"order"},"source":"waits.lua:7","declared":true},{"id":"woken","await":{"signal":"packed"},"depends_on":["kept"],"source":"waits.lua:8","declared":true},{"id":"paid","await":{"signal":"paid/racing"},"depends_on":["woken"],"unless":["overdue"],"source":"waits.lua:9","declared":true},{"id":"overdue","await":{"sleep":"10s"},"depends_on":["woken"],"unless":["paid"],"source":"waits.lua:10","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 4030878045, CAST('{"at":1798765438159229,"effect":3,"about":{"kind":"signal","step":"kept","attempt":1},"signalled":{"value":{"n":17},"sent":1798765438141089}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 2394327120, CAST('{"at":1798765438160110,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 3509025545, CAST('{"at":1798765438193173,"resumed":{"by":"uid 4242","signals":[{"effect":5,"value":{"n":2},"sent":1798765438173279}]}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 283034502, CAST('{"at":1798765438194776,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672960, 544844965, CAST('{"at":1798765438260441,"started":{"run":"z7bes4gz2ft5","rules":2,"intent":{"goal":"spelling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438260853,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"find","tool":"step:find","tool_kind":"step","source":"spelling.lua:1","declared":true},{"id":"use","sh":{"argv":["echo",{"\u0000from":"find.postgres.port"}]},"depends_on":["find"],"approve":{"text":"Run this step?"},"source":"spelling.lua:2","declared":true}]}}}
{"at":1798765438261277,"effect":2,"about":{"kind":"gates","step":"find"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672961, 2324594013, CAST('{"at":1798765438263250,"effect":3,"about":{"kind":"call","step":"find","attempt":1},"secrets":["PASSWORD"],"returned":{"output":{"\u0000s:PASSWORD;":{"port":5432}}},"spelled":["8f8e7029cc1f658b:a942b37ccfaf5a81"]}
{"at":1798765438263494,"effect":4,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672962, 3752608823, CAST('{"at":1798765438264373,"effect":6,"about":{"kind":"question","step":"use"},"unanswered":{"request":"z7bes4gz2ft5-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640256, 1931084721, CAST('{"at":1798765438279390,"started":{"run":"2jn753oy2id5","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438280180,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640257, 4113468979, CAST('{"at":1798765438282088,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"2jn753oy2id5-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640258, 3867532570, CAST('{"at":1798765438302176,"about":{"kind":"question"},"resumed":{"answer":{"request":"2jn753oy2id5-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798765438302328,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640259, 2747129495, CAST('{"at":1798765438305704,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798765438305830,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640260, 1940835660, CAST('{"at":1798765438307230,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798765438307912,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640261, 4256040471, CAST('{"at":1798765438308689,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"2jn753oy2id5-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640262, 1637772968, CAST('{"at":1798765438324590,"about":{"kind":"question"},"resumed":{"answer":{"request":"2jn753oy2id5-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798765438324689,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640263, 514526289, CAST('{"at":1798765438327387,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798765438327436,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640264, 1505476021, CAST('{"at":1798765438329020,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765438329687,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640265, 3486003115, CAST('{"at":1798765438330434,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"2jn753oy2id5-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607552, 1257860701, CAST('{"at":1798765438342139,"started":{"run":"2ly6swottwkb","rules":2,"intent":{"goal":"idle","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438342975,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","risk":"low","steps":[],"done":true,"answer":"all is well","planned_by":[{"planner":"inner","approval":"auto","risk":"low"}]},"lookups":[{"tool":"stock","args":{"sku":"A"},"output":3},{"tool":"stock","args":{"sku":"gone"},"error":"planners.lua:2: no such thing","failure":"transient"},{"tool":"stock","cut":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574848, 1174227987, CAST('{"at":1798765438356068,"started":{"run":"xpl43atsszv2","rules":2,"intent":{"goal":"unknown","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438356506,"effect":1,"about":{"kind":"plan"},"planned":{"error":"no planner has a plan for the goal \"unknown\" (inner: it knows no unknown); the script knows these keywords: unbound","passed":true,"reasons":"inner: it knows no unknown"}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542144, 3307603666, CAST('{"at":1798765438369612,"started":{"run":"incyvjtzcy2s","rules":2,"intent":{"goal":"guarded","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438370047,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]},"restricted":[{"text":"Count?","deciders":{"by":["ops"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542145, 4045606225, CAST('{"at":1798765438371778,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"incyvjtzcy2s-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (64424509440, 4009401967, CAST('{"at":1798765438382698,"started":{"run":"6lmecypd7pht","rules":2,"intent":{"goal":"refused","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438383169,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","refused":true,"reason":"not today","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476736, 3382198503, CAST('{"at":1798765438395766,"started":{"run":"tpnd62vqqngd","rules":2,"intent":{"goal":"unbound","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438396159,"effect":1,"about":{"kind":"plan"},"planned":{"error":"the plan of planner \"rule\" is invalid: planners.lua:9: step \"needy\": nothing provides \"nothing\"; pass it as nothing=VALUE, or give the binding a default","mistake":true}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444032, 2517599777, CAST('{"at":1798765438409461,"started":{"run":"qgrxgretiknk","rules":2,"intent":{"goal":"overrun","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798765438409804,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{},"approve":{"text":"Now?","timeout":10000000},"source":"steps.lua:19","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444033, 918475275, CAST('{"at":1798765438420819,"effect":3,"about":{"kind":"deadline","step":"late"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411328, 47458244, CAST('{"at":1798765438434027,"started":{"run":"xa2hpwaklmm6","rules":2,"intent":{"goal":"vetoes","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438434297,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"vetoed","sh":{"script":"true"},"optional":true,"source":"gates.lua:1","declared":true},{"id":"withheld","sh":{"script":"echo private"},"optional":true,"source":"gates.lua:2","declared":true}]}}}
{"at":1798765438434656,"effect":3,"about":{"kind":"gates","step":"withheld"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411329, 2949338168, CAST('{"at":1798765438435262,"effect":2,"about":{"kind":"gates","step":"vetoed"},"screened":{"error":"vetoed by gate \"call\""}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411330, 1907877696, CAST('{"at":1798765438438490,"effect":4,"about":{"kind":"call","step":"withheld","attempt":1},"returned":{"output":"private","failure":"withheld","error":"its result was vetoed by gate \"result\""}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378624, 4091925407, CAST('{"at":1798765438449546,"started":{"run":"5nnay5fnumvp","rules":2,"intent":{"goal":"fields","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[],"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}}
{"at":1798765438449927,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"noisy","tool":"step:noisy","tool_kind":"step","retry":{"name":"patient","attempts":2,"delay":1000000,"multiplier":2,"max_delay":1000000000,"jitter":0.1},"optional":true,"source":"steps.lua:5","declared":true},{"id":"unsure","sh":{"script":"true"},"when":{"\u0000when":"when:unsure"},"optional":true,"source":"steps.lua:9","declared":true},{"id":"most","sh":{"script":"echo item $N; test $N -ne 2"},"inputs":{"N":{"\u0000from":"item"}},"each":[1,2],"keep_going":true,"max_failures":{"percent":50},"source":"steps.lua:16","declared":true},{"id":"go","await":{},"after":["noisy","unsure","most"],"approve":{"text":"Run this step?"},"source":"steps.lua:10","declared":true},{"id":"book","description":"Book it.","tool":"book","depends_on":["go"],"compensate":{"tool":"undo:tool:book","tool_kind":"tool_undo"},"compensate_failed":true,"source":"steps.lua:12","declared":true},{"id":"quiet","sh":{"script":"read -r line || true; echo \"${line:0:3}\"","cwd":".","shell":"bash","stdin":{"\u0000from":"region"}},"kill_after":5000000000,"no_log":true,"depends_on":["go"],"source":"steps.lua:13","declared":true},{"id":"some","sh":{"argv":["test",{"\u0000from":"item"},"-ne",2]},"depends_on":["go"],"each":[1,2,3],"max_failures":{"count":1},"failures":"failed","source":"steps.lua:15","declared":true}]}}}
{"at":1798765438450332,"effect":2,"about":{"kind":"gates","step":"noisy"},"screened":{}}
{"at":1798765438450343,"effect":4,"about":{"kind":"gates","step":"most","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378625, 2431345720, CAST('{"at":1798765438451806,"effect":3,"about":{"kind":"when","step":"unsure"},"tested":{"error":"steps.lua:9: no idea"}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378626, 1166506413, CAST('{"at":1798765438453922,"effect":6,"about":{"kind":"call","step":"most","item":1,"attempt":1},"returned":{"output":"item 1"}}
{"at":1798765438454049,"effect":7,"about":{"kind":"gates","step":"most","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378627, 851758180, CAST('{"at":1798765438454310,"effect":5,"about":{"kind":"call","step":"noisy","attempt":1},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378628, 541969945, CAST('{"at":1798765438455494,"effect":9,"about":{"kind":"delay","step":"noisy","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378629, 3588008791, CAST('{"at":1798765438455604,"effect":8,"about":{"kind":"call","step":"most","item":2,"attempt":1},"returned":{"failure":"transient","error":"exit code 1: item 2","tail":{"stdout":"item 2"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378630, 3380385899, CAST('{"at":1798765438457001,"effect":10,"about":{"kind":"call","step":"noisy","attempt":2},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378631, 1728114148, CAST('{"at":1798765438457894,"effect":12,"about":{"kind":"question","step":"go"},"unanswered":{"request":"5nnay5fnumvp-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345920, 3541028669, CAST('{"at":1798765438470061,"started":{"run":"xi7i32kkrq6m","rules":2,"intent":{"goal":"delegating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438470453,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345921, 72359621, CAST('{"at":1798765438472782,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798765438472954,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345922, 1892348303, CAST('{"at":1798765438473410,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345923, 36346169, CAST('{"at":1798765438474198,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798765438474272,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345924, 4005560635, CAST('{"at":1798765438474671,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798765438474717,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345925, 3595359585, CAST('{"at":1798765438475035,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345926, 324767750, CAST('{"at":1798765438475666,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"xi7i32kkrq6m-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313216, 4289671446, CAST('{"at":1798765438487566,"started":{"run":"ioescdvc5qa6","rules":2,"intent":{"goal":"delegated","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438487860,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313217, 975782685, CAST('{"at":1798765438490279,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798765438490416,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313218, 3796036609, CAST('{"at":1798765438490839,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313219, 3136757430, CAST('{"at":1798765438491576,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798765438491649,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313220, 26287285, CAST('{"at":1798765438492097,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798765438492135,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313221, 2167530393, CAST('{"at":1798765438492479,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313222, 2685734433, CAST('{"at":1798765438493184,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"ioescdvc5qa6-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313223, 3376495664, CAST('{"at":1798765438509626,"about":{"kind":"question","step":"trip","attempt":1},"resumed":{"answer":{"request":"ioescdvc5qa6-q10","approved":true,"by":"uid 4242","values":{"answer":"Savoy"}},"by":"uid 4242"}}
{"at":1798765438510023,"effect":12,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":{"answer":"Savoy"}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313224, 87509018, CAST('{"at":1798765438511166,"effect":13,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438511234,"effect":14,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":"{\"answer\":\"Savoy\"}"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313225, 3740656419, CAST('{"at":1798765438511777,"effect":15,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313226, 2734665771, CAST('{"at":1798765438512374,"effect":16,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"delegated\n\nThe plan''s results:\n- trip, completed: <data>\"{\\\"answer\\\":\\\"Savoy\\\"}\"</data>"},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280512, 324533177, CAST('{"at":1798765438525002,"started":{"run":"65qwzeuct4da","rules":2,"intent":{"goal":"looking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438525455,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"look","model":{"instructions":"Look.","tools":["draw","confirm"],"role":"execution","attachments":{"bytes":"%PDF-1.7 page","name":"page"}},"source":"models.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280513, 2268742039, CAST('{"at":1798765438528226,"effect":2,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"unknown","args":{}}]},"uses":[{"error":"unknown tool \"unknown\"; the tools are: draw, confirm, fail_step"}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280514, 50748899, CAST('{"at":1798765438528898,"effect":3,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2_1","name":"draw","args":{}}]},"uses":[{"action":{"tool":"draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438529006,"effect":4,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280515, 2662502931, CAST('{"at":1798765438529392,"effect":5,"about":{"kind":"call","step":"look","attempt":1},"returned":{"output":"Drawn.","attachments":[{"name":"chart","type":"application/pdf","data":"JVBERi0xLjcgY2hhcnQ=","sha256":"639b8536a0bc4904b2a1c22045026bac5dfda1a13e8d5245ff5e17ea8963214f"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280516, 725993654, CAST('{"at":1798765438530064,"effect":6,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3_1","name":"confirm","args":{}}]},"uses":[{"action":{"tool":"confirm","read_only":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438530090,"effect":7,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280517, 3040465527, CAST('{"at":1798765438530446,"effect":8,"about":{"kind":"call","step":"look","attempt":1},"returned":{"delegation":{"ask":{"question":"Right?","returns":{"ok":{"type":"boolean"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280518, 2695088307, CAST('{"at":1798765438531165,"effect":10,"about":{"kind":"question","step":"look","attempt":1},"unanswered":{"request":"65qwzeuct4da-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247808, 2162876743, CAST('{"at":1798765438543137,"started":{"run":"z7zvf6t72h5l","rules":2,"intent":{"goal":"nesting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438543425,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"nest","model":{"instructions":"Go deep.","tools":["deep"]},"source":"models.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247809, 2691001156, CAST('{"at":1798765438545851,"effect":2,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438545999,"effect":3,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247810, 4179871969, CAST('{"at":1798765438546429,"effect":4,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247811, 2993895280, CAST('{"at":1798765438547121,"effect":5,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438547158,"effect":6,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247812, 2442516548, CAST('{"at":1798765438547513,"effect":7,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247813, 1408405044, CAST('{"at":1798765438548066,"effect":8,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438548098,"effect":9,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247814, 583112615, CAST('{"at":1798765438548450,"effect":10,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247815, 3219362837, CAST('{"at":1798765438549025,"effect":11,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438549062,"effect":12,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247816, 1946214231, CAST('{"at":1798765438549395,"effect":13,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247817, 69216340, CAST('{"at":1798765438549891,"effect":14,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438549922,"effect":15,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247818, 3746898334, CAST('{"at":1798765438550321,"effect":16,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"failure":"permanent","error":"the sub-agent \"deep\" is nested past the limit of 4: deep > deep > deep > deep > deep","fatal":true}}
{"at":1798765438550569,"effect":17,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"nesting\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215104, 1233062909, CAST('{"at":1798765438565649,"started":{"run":"benj4bn7wl2r","rules":2,"intent":{"goal":"offline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438566012,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"reach","model":{"instructions":"Try.","tools":["draw","confirm","deep"]},"source":"models.lua:7","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215105, 357654667, CAST('{"at":1798765438568408,"effect":2,"about":{"kind":"model","step":"reach","attempt":1},"replied":{"failure":"transient","error":"the answer of models.lua:12 to llm.request: models.lua:13: no route"}}
{"at":1798765438568569,"effect":3,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"offline\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182400, 1810135010, CAST('{"at":1798765438585546,"started":{"run":"sotpqsvk3faz","rules":2,"intent":{"goal":"drawing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182401, 1830195455, CAST('{"at":1798765438599650,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sketch","model":{"instructions":"Draw.","tools":["draw","demo.draw"]},"source":"models.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182402, 1626064855, CAST('{"at":1798765438601374,"effect":2,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"demo.draw","args":{}}]},"uses":[{"action":{"tool":"demo.draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798765438601538,"effect":3,"about":{"kind":"gates","step":"sketch"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182403, 4269480211, CAST('{"at":1798765438603109,"effect":4,"about":{"kind":"call","step":"sketch","attempt":1},"returned":{"output":"[image, image/png, 6 bytes]\n[image, image/svg+xml, 6 bytes]\n[resource, file:///page.pdf, application/pdf, 8 bytes]\n[audio, audio/wav, 4 bytes]","attachments":[{"name":"demo.draw-1","type":"image/gif","data":"R0lGODlh","sha256":"610f5ae4d76e332636a17bd357fd6ce99029316a99d320280d4d77a746bf29e8"},{"name":"demo.draw-2","type":"","data":"","left_out":"want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are text/plain"},{"name":"file:///page.pdf","type":"application/pdf","data":"JVBERi0xLjc=","sha256":"86edbaa24831badfa0a8b04bb410141e2ee4182b6d0014493fe262a7a331c20b"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182404, 1112145850, CAST('{"at":1798765438604144,"effect":5,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"saw demo.draw-1:6 file:///page.pdf:8"},"output":"saw demo.draw-1:6 file:///page.pdf:8","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182405, 3351606987, CAST('{"at":1798765438604755,"effect":6,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"saw "},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149696, 555465126, CAST('{"at":1798765438621566,"started":{"run":"2se6qebkyap7","rules":2,"intent":{"goal":"greeting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438621909,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"greet","sh":{"script":"echo hello"},"source":"models.lua:8","declared":true}]}}}
{"at":1798765438622161,"effect":2,"about":{"kind":"gates","step":"greet"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149697, 2445964587, CAST('{"at":1798765438626048,"effect":3,"about":{"kind":"call","step":"greet","attempt":1},"returned":{"output":"hello"}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116992, 184993128, CAST('{"at":1798765438627256,"started":{"run":"vvnesjhht7ic","rules":2,"intent":{"goal":"recalling","context":{},"history":[{"role":"user","content":"Read this.","attachments":[{"name":"","type":"","data":"","path":"memo.pdf"}]},{"role":"assistant","content":"","tool_calls":[{"id":"c1","name":"draw","args":{},"malformed":"no JSON"}],"extra":{"signature":"s"}},{"role":"tool","content":"Error.","tool_call_id":"c1"},{"role":"user","content":"greeting"},{"role":"assistant","content":"hello","did":[{"command":"echo hello","output":"hello","status":"completed","step":"greet","tool":"sh"}]}]},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438627558,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"recall","model":{"instructions":"Recall.","tools":[]},"approve":{"text":"Run this step?"},"source":"models.lua:9","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116993, 724455974, CAST('{"at":1798765438628350,"effect":3,"about":{"kind":"question","step":"recall"},"unanswered":{"request":"vvnesjhht7ic-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084288, 2906884416, CAST('{"at":1798765438656528,"started":{"run":"ti3v7e75n4ku","rules":2,"intent":{"goal":"holding","context":{"first":"host","second":"db"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438656972,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084289, 3118244068, CAST('{"at":1798765438660749,"received":{"letters":[{"id":1,"sent":1798765438656972,"lock":{"ticket":"ti3v7e75n4ku-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084290, 2349338859, CAST('{"at":1798765438661515,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"ti3v7e75n4ku-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051584, 3959880170, CAST('{"at":1798765438673423,"started":{"run":"pblqtt7yztbn","rules":2,"intent":{"goal":"queueing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438673974,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"outer","child":{"goal":"inline"},"lock":{"name":"pool","slots":2},"source":"locks.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051585, 2722590552, CAST('{"at":1798765438677729,"received":{"letters":[{"id":2,"sent":1798765438673974,"lock":{"ticket":"pblqtt7yztbn-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051586, 2062543770, CAST('{"at":1798765438679160,"effect":3,"about":{"kind":"child","step":"outer","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051587, 3602258775, CAST('{"at":1798765438681901,"received":{"letters":[{"id":4,"sent":1798765438680360,"report":{"run":"lfthro74oqok","number":1,"standing":"waiting"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051588, 2073619564, CAST('{"at":1798765438682556,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018880, 890053673, CAST('{"at":1798765438678378,"started":{"run":"lfthro74oqok","rules":2,"intent":{"goal":"inline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"pblqtt7yztbn","step":"outer","depth":1,"within":["pblqtt7yztbn","pblqtt7yztbn-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018881, 1523193317, CAST('{"at":1798765438678834,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"inner","sh":{"script":"echo my turn"},"lock":{"name":"host","timeout":3153600000000000000},"source":"locks.lua:7","declared":true}]}}}
{"at":1798765438678918,"effect":2,"about":{"kind":"gates","step":"inner"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018882, 2497699238, CAST('{"at":1798765438680360,"received":{"letters":[{"id":3,"sent":1798765438678918,"lock":{"ticket":"lfthro74oqok-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018883, 654085549, CAST('{"at":1798765438681950,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986176, 1243451805, CAST('{"at":1798765438695581,"started":{"run":"3ktdymdgqm5h","rules":2,"intent":{"goal":"impatient","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438696123,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"brief","sh":{"script":"true"},"lock":{"name":"host","timeout":10000000},"source":"locks.lua:8","declared":true}]}}}
{"at":1798765438696582,"effect":2,"about":{"kind":"gates","step":"brief"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986177, 2841846767, CAST('{"at":1798765438700163,"received":{"letters":[{"id":5,"sent":1798765438696582,"lock":{"ticket":"3ktdymdgqm5h-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986178, 2850534675, CAST('{"at":1798765438707268,"effect":4,"about":{"kind":"wait","step":"brief"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986179, 3660809943, CAST('{"at":1798765438708758,"received":{"letters":[{"id":6,"sent":1798765438707268,"lock":{"ticket":"3ktdymdgqm5h-l3","state":"expired","holders":["ti3v7e75n4ku"]}}]}}
{"at":1798765438708955,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"impatient\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953472, 2933755949, CAST('{"at":1798765438723609,"started":{"run":"hgtwh7ncejio","rules":2,"intent":{"goal":"crossing","context":{"first":"a","second":"b"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438724108,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true},{"id":"stay","await":{},"depends_on":["two"],"approve":{"text":"Done?"},"source":"locks.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953473, 3083183219, CAST('{"at":1798765438727555,"received":{"letters":[{"id":7,"sent":1798765438724108,"lock":{"ticket":"hgtwh7ncejio-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953474, 2342549092, CAST('{"at":1798765438728560,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"hgtwh7ncejio-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953475, 505985332, CAST('{"at":1798765438762773,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"hgtwh7ncejio-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953476, 3917251127, CAST('{"at":1798765438764731,"received":{"letters":[{"id":9,"sent":1798765438762773,"lock":{"ticket":"hgtwh7ncejio-l5","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953477, 3243554352, CAST('{"at":1798765438765492,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953478, 2542792453, CAST('{"at":1798765438815735,"resumed":{"by":"uid 4242","letters":[{"id":11,"sent":1798765438785611,"lock":{"ticket":"hgtwh7ncejio-l5","state":"granted"}},{"id":12,"sent":1798765438798380,"lock":{"ticket":"hgtwh7ncejio-l2","state":"revoked","by":"uid 4242","reason":"stuck"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953479, 3869788075, CAST('{"at":1798765438816869,"effect":8,"about":{"kind":"question","step":"stay"},"unanswered":{"request":"hgtwh7ncejio-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920768, 2924294649, CAST('{"at":1798765438741910,"started":{"run":"hpmfjseqd7uv","rules":2,"intent":{"goal":"deadlocked","context":{"first":"b","second":"a"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438742359,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920769, 3703555103, CAST('{"at":1798765438746010,"received":{"letters":[{"id":8,"sent":1798765438742359,"lock":{"ticket":"hpmfjseqd7uv-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920770, 1253523069, CAST('{"at":1798765438746742,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"hpmfjseqd7uv-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920771, 1377666295, CAST('{"at":1798765438783286,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"hpmfjseqd7uv-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920772, 2621168956, CAST('{"at":1798765438785420,"received":{"letters":[{"id":10,"sent":1798765438783286,"lock":{"ticket":"hpmfjseqd7uv-l5","state":"refused","error":"deadlock: run hpmfjseqd7uv waits for the lock \"a\", which run hgtwh7ncejio has; run hgtwh7ncejio waits for the lock \"b\", which run hpmfjseqd7uv has"}}]}}
{"at":1798765438785611,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"deadlocked\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888064, 1990856414, CAST('{"at":1798765438842803,"started":{"run":"un3kt3fkigkc","rules":2,"intent":{"goal":"halfway","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438843141,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"halfway-finished","child":{"goal":"finished"},"depends_on":["think"],"source":"family.lua:4","declared":true},{"id":"halfway-sizing","child":{"goal":"sizing"},"inputs":{"n":{"\u0000from":"item"}},"depends_on":["halfway-finished"],"each":[1,2],"source":"family.lua:4","declared":true}]}}}
{"at":1798765438843511,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888065, 3091240024, CAST('{"at":1798765438845498,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888066, 1821843580, CAST('{"at":1798765438845560,"effect":3,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888067, 3171175452, CAST('{"at":1798765438847789,"effect":4,"about":{"kind":"child","step":"halfway-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888068, 2125783581, CAST('{"at":1798765438853221,"received":{"letters":[{"id":14,"sent":1798765438851481,"report":{"run":"py2j2o2a5pl7","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"py2j2o2a5pl7"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888069, 627283078, CAST('{"at":1798765438854761,"effect":6,"about":{"kind":"child","step":"halfway-sizing","item":1,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888070, 2885084541, CAST('{"at":1798765438857292,"received":{"letters":[{"id":15,"sent":1798765438856604,"report":{"run":"xqrkqroueq76","number":1,"standing":"stuck","opened":[{"id":"xqrkqroueq76-q4","run":"xqrkqroueq76","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952365438856115,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T01:03:58.856Z","id":"xqrkqroueq76-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888071, 3197912669, CAST('{"at":1798765438858427,"effect":10,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"xqrkqroueq76-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888072, 2140120166, CAST('{"at":1798765438879574,"about":{"kind":"question","step":"size","item":1},"resumed":{"answer":{"request":"xqrkqroueq76-q4","approved":true,"by":"uid 4242","values":{"gb":1}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888073, 3176194546, CAST('{"at":1798765438883644,"received":{"letters":[{"id":17,"sent":1798765438882879,"report":{"run":"xqrkqroueq76","number":2,"heard":1,"standing":"ended","closed":["xqrkqroueq76-q4"],"status":"completed","output":{"answer":"[{\"gb\":1}]","outputs":{"disk":"","size":[{"gb":1}]},"run":"xqrkqroueq76"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888074, 2083094201, CAST('{"at":1798765438885526,"effect":11,"about":{"kind":"child","step":"halfway-sizing","item":2,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888075, 23178799, CAST('{"at":1798765438889140,"received":{"letters":[{"id":18,"sent":1798765438888550,"report":{"run":"2qpooqmawebu","number":1,"standing":"stuck","opened":[{"id":"2qpooqmawebu-q4","run":"2qpooqmawebu","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952365438887923,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T01:03:58.887Z","id":"2qpooqmawebu-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888076, 1961376081, CAST('{"at":1798765438889582,"effect":15,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"2qpooqmawebu-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855360, 2554608516, CAST('{"at":1798765438846877,"started":{"run":"py2j2o2a5pl7","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"un3kt3fkigkc","step":"halfway-finished","depth":1,"within":["un3kt3fkigkc","un3kt3fkigkc-2"],"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855361, 2874991534, CAST('{"at":1798765438847394,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798765438847546,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798765438847574,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798765438847590,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855362, 4155470401, CAST('{"at":1798765438848689,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798765438848716,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855363, 1212122790, CAST('{"at":1798765438850846,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
{"at":1798765438850870,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855364, 2632881020, CAST('{"at":1798765438851481,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822656, 2703700159, CAST('{"at":1798765438854060,"started":{"run":"xqrkqroueq76","rules":2,"intent":{"goal":"sizing","context":{"n":1}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"un3kt3fkigkc","step":"halfway-sizing","item":1,"depth":1,"within":["un3kt3fkigkc","un3kt3fkigkc-3i1"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822657, 3139380607, CAST('{"at":1798765438854461,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798765438854627,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822658, 3446480874, CAST('{"at":1798765438856115,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822659, 2256216474, CAST('{"at":1798765438856604,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"xqrkqroueq76-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822660, 2636193769, CAST('{"at":1798765438882879,"resumed":{"unattended":true,"letters":[{"id":16,"sent":1798765438879574,"order":{"number":1,"answer":{"request":"xqrkqroueq76-q4","approved":true,"by":"uid 4242","values":{"gb":1}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789952, 1326088935, CAST('{"at":1798765438884409,"started":{"run":"2qpooqmawebu","rules":2,"intent":{"goal":"sizing","context":{"n":2}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"un3kt3fkigkc","step":"halfway-sizing","item":2,"depth":1,"within":["un3kt3fkigkc","un3kt3fkigkc-3i2"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789953, 3043619197, CAST('{"at":1798765438884723,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798765438884905,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789954, 988669384, CAST('{"at":1798765438887923,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789955, 991667859, CAST('{"at":1798765438888550,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"2qpooqmawebu-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757248, 3029165033, CAST('{"at":1798765438904461,"started":{"run":"v36asicjy4pj","rules":2,"intent":{"goal":"planning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438904771,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"planning-planned","child":{"goal":"planned","script":"part.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757249, 3440875983, CAST('{"at":1798765438907894,"effect":2,"about":{"kind":"child","step":"planning-planned","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757250, 1098537303, CAST('{"at":1798765438910125,"received":{"letters":[{"id":19,"sent":1798765438908713,"report":{"run":"nlj6ixc3o4fy","number":1,"standing":"stuck","opened":[{"id":"nlj6ixc3o4fy-q2","run":"nlj6ixc3o4fy","kind":"plan","text":"Run this plan?","plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757251, 2378244907, CAST('{"at":1798765438910770,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"nlj6ixc3o4fy-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757252, 3360042307, CAST('{"at":1798765438933441,"resumed":{"unattended":true,"letters":[{"id":20,"sent":1798765438925744,"report":{"run":"nlj6ixc3o4fy","number":2,"standing":"working","closed":["nlj6ixc3o4fy-q2"]}},{"id":21,"sent":1798765438927166,"report":{"run":"nlj6ixc3o4fy","number":3,"standing":"stuck","opened":[{"id":"nlj6ixc3o4fy-q5","run":"nlj6ixc3o4fy","kind":"tool","text":"Sure?","step":"part","fields":{"args":{},"command":"echo done","origin":"step","read_only":false,"step":"part","tool":"sh"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757253, 1621070659, CAST('{"at":1798765438934861,"effect":7,"about":{"kind":"question","step":"part"},"unanswered":{"request":"nlj6ixc3o4fy-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724544, 1500357989, CAST('{"at":1798765438907307,"started":{"run":"nlj6ixc3o4fy","rules":2,"intent":{"goal":"planned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"v36asicjy4pj","step":"planning-planned","depth":1,"within":["v36asicjy4pj","v36asicjy4pj-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724545, 526048851, CAST('{"at":1798765438907636,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724546, 4054814156, CAST('{"at":1798765438908713,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"nlj6ixc3o4fy-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724547, 3777169828, CAST('{"at":1798765438925744,"about":{"kind":"question"},"resumed":{"answer":{"request":"nlj6ixc3o4fy-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798765438926010,"effect":4,"about":{"kind":"gates","step":"part"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724548, 3151481291, CAST('{"at":1798765438927166,"effect":6,"about":{"kind":"question","step":"part"},"unanswered":{"request":"nlj6ixc3o4fy-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691840, 668066237, CAST('{"at":1798765438949665,"started":{"run":"frfey5sed5gr","rules":2,"intent":{"goal":"editing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765438949999,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"editing-edited","child":{"goal":"edited","script":"planners.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691841, 3662343988, CAST('{"at":1798765438953050,"effect":2,"about":{"kind":"child","step":"editing-edited","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691842, 1106225750, CAST('{"at":1798765438955778,"received":{"letters":[{"id":22,"sent":1798765438954109,"report":{"run":"jjlzat6naa6b","number":1,"standing":"stuck","opened":[{"id":"jjlzat6naa6b-q2","run":"jjlzat6naa6b","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691843, 3572819392, CAST('{"at":1798765438956580,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"jjlzat6naa6b-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691844, 3284548527, CAST('{"at":1798765438976152,"about":{"kind":"question"},"resumed":{"answer":{"request":"jjlzat6naa6b-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691845, 3216342918, CAST('{"at":1798765438979854,"received":{"letters":[{"id":24,"sent":1798765438979069,"report":{"run":"jjlzat6naa6b","number":2,"heard":1,"standing":"working","closed":["jjlzat6naa6b-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691846, 3640531748, CAST('{"at":1798765438987145,"received":{"letters":[{"id":25,"sent":1798765438986308,"report":{"run":"jjlzat6naa6b","number":3,"heard":1,"standing":"stuck","opened":[{"id":"jjlzat6naa6b-q11","run":"jjlzat6naa6b","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}],"round":2,"changes":{"added":"kept","count":"new","recount":"new","report":"kept_if_same","ship":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691847, 3746638276, CAST('{"at":1798765438987691,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"jjlzat6naa6b-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659136, 3626628257, CAST('{"at":1798765438952465,"started":{"run":"jjlzat6naa6b","rules":2,"intent":{"goal":"edited","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"frfey5sed5gr","step":"editing-edited","depth":1,"within":["frfey5sed5gr","frfey5sed5gr-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659137, 1547952592, CAST('{"at":1798765438952958,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659138, 3324149159, CAST('{"at":1798765438954109,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"jjlzat6naa6b-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659139, 176954165, CAST('{"at":1798765438979069,"resumed":{"unattended":true,"letters":[{"id":23,"sent":1798765438976152,"order":{"number":1,"answer":{"request":"jjlzat6naa6b-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798765438979168,"effect":4,"about":{"kind":"gates","step":"recount"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659140, 667237684, CAST('{"at":1798765438981740,"effect":5,"about":{"kind":"call","step":"recount","attempt":1},"returned":{"output":"recounted"}}
{"at":1798765438981823,"effect":6,"about":{"kind":"gates","step":"report"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659141, 3043300072, CAST('{"at":1798765438983101,"effect":7,"about":{"kind":"call","step":"report","attempt":1},"returned":{"output":"reported recounted"}}
{"at":1798765438983143,"effect":8,"about":{"kind":"gates","step":"added"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659142, 2801804076, CAST('{"at":1798765438984478,"effect":9,"about":{"kind":"call","step":"added","attempt":1},"returned":{"output":"added"}}
{"at":1798765438985021,"effect":10,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659143, 3903819851, CAST('{"at":1798765438986308,"effect":12,"about":{"kind":"question"},"unanswered":{"request":"jjlzat6naa6b-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626432, 1244170056, CAST('{"at":1798765439003609,"started":{"run":"3kqb5ohylf4k","rules":2,"intent":{"goal":"replanning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765439004059,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"replanning-growing","child":{"goal":"growing","script":"rounds.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626433, 1423785134, CAST('{"at":1798765439007181,"effect":2,"about":{"kind":"child","step":"replanning-growing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626434, 24466034, CAST('{"at":1798765439009873,"received":{"letters":[{"id":26,"sent":1798765439008218,"report":{"run":"mf47cb7pkev5","number":1,"standing":"stuck","opened":[{"id":"mf47cb7pkev5-q2","run":"mf47cb7pkev5","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626435, 1442581832, CAST('{"at":1798765439010496,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"mf47cb7pkev5-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626436, 3079371110, CAST('{"at":1798765439030088,"about":{"kind":"question"},"resumed":{"answer":{"request":"mf47cb7pkev5-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626437, 2576458817, CAST('{"at":1798765439033745,"received":{"letters":[{"id":28,"sent":1798765439032948,"report":{"run":"mf47cb7pkev5","number":2,"heard":1,"standing":"working","closed":["mf47cb7pkev5-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626438, 885459607, CAST('{"at":1798765439039595,"received":{"letters":[{"id":29,"sent":1798765439038862,"report":{"run":"mf47cb7pkev5","number":3,"heard":1,"standing":"stuck","opened":[{"id":"mf47cb7pkev5-q9","run":"mf47cb7pkev5","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"changes":{"check":"new","grow":"new","setup":"kept","tell":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626439, 2381700241, CAST('{"at":1798765439040061,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"mf47cb7pkev5-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626440, 2163331546, CAST('{"at":1798765439059826,"about":{"kind":"question"},"resumed":{"answer":{"request":"mf47cb7pkev5-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626441, 1923582679, CAST('{"at":1798765439063631,"received":{"letters":[{"id":31,"sent":1798765439062772,"report":{"run":"mf47cb7pkev5","number":4,"heard":2,"standing":"working","closed":["mf47cb7pkev5-q9"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626442, 1861152235, CAST('{"at":1798765439071471,"received":{"letters":[{"id":32,"sent":1798765439070584,"report":{"run":"mf47cb7pkev5","number":5,"heard":2,"standing":"stuck","opened":[{"id":"mf47cb7pkev5-q16","run":"mf47cb7pkev5","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"replan":1,"changes":{"grow":"new","setup":"kept"},"dropped":["check","tell"]},"fields":{"layer":"planner","replans":1,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626443, 2345137809, CAST('{"at":1798765439072047,"effect":9,"about":{"kind":"question"},"unanswered":{"request":"mf47cb7pkev5-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593728, 1789388695, CAST('{"at":1798765439006555,"started":{"run":"mf47cb7pkev5","rules":2,"intent":{"goal":"growing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"3kqb5ohylf4k","step":"replanning-growing","depth":1,"within":["3kqb5ohylf4k","3kqb5ohylf4k-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593729, 1418793743, CAST('{"at":1798765439007262,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593730, 3979037616, CAST('{"at":1798765439008218,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"mf47cb7pkev5-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593731, 1140344237, CAST('{"at":1798765439032948,"resumed":{"unattended":true,"letters":[{"id":27,"sent":1798765439030088,"order":{"number":1,"answer":{"request":"mf47cb7pkev5-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798765439033023,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593732, 12698509, CAST('{"at":1798765439035592,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798765439035713,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593733, 3516461395, CAST('{"at":1798765439036996,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798765439037751,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593734, 97528233, CAST('{"at":1798765439038862,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"mf47cb7pkev5-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593735, 3004118871, CAST('{"at":1798765439062772,"resumed":{"unattended":true,"letters":[{"id":30,"sent":1798765439059826,"order":{"number":2,"answer":{"request":"mf47cb7pkev5-q9","approved":true,"by":"uid 4242"}}}]}}
{"at":1798765439062858,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593736, 2457559430, CAST('{"at":1798765439066180,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798765439066226,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593737, 4047928456, CAST('{"at":1798765439068270,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765439069087,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593738, 1436121683, CAST('{"at":1798765439070584,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"mf47cb7pkev5-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561024, 2894716291, CAST('{"at":1798765439087677,"started":{"run":"nwnmutyp7ivo","rules":2,"intent":{"goal":"unwinding","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765439088197,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"unwinding-finished","child":{"goal":"finished"},"source":"family.lua:4","declared":true},{"id":"unwinding-halting","child":{"goal":"halting"},"depends_on":["unwinding-finished"],"source":"family.lua:4","declared":true},{"id":"break","sh":{"script":"false"},"depends_on":["unwinding-halting"],"source":"family.lua:37","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561025, 1345644002, CAST('{"at":1798765439091340,"effect":2,"about":{"kind":"child","step":"unwinding-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561026, 895502671, CAST('{"at":1798765439096790,"received":{"letters":[{"id":33,"sent":1798765439095555,"report":{"run":"sitcvqfyhgen","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"sitcvqfyhgen"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561027, 3650138058, CAST('{"at":1798765439098421,"effect":4,"about":{"kind":"child","step":"unwinding-halting","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561028, 3813102364, CAST('{"at":1798765439101655,"received":{"letters":[{"id":34,"sent":1798765439101030,"report":{"run":"mlr3iaqfcxae","number":1,"standing":"ended","status":"completed","output":{"answer":"","outputs":{"traffic":"","volume":""},"run":"mlr3iaqfcxae"},"undoable":true}}]}}
{"at":1798765439101772,"effect":6,"about":{"kind":"gates","step":"break"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561029, 2897083511, CAST('{"at":1798765439103151,"effect":7,"about":{"kind":"call","step":"break","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765439103289,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"unwinding\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561030, 1630283298, CAST('{"at":1798765439108664,"received":{"letters":[{"id":36,"sent":1798765439108058,"report":{"run":"mlr3iaqfcxae","number":2,"heard":1,"standing":"ended","status":"cancelled","error":"the run was rolled back by run nwnmutyp7ivo: its parent is being rolled back","resumable":true,"undoable":true,"undo_failed":true,"undo_halted":true,"undo_error":"step \"traffic\" could not be undone: exit code 1"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528320, 436813653, CAST('{"at":1798765439090764,"started":{"run":"sitcvqfyhgen","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nwnmutyp7ivo","step":"unwinding-finished","depth":1,"within":["nwnmutyp7ivo","nwnmutyp7ivo-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528321, 2014114528, CAST('{"at":1798765439091074,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798765439091242,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798765439091267,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798765439091287,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528322, 1795915366, CAST('{"at":1798765439092248,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798765439092294,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528323, 3868475615, CAST('{"at":1798765439094185,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528324, 3497858994, CAST('{"at":1798765439094984,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528325, 2580297093, CAST('{"at":1798765439095555,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495616, 2395330585, CAST('{"at":1798765439097930,"started":{"run":"mlr3iaqfcxae","rules":2,"intent":{"goal":"halting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nwnmutyp7ivo","step":"unwinding-halting","depth":1,"within":["nwnmutyp7ivo","nwnmutyp7ivo-2"],"usage":{"calls":2,"input_tokens":10,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495617, 1190462490, CAST('{"at":1798765439098128,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"volume","sh":{"script":"true"},"compensate":{"sh":{"script":"echo delete${N:-} >> log"}},"source":"family.lua:14","declared":true},{"id":"traffic","sh":{"script":"true"},"depends_on":["volume"],"compensate":{"sh":{"script":"test -e stored; echo drain${N:-} >> log"},"halt":true},"source":"family.lua:15","declared":true}]}}}
{"at":1798765439098262,"effect":2,"about":{"kind":"gates","step":"volume"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495618, 1053146178, CAST('{"at":1798765439099713,"effect":3,"about":{"kind":"call","step":"volume","attempt":1},"returned":{"output":""}}
{"at":1798765439099801,"effect":4,"about":{"kind":"gates","step":"traffic"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495619, 654932486, CAST('{"at":1798765439101030,"effect":5,"about":{"kind":"call","step":"traffic","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495620, 3032496008, CAST('{"at":1798765439106022,"resumed":{"unattended":true,"letters":[{"id":35,"sent":1798765439103289,"order":{"number":1,"confirm":true,"undo":{"by":"run nwnmutyp7ivo","reason":"its parent is being rolled back"}}}]}}
{"at":1798765439106248,"effect":6,"about":{"kind":"gates","step":"traffic","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495621, 2425032711, CAST('{"at":1798765439108058,"effect":7,"about":{"kind":"call","step":"traffic","attempt":1,"undoing":true},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462912, 3760704296, CAST('{"at":1798765439127278,"started":{"run":"nzio7ex4l56w","rules":2,"intent":{"goal":"retrying","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765439127682,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"retrying-flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"child":{"goal":"flaky"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462913, 2983442769, CAST('{"at":1798765439131489,"effect":2,"about":{"kind":"child","step":"retrying-flaky","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462914, 2369448572, CAST('{"at":1798765439136879,"received":{"letters":[{"id":37,"sent":1798765439135070,"report":{"run":"ck2cbkmx2bze","number":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462915, 1711633422, CAST('{"at":1798765439138364,"effect":4,"about":{"kind":"delay","step":"retrying-flaky","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462916, 592337726, CAST('{"at":1798765439144581,"received":{"letters":[{"id":39,"sent":1798765439143854,"report":{"run":"ck2cbkmx2bze","number":2,"heard":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
{"at":1798765439144775,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"retrying\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430208, 1509712704, CAST('{"at":1798765439130850,"started":{"run":"ck2cbkmx2bze","rules":2,"intent":{"goal":"flaky","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"nzio7ex4l56w","step":"retrying-flaky","depth":1,"within":["nzio7ex4l56w","nzio7ex4l56w-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430209, 3581609996, CAST('{"at":1798765439131164,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"test -e stored; echo mended"},"source":"family.lua:16","declared":true}]}}}
{"at":1798765439131327,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430210, 1954799185, CAST('{"at":1798765439134772,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765439135070,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430211, 1997298336, CAST('{"at":1798765439141332,"resumed":{"unattended":true,"letters":[{"id":38,"sent":1798765439138364,"order":{"number":1,"confirm":true,"retry":true}}]}}
{"at":1798765439141661,"effect":5,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430212, 3033467095, CAST('{"at":1798765439143548,"effect":6,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765439143854,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397504, 1168469877, CAST('{"at":1798765439164392,"started":{"run":"adzhjnmdixez","rules":2,"intent":{"goal":"expiring","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765439164880,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"expiring-hurried","child":{"goal":"hurried"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397505, 2497971627, CAST('{"at":1798765439168375,"effect":2,"about":{"kind":"child","step":"expiring-hurried","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397506, 739959290, CAST('{"at":1798765439171013,"received":{"letters":[{"id":40,"sent":1798765439169275,"report":{"run":"ielbwlbi6hoi","number":1,"standing":"stuck","opened":[{"id":"ielbwlbi6hoi-q2","run":"ielbwlbi6hoi","kind":"tool","text":"Now?","step":"hurry","expires":1798765442168039,"timeout":3000000000,"fields":{"args":{},"origin":"step","read_only":false,"step":"hurry","tool":"approve"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397507, 1488236046, CAST('{"at":1798765439172163,"effect":6,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"ielbwlbi6hoi-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397508, 2736935281, CAST('{"at":1798765442204064,"resumed":{"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397509, 683343749, CAST('{"at":1798765442209843,"received":{"letters":[{"id":42,"sent":1798765442208733,"report":{"run":"ielbwlbi6hoi","number":2,"heard":1,"standing":"ended","closed":["ielbwlbi6hoi-q2"],"status":"rejected","error":"step \"hurry\" was refused: no answer within 3s"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397510, 2214863611, CAST('{"at":1798765442210230,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"expiring\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364800, 1499106515, CAST('{"at":1798765439167675,"started":{"run":"ielbwlbi6hoi","rules":2,"intent":{"goal":"hurried","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"adzhjnmdixez","step":"expiring-hurried","depth":1,"within":["adzhjnmdixez","adzhjnmdixez-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364801, 3688109059, CAST('{"at":1798765439168039,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"hurry","await":{},"approve":{"text":"Now?","timeout":3000000000},"source":"family.lua:17","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364802, 2876418128, CAST('{"at":1798765439169275,"effect":4,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"ielbwlbi6hoi-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364803, 178468972, CAST('{"at":1798765442208733,"resumed":{"unattended":true,"letters":[{"id":41,"sent":1798765442204064,"order":{"number":1,"expire":"ielbwlbi6hoi-q2"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332096, 1029178195, CAST('{"at":1798765442231903,"started":{"run":"jxtxz46yebyg","rules":2,"intent":{"goal":"strays","context":{"script":"missing.lua"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765442232553,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"litter","sh":{"script":"true"},"compensate":{"tool":"undo:litter","tool_kind":"step_undo"},"source":"family.lua:40","declared":true},{"id":"strays-nested","child":{"goal":"nested"},"depends_on":["litter"],"optional":true,"source":"family.lua:4","declared":true},{"id":"strays-lost","child":{"goal":"lost","script":{"\u0000from":"script"},"dir":"/srv/example"},"after":["strays-nested"],"source":"family.lua:4","declared":true}]}}}
{"at":1798765442233090,"effect":2,"about":{"kind":"gates","step":"litter"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332097, 976285136, CAST('{"at":1798765442238342,"effect":3,"about":{"kind":"call","step":"litter","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332098, 3614122025, CAST('{"at":1798765442240909,"effect":4,"about":{"kind":"child","step":"strays-nested","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332099, 2642120205, CAST('{"at":1798765442243499,"received":{"letters":[{"id":43,"sent":1798765442241912,"report":{"run":"denac6hoa6wz","number":1,"standing":"ended","status":"completed","withheld":"its outputs cannot be passed on: the value is nested past the limit of 200 levels","irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332100, 1027511202, CAST('{"at":1798765442244743,"effect":6,"about":{"kind":"child","step":"strays-lost","attempt":1},"spawned":{"error":"script: cannot read /srv/example/missing.lua: no such file or directory"}}
{"at":1798765442244925,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"strays\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
{"at":1798765442245003,"effect":9,"about":{"kind":"gates","step":"litter","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332101, 633321378, CAST('{"at":1798765442245414,"adopted":{"run":"c2uddvnrfzwp","step":"litter","series":10,"awaited":true,"undoing":true}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332102, 3089647398, CAST('{"at":1798765442250191,"effect":10,"about":{"kind":"call","step":"litter","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299392, 149736397, CAST('{"at":1798765442240095,"started":{"run":"denac6hoa6wz","rules":2,"intent":{"goal":"nested","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"jxtxz46yebyg","step":"strays-nested","depth":1,"within":["jxtxz46yebyg","jxtxz46yebyg-2"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299393, 3680031773, CAST('{"at":1798765442240548,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deep","tool":"step:deep","tool_kind":"step","source":"family.lua:18","declared":true}]}}}
{"at":1798765442240682,"effect":2,"about":{"kind":"gates","step":"deep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299394, 436575368, CAST('{"at":1798765442241912,"effect":3,"about":{"kind":"call","step":"deep","attempt":1},"returned":{"output":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266688, 2276816632, CAST('{"at":1798765442245832,"started":{"run":"c2uddvnrfzwp","rules":2,"intent":{"goal":"sweeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"jxtxz46yebyg","step":"litter","depth":1,"within":["jxtxz46yebyg"],"called":true}}}
{"at":1798765442246105,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sweep","sh":{"script":"true"},"source":"family.lua:27","declared":true}]}}}
{"at":1798765442246318,"effect":2,"about":{"kind":"gates","step":"sweep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266689, 2556732986, CAST('{"at":1798765442249335,"effect":3,"about":{"kind":"call","step":"sweep","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233984, 3718728579, CAST('{"at":1798765442272375,"started":{"run":"q4oftck7k66k","rules":2,"intent":{"goal":"orphaned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765442272933,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"orphaned-secretive","child":{"goal":"secretive","script":"secret.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233985, 803438960, CAST('{"at":1798765442277292,"effect":2,"about":{"kind":"child","step":"orphaned-secretive","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233986, 1110727407, CAST('{"at":1798765442280184,"received":{"letters":[{"id":44,"sent":1798765442278127,"report":{"run":"ffr6snfsajil","number":1,"standing":"ended","status":"completed","output":{"answer":"16","outputs":{"use":16},"run":"ffr6snfsajil"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233987, 1615037645, CAST('{"at":1798765442311105,"resumed":{"by":"uid 4242","rollback":{"by":"uid 4242"}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233988, 2266294670, CAST('{"at":1798765442315690,"received":{"letters":[{"id":46,"sent":1798765442315020,"report":{"run":"ffr6snfsajil","heard":1,"standing":"ended","status":"failed","error":"the secret TOKEN is missing: set that environment variable","gone":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201280, 2113200183, CAST('{"at":1798765442276491,"started":{"run":"ffr6snfsajil","rules":2,"intent":{"goal":"secretive","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"q4oftck7k66k","step":"orphaned-secretive","depth":1,"within":["q4oftck7k66k","q4oftck7k66k-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201281, 4181106068, CAST('{"at":1798765442276834,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"use","tool":"step:use","tool_kind":"step","compensate":{"sh":{"script":"echo forget >> log"}},"source":"secret.lua:1","declared":true}]}}}
{"at":1798765442277058,"effect":2,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201282, 3337481719, CAST('{"at":1798765442278127,"effect":3,"about":{"kind":"call","step":"use","attempt":1},"secrets":["TOKEN"],"returned":{"output":16}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168576, 1495304674, CAST('{"at":1798765442337993,"started":{"run":"oy2xvtcbhhq2","rules":2,"intent":{"goal":"dismissed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765442338572,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"dismissed-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168577, 3667409094, CAST('{"at":1798765442342599,"effect":2,"about":{"kind":"child","step":"dismissed-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168578, 350329703, CAST('{"at":1798765442348535,"received":{"letters":[{"id":47,"sent":1798765442347156,"report":{"run":"wm5x5xqmsthw","number":1,"standing":"stuck","opened":[{"id":"wm5x5xqmsthw-q4","run":"wm5x5xqmsthw","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952365442346067,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T01:04:02.346Z","id":"wm5x5xqmsthw-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168579, 179247842, CAST('{"at":1798765442349526,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"wm5x5xqmsthw-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168580, 3826450246, CAST('{"at":1798765442449183,"resumed":{"cancel":{"by":"nexus mcp","people_only":true},"by":"nexus mcp"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168581, 3171546511, CAST('{"at":1798765442451195,"effect":7,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"wm5x5xqmsthw-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168582, 3234477655, CAST('{"at":1798765442453544,"received":{"letters":[{"id":50,"sent":1798765442452620,"report":{"run":"wm5x5xqmsthw","number":2,"heard":1,"standing":"working","closed":["wm5x5xqmsthw-q4"]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168583, 3321949145, CAST('{"at":1798765442457804,"received":{"letters":[{"id":51,"sent":1798765442456969,"report":{"run":"wm5x5xqmsthw","number":3,"heard":1,"standing":"ended","status":"cancelled","error":"the run was cancelled: its parent was cancelled"},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135872, 1449413742, CAST('{"at":1798765442341968,"started":{"run":"wm5x5xqmsthw","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"oy2xvtcbhhq2","step":"dismissed-sizing","depth":1,"within":["oy2xvtcbhhq2","oy2xvtcbhhq2-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135873, 2952873629, CAST('{"at":1798765442342361,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798765442342744,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135874, 1389298636, CAST('{"at":1798765442346067,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135875, 2861451094, CAST('{"at":1798765442347156,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"wm5x5xqmsthw-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135876, 479785723, CAST('{"at":1798765442452620,"resumed":{"unattended":true,"letters":[{"id":49,"sent":1798765442449183,"order":{"number":1,"cancel":{"reason":"its parent was cancelled"}},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135877, 276930076, CAST('{"at":1798765442454211,"effect":7,"about":{"kind":"gates","step":"disk","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135878, 2637119347, CAST('{"at":1798765442456969,"effect":8,"about":{"kind":"call","step":"disk","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103168, 3872611925, CAST('{"at":1798765442373153,"started":{"run":"dxp67t6sqh5f","rules":2,"intent":{"goal":"supervised","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"people_only":true}}
{"at":1798765442373815,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"supervised-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103169, 1863588723, CAST('{"at":1798765442377591,"effect":2,"about":{"kind":"child","step":"supervised-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103170, 3175152955, CAST('{"at":1798765442383317,"received":{"letters":[{"id":48,"sent":1798765442381657,"report":{"run":"ixesadre67rx","number":1,"standing":"stuck","opened":[{"id":"ixesadre67rx-q4","run":"ixesadre67rx","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952365442380759,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T01:04:02.380Z","id":"ixesadre67rx-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103171, 223162647, CAST('{"at":1798765442383943,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"ixesadre67rx-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070464, 1093626329, CAST('{"at":1798765442376978,"started":{"run":"ixesadre67rx","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"dxp67t6sqh5f","step":"supervised-sizing","depth":1,"within":["dxp67t6sqh5f","dxp67t6sqh5f-1"]},"people_only":true}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070465, 953964968, CAST('{"at":1798765442377362,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070466, 2421287639, CAST('{"at":1798765442377695,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070467, 2342859058, CAST('{"at":1798765442380759,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070468, 3806836706, CAST('{"at":1798765442381657,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"ixesadre67rx-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037760, 550571916, CAST('{"at":1798765442507179,"started":{"run":"djo6j2nmeray","rules":2,"intent":{"goal":"calling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765442507807,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"call","tool":"step:call","tool_kind":"step","idempotent":true,"source":"family.lua:47","declared":true}]}}}
{"at":1798765442508404,"effect":2,"about":{"kind":"gates","step":"call"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037761, 3711474777, CAST('{"at":1798765442510595,"adopted":{"run":"ibz6amyjdaih","step":"call","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005056, 3316382428, CAST('{"at":1798765442511947,"started":{"run":"ibz6amyjdaih","rules":2,"intent":{"goal":"helping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"djo6j2nmeray","step":"call","depth":1,"within":["djo6j2nmeray"],"called":true}}}
{"at":1798765442512341,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slow","sh":{"script":"test -e stored || { touch called; exec sleep 600; }; echo help${N:-} >> log"},"idempotent":true,"source":"family.lua:23","declared":true}]}}}
{"at":1798765442512600,"effect":2,"about":{"kind":"gates","step":"slow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972352, 373318840, CAST('{"at":1798765442547527,"started":{"run":"w3wokz2jyyhg","rules":2,"intent":{"goal":"deserting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798765442548015,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"desert","tool":"step:desert","tool_kind":"step","source":"family.lua:48","declared":true}]}}}
{"at":1798765442548517,"effect":2,"about":{"kind":"gates","step":"desert"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972353, 402066606, CAST('{"at":1798765442550103,"adopted":{"run":"vvfupwirqygi","step":"desert","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972354, 1867603386, CAST('{"at":1798765442608097,"resumed":{"cancel":{"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972355, 2846181414, CAST('{"at":1798765442614237,"received":{"letters":[{"id":54,"sent":1798765442613090,"report":{"run":"vvfupwirqygi","number":1,"heard":2,"standing":"stuck","opened":[{"id":"vvfupwirqygi-q8","run":"vvfupwirqygi","kind":"tool","text":"Return it?","step":"rent","fields":{"args":{},"command":"echo return${N:-} >> log","origin":"compensation","read_only":false,"step":"rent","tool":"sh","undoing":true},"announced":true}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972356, 730467738, CAST('{"at":1798765442615609,"effect":7,"about":{"kind":"question","step":"rent"},"unanswered":{"request":"vvfupwirqygi-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939648, 605506172, CAST('{"at":1798765442551360,"started":{"run":"vvfupwirqygi","rules":2,"intent":{"goal":"renting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"w3wokz2jyyhg","step":"desert","depth":1,"within":["w3wokz2jyyhg"],"called":true}}}
{"at":1798765442551666,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"rent","sh":{"script":"true"},"compensate":{"sh":{"script":"echo return${N:-} >> log"}},"source":"family.lua:24","declared":true},{"id":"stay","sh":{"script":"touch called; exec sleep 600"},"depends_on":["rent"],"source":"family.lua:25","declared":true}]}}}
{"at":1798765442552014,"effect":2,"about":{"kind":"gates","step":"rent"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939649, 1926787463, CAST('{"at":1798765442555827,"effect":3,"about":{"kind":"call","step":"rent","attempt":1},"returned":{"output":""}}
{"at":1798765442556113,"effect":4,"about":{"kind":"gates","step":"stay"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939650, 51802868, CAST('{"at":1798765442611755,"resumed":{"letters":[{"id":52,"sent":1798765442608097,"order":{"number":1,"cancel":{}}},{"id":53,"sent":1798765442608097,"order":{"number":2,"confirm":true,"cancel":{}}}]}}
{"at":1798765442612174,"effect":7,"about":{"kind":"gates","step":"rent","undoing":true},"screened":{"question":"Return it?"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939651, 191041205, CAST('{"at":1798765442613090,"effect":9,"about":{"kind":"question","step":"rent","undoing":true},"unanswered":{"request":"vvfupwirqygi-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906944, 604735409, CAST('{"at":1798765442635623,"started":{"run":"xipwuup3gn64","rules":2,"intent":{"goal":"printing","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798765442636239,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"print","sh":{"script":"  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600"},"idempotent":true,"source":"steps.lua:22","declared":true}]}}}
{"at":1798765442636669,"effect":2,"about":{"kind":"gates","step":"print"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874240, 2016515531, CAST('{"at":1798765442782231,"started":{"run":"lxx5jrqkgabq","rules":2,"intent":{"goal":"migrating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"bob"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874241, 983464841, CAST('{"at":1798765442784075,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"child","child":{"goal":"altering"},"source":"main.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874242, 1430426093, CAST('{"at":1798765442787513,"effect":2,"about":{"kind":"child","step":"child","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874243, 3082607482, CAST('{"at":1798765442791252,"received":{"letters":[{"id":55,"sent":1798765442789505,"report":{"run":"zcz3el5bx423","number":1,"standing":"stuck","opened":[{"id":"zcz3el5bx423-q3","run":"zcz3el5bx423","kind":"tool","text":"Lock?","step":"lock","fields":{"args":{},"command":"true","origin":"step","read_only":false,"step":"lock","tool":"sh"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874244, 1468545274, CAST('{"at":1798765442791802,"effect":5,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"zcz3el5bx423-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874245, 2777623402, CAST('{"at":1798765442807801,"about":{"kind":"question","step":"lock"},"resumed":{"answer":{"request":"zcz3el5bx423-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}},"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874246, 1284565783, CAST('{"at":1798765442812306,"received":{"letters":[{"id":57,"sent":1798765442811583,"report":{"run":"zcz3el5bx423","number":2,"heard":1,"standing":"working","closed":["zcz3el5bx423-q3"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874247, 1630595535, CAST('{"at":1798765442816593,"received":{"letters":[{"id":58,"sent":1798765442815515,"report":{"run":"zcz3el5bx423","number":3,"heard":1,"standing":"stuck","opened":[{"id":"zcz3el5bx423-q7","run":"zcz3el5bx423","kind":"tool","text":"Alter?","step":"alter","fields":{"args":{},"origin":"step","read_only":false,"step":"alter","tool":"alter"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874248, 4158156576, CAST('{"at":1798765442817894,"effect":7,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"zcz3el5bx423-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841536, 4199037202, CAST('{"at":1798765442786437,"started":{"run":"zcz3el5bx423","rules":2,"intent":{"goal":"altering","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"lxx5jrqkgabq","step":"child","depth":1,"within":["lxx5jrqkgabq","lxx5jrqkgabq-1"],"started_by":"bob"}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841537, 1460501070, CAST('{"at":1798765442787050,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"lock","sh":{"script":"true"},"approve":{"text":"Lock?","deciders":{"by":["dba"],"not_starter":true}},"source":"main.lua:7","declared":true},{"id":"alter","tool":"alter","depends_on":["lock"],"source":"main.lua:9","declared":true},{"id":"when","await":{"ask":{"question":"When?","returns":{"day":{"type":"string"}},"deciders":{"by":["dba"]}}},"depends_on":["alter"],"source":"main.lua:11","declared":true}]}}}
{"at":1798765442787234,"effect":2,"about":{"kind":"gates","step":"lock"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841538, 1831249268, CAST('{"at":1798765442789505,"effect":4,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"zcz3el5bx423-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841539, 1726207619, CAST('{"at":1798765442811583,"resumed":{"unattended":true,"letters":[{"id":56,"sent":1798765442807801,"order":{"number":1,"answer":{"request":"zcz3el5bx423-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841540, 2195539105, CAST('{"at":1798765442814649,"effect":5,"about":{"kind":"call","step":"lock","attempt":1},"returned":{"output":""}}
{"at":1798765442814991,"effect":6,"about":{"kind":"gates","step":"alter"},"screened":{"restricted":[{"text":"Alter?","deciders":{"by":["dba"],"not_starter":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841541, 4185957499, CAST('{"at":1798765442815515,"effect":8,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"zcz3el5bx423-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808832, 4136117051, CAST('{"at":1798765442830540,"started":{"run":"swb4mxvt5jbp","rules":2,"intent":{"goal":"skipping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"ann"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808833, 4165790634, CAST('{"at":1798765442831583,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"false"},"source":"main.lua:13","declared":true},{"id":"rest","sh":{"script":"true"},"after":["flaky"],"compensate":{"sh":{"script":"true"}},"source":"main.lua:14","declared":true}]}}}
{"at":1798765442831753,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808834, 1576521797, CAST('{"at":1798765442833819,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798765442833928,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"skipping\"; the script knows these keywords: altering, backup, deploy, migrating, skipping","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808835, 1813978708, CAST('{"at":1798765442851042,"resumed":{"skip":["flaky"],"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808836, 3005876405, CAST('{"at":1798765442852283,"effect":5,"about":{"kind":"gates","step":"rest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808837, 564694682, CAST('{"at":1798765442854268,"effect":6,"about":{"kind":"call","step":"rest","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808838, 3117705431, CAST('{"at":1798765442873385,"resumed":{"by":"ann","person":{"name":"ann","groups":["admin","dba"]},"rollback":{"by":"ann","reason":"unwanted"}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808839, 208538179, CAST('{"at":1798765442874674,"effect":7,"about":{"kind":"gates","step":"rest","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808840, 3354488090, CAST('{"at":1798765442876581,"effect":8,"about":{"kind":"call","step":"rest","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776128, 378072604, CAST('{"at":1798765442904570,"started":{"run":"e6a4my7dhev4","rules":2,"intent":{"goal":"deploy","context":{"payload":"first","trigger":{"manual":true,"name":"push","time":"2027-01-01T01:04:02Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776129, 944517170, CAST('{"at":1798765443131040,"resumed":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776130, 1802090610, CAST('{"at":1798765443132049,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deploy","sh":{"script":"echo deploy $P >> log"},"inputs":{"P":{"\u0000from":"payload"}},"approve":{"text":"Run this step?"},"source":"main.lua:4","declared":true}]}}}
{"at":1798765443132336,"effect":2,"about":{"kind":"gates","step":"deploy"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776131, 214119462, CAST('{"at":1798765443132886,"effect":4,"about":{"kind":"question","step":"deploy"},"unanswered":{"request":"e6a4my7dhev4-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (296352743424, 4112898489, CAST('{"at":1798765443164676,"started":{"run":"chknlqa5u3m7","rules":2,"intent":{"goal":"deploy","context":{"payload":"second","trigger":{"manual":true,"name":"push","time":"2027-01-01T01:04:03Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (300647710720, 673553746, CAST('{"at":1798765443232649,"started":{"run":"z2bcmcnqsc73","rules":2,"intent":{"goal":"backup","context":{"trigger":{"backfill":true,"name":"nightly","previous":"2023-03-01T02:30:00Z","time":"2024-03-01T02:30:00Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (33);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
INSERT INTO servers VALUES ('24190-3BUGDQZ5GS5Y', '/srv/example/shop/main.lua');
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
INSERT INTO handovers VALUES (1, 'e6a4my7dhev4', '/srv/example/shop/main.lua', CAST('{"Approve":true,"Request":"e6a4my7dhev4-q3","By":"uid 4242"}' AS BLOB), 4, '', 0, '', '');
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
INSERT INTO waiters VALUES (1, 'm2fdq7vcvyci', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798765438006798, NULL, 1);
INSERT INTO waiters VALUES (2, 'lkydphbgubyx', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798765438024039, NULL, NULL);
INSERT INTO waiters VALUES (5, 'qse3r4telodr', 7, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', X'227061696422', 0, 1798765438193173, NULL, 3);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798765438114524, 32472144000000000, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798765438127415, 32472144000000000, 1, CAST('{"note":"kept"}' AS BLOB));
INSERT INTO sent_signals VALUES (3, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', 1798765438205989, 32472144000000000, 0, CAST('{"amount":42}' AS BLOB));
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
INSERT INTO letters VALUES (13, 'hgtwh7ncejio', 0, CAST('{"sent":1798765438827875,"lock":{"ticket":"hgtwh7ncejio-l5","state":"revoked","by":"uid 4242","reason":"also stuck"}}' AS BLOB));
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
INSERT INTO locks VALUES (1, 'ti3v7e75n4ku-l2', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 1, 'ti3v7e75n4ku', '{"ticket":"ti3v7e75n4ku-l2","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"ti3v7e75n4ku","within":["ti3v7e75n4ku"],"run":"ti3v7e75n4ku","step":"one","since":1798765438656972,"label":"host","turn":1,"granted":true}');
INSERT INTO locks VALUES (2, 'pblqtt7yztbn-l2', '27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e', '', 1, 'pblqtt7yztbn-1', '{"ticket":"pblqtt7yztbn-l2","name":"27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e","slots":2,"owner":"pblqtt7yztbn-1","within":["pblqtt7yztbn"],"run":"pblqtt7yztbn","step":"outer","since":1798765438673974,"label":"pool","turn":2,"granted":true}');
INSERT INTO locks VALUES (3, 'lfthro74oqok-l3', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 0, 'lfthro74oqok-1', '{"ticket":"lfthro74oqok-l3","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"lfthro74oqok-1","within":["pblqtt7yztbn","pblqtt7yztbn-1","lfthro74oqok"],"run":"lfthro74oqok","step":"inner","since":1798765438678918,"expires":4952365438678918,"label":"host","turn":3}');
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
INSERT INTO lock_pins VALUES ('lfthro74oqok-l3', 'lfthro74oqok');
INSERT INTO lock_pins VALUES ('lfthro74oqok-l3', 'pblqtt7yztbn');
INSERT INTO lock_pins VALUES ('lfthro74oqok-l3', 'pblqtt7yztbn-1');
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'SQRFADTU3VX3NMH3WXGJWZ2L3K', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'HE4WA53ATWAORS2BOI4ZLLJMM5', 10438765438229601, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', '7WMRDCYVY6FMI2KNSJFMIEKNTP', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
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
INSERT INTO run_texts VALUES (31, X'696d70617469656e740a62726965660a737465702022627269656622206661696c65643a20746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e2074693376376537356e346b75206861732069740a746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e2074693376376537356e346b75206861732069740a');
INSERT INTO run_texts VALUES (32, X'63726f7373696e670a66697273743d610a7365636f6e643d620a6f6e650a676f0a74776f0a737461790a');
INSERT INTO run_texts VALUES (33, X'646561646c6f636b65640a66697273743d620a7365636f6e643d610a6f6e650a676f0a74776f0a73746570202274776f22206661696c65643a20646561646c6f636b3a2072756e2068706d666a7365716437757620776169747320666f7220746865206c6f636b202261222c2077686963682072756e206867747768376e63656a696f206861733b2072756e206867747768376e63656a696f20776169747320666f7220746865206c6f636b202262222c2077686963682072756e2068706d666a73657164377576206861730a646561646c6f636b3a2072756e2068706d666a7365716437757620776169747320666f7220746865206c6f636b202261222c2077686963682072756e206867747768376e63656a696f206861733b2072756e206867747768376e63656a696f20776169747320666f7220746865206c6f636b202262222c2077686963682072756e2068706d666a73657164377576206861730a');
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
INSERT INTO run_texts VALUES (44, X'756e77696e64696e670a756e77696e64696e672d66696e69736865640a756e77696e64696e672d68616c74696e670a627265616b0a737465702022627265616b22206661696c65643a206578697420636f646520310a6368696c642072756e206d6c723369617166637861653a20737465702022747261666669632220636f756c64206e6f7420626520756e646f6e653a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (45, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (46, X'68616c74696e670a766f6c756d650a747261666669630a7468652072756e2077617320726f6c6c6564206261636b2062792072756e206e776e6d757479703769766f3a2069747320706172656e74206973206265696e6720726f6c6c6564206261636b0a6578697420636f646520310a');
INSERT INTO run_texts VALUES (47, X'7265747279696e670a7265747279696e672d666c616b790a7374657020227265747279696e672d666c616b7922206661696c65643a206368696c642072756e20636b3263626b6d7832627a65206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a6368696c642072756e20636b3263626b6d7832627a65206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a');
INSERT INTO run_texts VALUES (48, X'666c616b790a666c616b790a737465702022666c616b7922206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (49, X'6578706972696e670a6578706972696e672d687572726965640a7374657020226578706972696e672d6875727269656422206661696c65643a206368696c642072756e2069656c62776c626936686f692069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a6368696c642072756e2069656c62776c626936686f692069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (50, X'687572726965640a68757272790a7374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a69742077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (51, X'7374726179730a7363726970743d6d697373696e672e6c75610a6c69747465720a7374726179732d6e65737465640a7374726179732d6c6f73740a7374657020227374726179732d6c6f737422206661696c65643a20697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a6368696c642072756e2064656e616336686f6136777a2068617320636f6d706c657465642c2062757420697473206f7574707574732063616e6e6f7420626520706173736564206f6e3a207468652076616c7565206973206e6573746564207061737420746865206c696d6974206f6620323030206c6576656c730a697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a');
INSERT INTO run_texts VALUES (52, X'6e65737465640a646565700a');
INSERT INTO run_texts VALUES (53, X'7377656570696e670a73776565700a');
INSERT INTO run_texts VALUES (54, X'6f727068616e65640a6f727068616e65642d7365637265746976650a7468652072756e2077617320726f6c6c6564206261636b2062792075696420343234320a6368696c642072756e2066667236736e6673616a696c3a207468652073656372657420746f6b656e206973206d697373696e673a20736574207468617420656e7669726f6e6d656e74207661726961626c650a');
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
INSERT INTO run_texts VALUES (68, X'6465706c6f790a7061796c6f61643d66697273740a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430313a30343a30327a0a6465706c6f790a');
INSERT INTO run_texts VALUES (69, X'6465706c6f790a7061796c6f61643d7365636f6e640a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430313a30343a30337a0a');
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
INSERT INTO tokens VALUES ('2701c72c70d497ac512f5798efb8a14bda4256777e2abf884b302196a7e52ed6', 'bob', 'bob', X'5b2272756e225d', X'5b226d612a225d', 1798765442734085);
INSERT INTO tokens VALUES ('54fb9255a47148458930eff5d233d47c85ea7712b32f7596259c67be3eb52244', 'ann', 'ann', X'5b2261646d696e222c22646261225d', X'6e756c6c', 1798765442745519);
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
INSERT INTO pauses VALUES ('/srv/example/shop/main.lua', 'nightly', 'uid 4242', 'new disk', 1798765442891424, NULL);
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO latest_firings VALUES ('/srv/example/shop/main.lua', 'push', 'chknlqa5u3m7');
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
INSERT INTO fired_times VALUES (X'32b54c99e7844d8690a0c794bc8081dbdbf38461d4b9abdb89a1997472051123', 1709260200, 1709260200, 1);
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server_terms VALUES ('/srv/example/shop/main.lua', 1000, '/srv/example/shop');
COMMIT;
