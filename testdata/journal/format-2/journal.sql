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
INSERT INTO runs VALUES (1, 'clkz26ziubzp', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798763559340567, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 'nnu6mm2zrku3', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798763559367357, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798763559412169, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, '3xeg25a6qwur', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798763559443711, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763559645210, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, '6lppvulanfxe', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'listening', 1798763559487472, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, 'eyg6vo7uvzoe', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798763559544979, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'zk5txelrfhl3', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'polling', 1798763559587537, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763562594915, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (7, 'smlou6xkhc2q', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'asking', 1798763559610327, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363559611514, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (8, 'ub4zx4h4iacu', 2, X'936fc3f3b5e3588d728ef3ade56056daab793086acfbad8e5de44f9b20472071', '/srv/example/dates.lua', '/srv/example', 'dating', 1798763559627020, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (9, 'k6yj46q7mjih', 2, X'8153aa78b869318f19f43978a3d66ac56cdf2faaf3811459785d28cb92372ddb', '/srv/example/waits.lua', '/srv/example', 'racing', 1798763559685740, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798763559806149, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (10, 'jyldxjeazg52', 2, X'9222a759bd103f948187b1ef542c63e6253cb17372f1ac9167112019341b8441', '/srv/example/spelling.lua', '/srv/example', 'spelling', 1798763559886928, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (11, 'osalocyl35k3', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798763559906145, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (12, 'k6eetav4vcm2', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'idle', 1798763559987930, 'completed', '', 1798763559990947, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (13, 'hi53hkqaxpy3', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unknown', 1798763560010333, 'failed', 'no planner has a plan for the goal "unknown" (inner: it knows no unknown); the script knows these keywords: unbound', 1798763560011481, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (14, 'j2b62wivdlpk', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'guarded', 1798763560029933, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (15, '4yhdhjjrzzmz', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'refused', 1798763560050729, 'rejected', 'the plan was refused: not today', 1798763560053665, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (16, 'lpgpjw7c5z3c', 2, X'59de5107835ac00643aa8fc37bd69eb7b98c252115e7d4ab18660733cf7b9089', '/srv/example/planners.lua', '/srv/example', 'unbound', 1798763560075743, 'failed', 'the plan of planner "rule" is invalid: planners.lua:9: step "needy": nothing provides "nothing"; pass it as nothing=VALUE, or give the binding a default', 1798763560078931, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (17, 'kvexsq4o4ia6', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'overrun', 1798763560099677, 'rejected', 'step "late" was refused: no answer within 10ms', 1798763560111619, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (18, 'tglyfepfbwwr', 2, X'aa7225ba7e6fb4f2974fa980128a70f5671fb5f614aeeaf4d1646c200aab1a8a', '/srv/example/gates.lua', '/srv/example', 'vetoes', 1798763560129528, 'completed', '', 1798763560137862, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 2, 0, '', 1, '');
INSERT INTO runs VALUES (19, 'ba4lalq7k5ji', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'fields', 1798763560157265, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 2, 1, '', 1, '');
INSERT INTO runs VALUES (20, '7zyl3vt562cc', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegating', 1798763560190674, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (21, 'dogqvr4ycdqp', 2, X'ad840389b3abe98de389d69189d2bd7abbf1642478a0eb20c3782a06168af192', '/srv/example/agents.lua', '/srv/example', 'delegated', 1798763560219678, 'completed', '', 1798763560264222, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (22, '7ibnh7cdv32c', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'looking', 1798763560286764, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (23, '4qdfuabts67v', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'nesting', 1798763560318916, 'failed', 'step "nest" failed: the sub-agent "deep" is nested past the limit of 4: deep > deep > deep > deep > deep', 1798763560328490, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (24, 'pos75z2fce2w', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'offline', 1798763560347548, 'failed', 'step "reach" failed: the answer of models.lua:12 to llm.request: models.lua:13: no route', 1798763560352276, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (25, 'zbpzrbcg3cfi', 2, X'c69a6054dda70c3a04b8dbc111bd0a209520e1925bd7f76acbc10fa1b57263b1', '/srv/example/models.lua', '/srv/example', 'drawing', 1798763560370482, 'completed', '', 1798763560393615, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (26, 'vcwziqbzzjc4', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'greeting', 1798763560418386, 'completed', '', 1798763560427467, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (27, 'd7dp5irtwtxy', 2, X'011f8eed5ae363f718072f4a30d83069356a318b63a147546f55726c1dc1fc59', '/srv/example/models.lua', '/srv/example', 'recalling', 1798763560429428, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (28, 'rdrqa7qs3fhy', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'holding', 1798763560447147, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (29, '3h7yjyehmbd7', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'queueing', 1798763560470054, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (30, 'yejzyvzlaieq', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'inline', 1798763560478821, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '3h7yjyehmbd7', 0, '3h7yjyehmbd7/', '/srv/example/locks.lua', 1, 4952363560479279, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (31, 'hiyweawqyn7f', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'impatient', 1798763560499442, 'failed', 'step "brief" failed: the lock "host" did not come within 10ms: run rdrqa7qs3fhy has it', 1798763560515076, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (32, 'ltphzwwndkhr', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'crossing', 1798763560530446, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, 1798763560687503, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (33, 'auhren5sqjpu', 2, X'9ed04ff7b23bbe43888264586329ef504fd0b1cbcdbcfa573f549f3ea65534b1', '/srv/example/locks.lua', '/srv/example', 'deadlocked', 1798763560555657, 'failed', 'step "two" failed: deadlock: run auhren5sqjpu waits for the lock "a", which run ltphzwwndkhr has; run ltphzwwndkhr waits for the lock "b", which run auhren5sqjpu has', 1798763560622983, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (34, 'otgjbphij3vy', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halfway', 1798763560709389, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363560774955, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (35, 'ecud2mmdiyt7', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763560713972, 'completed', '', 1798763560724256, 0, NULL, '', 0, 0, NULL, 0, 'otgjbphij3vy', 0, 'otgjbphij3vy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (36, 'oy24qayg7beb', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763560726788, 'completed', '', 1798763560764334, 0, NULL, '', 0, 0, NULL, 0, 'otgjbphij3vy', 0, 'otgjbphij3vy/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (37, 'c4xnu2togjin', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763560766085, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363560774955, 0, 'otgjbphij3vy', 0, 'otgjbphij3vy/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (38, 'jfggwmkznrnv', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'planning', 1798763560799535, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (39, '7f3v5twk6aud', 2, X'b589e4d12046f622a7ac3ba9b5a51b375003cdca3d10e680ca6ded9acfee6e84', '/srv/example/part.lua', '/srv/example', 'planned', 1798763560804408, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'jfggwmkznrnv', 0, 'jfggwmkznrnv/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (40, 'fqmpurdravni', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'editing', 1798763560868761, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (41, 'azdill2tt44i', 2, X'13e3767138da1f53217e8e5d4d45d5df5ea5ade82676bb30494b5cfc7fbb0299', '/srv/example/planners.lua', '/srv/example', 'edited', 1798763560872375, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 'fqmpurdravni', 0, 'fqmpurdravni/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (42, 'ptlaot77bmg4', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'replanning', 1798763560958452, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (43, '34ucxqwrizhd', 2, X'f01904443f25198d676ddf14ad61dc4fd3674af8306b1fa8d2511496ff452722', '/srv/example/rounds.lua', '/srv/example', 'growing', 1798763560962630, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, 'ptlaot77bmg4', 0, 'ptlaot77bmg4/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (44, '2654vjra4h6i', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'unwinding', 1798763561078398, 'failed', 'step "break" failed: exit code 1', 1798763561111327, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (45, 'jfd4tzie7y7u', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'finished', 1798763561082126, 'completed', '', 1798763561091361, 0, NULL, '', 0, 0, NULL, 0, '2654vjra4h6i', 0, '2654vjra4h6i/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (46, 'hzxo3zy54i5l', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'halting', 1798763561095201, 'cancelled', 'the run was rolled back by run 2654vjra4h6i: its parent is being rolled back', 1798763561110573, 1, NULL, '', 0, 0, NULL, 0, '2654vjra4h6i', 0, '2654vjra4h6i/', '/srv/example/family.lua', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (47, 'pq7pi4vmyjl5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'retrying', 1798763561132948, 'failed', 'step "retrying-flaky" failed: child run bmqqkktq7v5w failed: step "flaky" failed: exit code 1', 1798763561150862, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (48, 'bmqqkktq7v5w', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'flaky', 1798763561136594, 'failed', 'step "flaky" failed: exit code 1', 1798763561149870, 1, NULL, '', 0, 0, NULL, 0, 'pq7pi4vmyjl5', 0, 'pq7pi4vmyjl5/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (49, 'ycui3hrch5eo', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'expiring', 1798763561169662, 'failed', 'step "expiring-hurried" failed: child run 3sgjt7ewlbms is rejected: step "hurry" was refused: no answer within 3s', 1798763564218074, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (50, '3sgjt7ewlbms', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'hurried', 1798763561173494, 'rejected', 'step "hurry" was refused: no answer within 3s', 1798763564216632, 0, NULL, '', 0, 0, NULL, 0, 'ycui3hrch5eo', 0, 'ycui3hrch5eo/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (51, 'sdmw6nm3xxb5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'strays', 1798763564240952, 'failed', 'step "strays-lost" failed: its child run cannot start: script: cannot read /srv/example/missing.lua: no such file or directory', 1798763564261044, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 1, 0, '', 1, '');
INSERT INTO runs VALUES (52, 'hzxdfeuiiewe', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'nested', 1798763564248984, 'completed', '', 1798763564251448, 0, NULL, '', 0, 0, NULL, 0, 'sdmw6nm3xxb5', 0, 'sdmw6nm3xxb5/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (53, 'jmkbtix5qdne', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sweeping', 1798763564257203, 'completed', '', 1798763564260306, 0, NULL, '', 0, 0, NULL, 0, 'sdmw6nm3xxb5', 1, 'sdmw6nm3xxb5/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (54, 'ksf3v3j6ejn3', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'orphaned', 1798763564282532, 'cancelled', 'the run was rolled back by uid 4242', 1798763564331410, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, 'rollback', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (55, '7k6k4xquaxas', 2, X'172ca498e26236ccd69156ddf2a7ea79384837ae08d547c734bfb73261518666', '/srv/example/secret.lua', '/srv/example', 'secretive', 1798763564287215, 'completed', '', 1798763564289337, 0, NULL, '', 0, 0, NULL, 0, 'ksf3v3j6ejn3', 0, 'ksf3v3j6ejn3/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (56, 'tvsxsxiykcdc', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'dismissed', 1798763564350727, 'cancelled', 'the run was cancelled', 1798763564491409, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (57, 'om2o7vle2wug', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763564354968, 'cancelled', 'the run was cancelled: its parent was cancelled', 1798763564490201, 0, NULL, '', 0, 0, NULL, 0, 'tvsxsxiykcdc', 0, 'tvsxsxiykcdc/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (58, 'fbp75mspbg3e', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'supervised', 1798763564388424, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363564396966, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (59, 'qoknexgnezkv', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'sizing', 1798763564392960, 'waiting', '', NULL, 1, NULL, '', 0, 0, 4952363564396966, 0, 'fbp75mspbg3e', 0, 'fbp75mspbg3e/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (60, 'qyihica2gbp5', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'calling', 1798763564527660, 'running', '', NULL, 1, '31090-B53KOP24KQN3', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (61, 'j4jnsa54wlah', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'helping', 1798763564532730, 'running', '', NULL, 1, '31090-B53KOP24KQN3', '', 0, 0, NULL, 0, 'qyihica2gbp5', 1, 'qyihica2gbp5/', '/srv/example/family.lua', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (62, 'twwoujvm7xrm', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'deserting', 1798763564571027, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (63, '3heu7etakhkn', 2, X'8159090d0286fc89705f61410b75ce6c1e745e31e48ce60433505a38e1c6394c', '/srv/example/family.lua', '/srv/example', 'renting', 1798763564575621, 'waiting', 'the run was cancelled', NULL, 1, NULL, '', 0, 0, NULL, 0, 'twwoujvm7xrm', 1, 'twwoujvm7xrm/', '/srv/example/family.lua', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (64, 'z5ld3vzt4nyk', 2, X'9cc3e03920eecaffeaebbfce0043751db8bfddec8ddd50c76b7477a1c5e0aa3b', '/srv/example/steps.lua', '/srv/example', 'printing', 1798763564653934, 'running', '', NULL, 1, '31140-PXPPLCWQ3ESP', '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (65, 'o5ytnnlvnfiz', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'migrating', 1798763564805488, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (66, 'm775mlwjm5va', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'altering', 1798763564808937, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 1, 'o5ytnnlvnfiz', 0, 'o5ytnnlvnfiz/', '/srv/example/shop/main.lua', 0, NULL, '', 1, 'question', '', 0, 0, 'bob', 1, '');
INSERT INTO runs VALUES (67, 'u46tfuxcaxri', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'skipping', 1798763564863510, 'cancelled', 'the run was rolled back by ann: unwanted', 1798763564916282, 0, NULL, '', 0, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'ann', 1, '');
INSERT INTO runs VALUES (68, 'rrchidtu2dsr', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763564945695, 'waiting', '', NULL, 1, NULL, 'push', 1, 0, NULL, 1, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (69, '5u2xx3pj3nhe', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'deploy', 1798763565199448, 'running', '', NULL, 1, NULL, 'push', 1, 1, 1798763565199448, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
INSERT INTO runs VALUES (70, 'r2drodruavje', 2, X'8c0d4f908066c4da80127ee9104ca668c6f165f6612b73c78b10ddc0d3b82e1e', '/srv/example/shop/main.lua', '/srv/example/shop', 'backup', 1798763565256007, 'running', '', NULL, 1, NULL, 'nightly', 1, 1, 1798763565256007, 1, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, 'uid 4242', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
INSERT INTO firings VALUES (X'326fa3d0d35ce393a781a76450f15db280c957c9d205fc82e4b01bef0e1e8225', '', 'r2drodruavje', NULL);
INSERT INTO firings VALUES (X'9c080e14d99c8371fba382d0e584e5e75d5fce0c4b0234e52e0eaa4b9adb06ce', 'dae10969d480fc3a', 'o5ytnnlvnfiz', 1798849964805488);
INSERT INTO firings VALUES (X'ba1e5e37241ef9f9031d3ece49597c78bf96ce4469545d235c234ab43892c5ad', '0413f3d5d78450a6', 'u46tfuxcaxri', 1798849964863510);
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO marks VALUES (X'88fd5ba501d28f2872e5baca0bb38e2671515b9e37f7b6efe89df3ad34e11471', 1798763564792148);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 1103806062, CAST('{"at":1798763559350776,"started":{"run":"clkz26ziubzp","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559351271,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798763559351639,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 884814445, CAST('{"at":1798763559352938,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763559353005,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 3238293585, CAST('{"at":1798763559353561,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763559353581,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 683662564, CAST('{"at":1798763559353987,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763559354008,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 3603862449, CAST('{"at":1798763559354632,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"clkz26ziubzp-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 1973764038, CAST('{"at":1798763559373493,"started":{"run":"nnu6mm2zrku3","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 1416225846, CAST('{"at":1798763559376575,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798763559377184,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 4058277630, CAST('{"at":1798763559388433,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798763559388542,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 2947812294, CAST('{"at":1798763559392197,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798763559392231,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 1013716711, CAST('{"at":1798763559394614,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798763559394644,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 967754188, CAST('{"at":1798763559400570,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798763559400892,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798763559400931,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 1076350290, CAST('{"at":1798763559403068,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763559403155,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 3875210665, CAST('{"at":1798763559408265,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798763559408299,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934600, 1290754915, CAST('{"at":1798763559412169,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 670600851, CAST('{"at":1798763559443916,"started":{"run":"3xeg25a6qwur","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559448587,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2442696591, CAST('{"at":1798763559456911,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 3915181224, CAST('{"at":1798763559488305,"started":{"run":"6lppvulanfxe","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559488604,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 1298685077, CAST('{"at":1798763559505168,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 278940971, CAST('{"at":1798763559545211,"started":{"run":"eyg6vo7uvzoe","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559545611,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 2204429881, CAST('{"at":1798763559557775,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 4100414054, CAST('{"at":1798763559589255,"started":{"run":"zk5txelrfhl3","rules":2,"intent":{"goal":"polling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559589573,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"ready","sh":{"script":"test -e stored && echo ready-${NEXUS_KEY#*-} || echo false"},"poll":{"every":3000000000,"timeout":3153600000000000000},"source":"waits.lua:5","declared":true}]}}}
{"at":1798763559589841,"effect":2,"about":{"kind":"gates","step":"ready"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 2567888139, CAST('{"at":1798763559594915,"effect":3,"about":{"kind":"call","step":"ready","attempt":1},"returned":{"output":"false"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 3954665090, CAST('{"at":1798763559596987,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 48055014, CAST('{"at":1798763559611155,"started":{"run":"smlou6xkhc2q","rules":2,"intent":{"goal":"asking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559611514,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"max":9,"type":"integer"}}}},"source":"waits.lua:12","declared":true},{"id":"grow","sh":{"argv":["echo","grown to",{"\u0000from":"size.gb"}]},"depends_on":["size"],"source":"waits.lua:13","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 3468644573, CAST('{"at":1798763559613918,"effect":4,"about":{"kind":"question","step":"size","attempt":1},"unanswered":{"request":"smlou6xkhc2q-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 887564386, CAST('{"at":1798763559628767,"started":{"run":"ub4zx4h4iacu","rules":2,"intent":{"goal":"dating","context":{"day":"2026-03-09"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559629080,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slot","await":{"ask":{"question":"When?","returns":{"at":{"type":"time"}}}},"source":"dates.lua:2","declared":true},{"id":"due","model":{"instructions":"Name a day.","tools":[],"returns":{"additionalProperties":false,"properties":{"day":{"format":"date","type":"string","x-nexus-type":"date"}},"required":["day"],"type":"object"}},"depends_on":["slot"],"source":"dates.lua:3","declared":true},{"id":"tell","sh":{"argv":["echo",{"\u0000from":"day"},{"\u0000from":"slot.at"},{"\u0000from":"due.day"}]},"depends_on":["due","slot"],"source":"dates.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 2791100848, CAST('{"at":1798763559631240,"effect":3,"about":{"kind":"question","step":"slot","attempt":1},"unanswered":{"request":"ub4zx4h4iacu-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 3185816938, CAST('{"at":1798763559686026,"started":{"run":"k6yj46q7mjih","rules":2,"intent":{"goal":"racing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559686355,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"kept","await":{"signal":"order"},"source":"waits.lua:7","declared":true},{"id":"woken","await":{"signal":"packed"},"depends_on":["kept"],"source":"waits.lua:8","declared":true},{"id":"paid","await":{"signal":"paid/racing"},"depends_on":["woken"],"unless":["overdue"],"source":"waits.lua:9","declared":true},{"id":"overdue","await":{"sleep":"10s"},"depends_on":["woken"],"unless":["paid"],"source":"waits.lua:10","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 3358512283, CAST('{"at":1798763559690105,"effect":3,"about":{"kind":"signal","step":"kept","attempt":1},"signalled":{"value":{"n":17},"sent":1798763559672313}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 3825488730, CAST('{"at":1798763559691067,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 972269258, CAST('{"at":1798763559761875,"resumed":{"by":"uid 4242","signals":[{"effect":5,"value":{"n":2},"sent":1798763559703915}]}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 1902738514, CAST('{"at":1798763559772417,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672960, 4086173901, CAST('{"at":1798763559888734,"started":{"run":"jyldxjeazg52","rules":2,"intent":{"goal":"spelling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559889193,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"find","tool":"step:find","tool_kind":"step","source":"spelling.lua:1","declared":true},{"id":"use","sh":{"argv":["echo",{"\u0000from":"find.postgres.port"}]},"depends_on":["find"],"approve":{"text":"Run this step?"},"source":"spelling.lua:2","declared":true}]}}}
{"at":1798763559889530,"effect":2,"about":{"kind":"gates","step":"find"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672961, 3890004818, CAST('{"at":1798763559891414,"effect":3,"about":{"kind":"call","step":"find","attempt":1},"secrets":["PASSWORD"],"returned":{"output":{"\u0000s:PASSWORD;":{"port":5432}}},"spelled":["8f8e7029cc1f658b:a942b37ccfaf5a81"]}
{"at":1798763559891650,"effect":4,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (42949672962, 1014365530, CAST('{"at":1798763559892572,"effect":6,"about":{"kind":"question","step":"use"},"unanswered":{"request":"jyldxjeazg52-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640256, 281481382, CAST('{"at":1798763559907593,"started":{"run":"osalocyl35k3","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559908353,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640257, 4027620083, CAST('{"at":1798763559910548,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"osalocyl35k3-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640258, 3551344023, CAST('{"at":1798763559929272,"about":{"kind":"question"},"resumed":{"answer":{"request":"osalocyl35k3-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763559929447,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640259, 3680454759, CAST('{"at":1798763559933808,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763559934116,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640260, 2045460310, CAST('{"at":1798763559936904,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763559938314,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640261, 1280063578, CAST('{"at":1798763559939707,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"osalocyl35k3-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640262, 965388747, CAST('{"at":1798763559963398,"about":{"kind":"question"},"resumed":{"answer":{"request":"osalocyl35k3-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763559963526,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640263, 1226098369, CAST('{"at":1798763559967608,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763559967721,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640264, 2977978721, CAST('{"at":1798763559969857,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763559970805,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (47244640265, 3919522362, CAST('{"at":1798763559971793,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"osalocyl35k3-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (51539607552, 3969282886, CAST('{"at":1798763559989398,"started":{"run":"k6eetav4vcm2","rules":2,"intent":{"goal":"idle","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763559990947,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","risk":"low","steps":[],"done":true,"answer":"all is well","planned_by":[{"planner":"inner","approval":"auto","risk":"low"}]},"lookups":[{"tool":"stock","args":{"sku":"A"},"output":3},{"tool":"stock","args":{"sku":"gone"},"error":"planners.lua:2: no such thing","failure":"transient"},{"tool":"stock","cut":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (55834574848, 4077898306, CAST('{"at":1798763560010919,"started":{"run":"hi53hkqaxpy3","rules":2,"intent":{"goal":"unknown","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560011481,"effect":1,"about":{"kind":"plan"},"planned":{"error":"no planner has a plan for the goal \"unknown\" (inner: it knows no unknown); the script knows these keywords: unbound","passed":true,"reasons":"inner: it knows no unknown"}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542144, 1095336511, CAST('{"at":1798763560031139,"started":{"run":"j2b62wivdlpk","rules":2,"intent":{"goal":"guarded","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560031872,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]},"restricted":[{"text":"Count?","deciders":{"by":["ops"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (60129542145, 1939712422, CAST('{"at":1798763560034275,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"j2b62wivdlpk-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (64424509440, 3129753506, CAST('{"at":1798763560052811,"started":{"run":"4yhdhjjrzzmz","rules":2,"intent":{"goal":"refused","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560053665,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","refused":true,"reason":"not today","steps":[{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (68719476736, 3311190877, CAST('{"at":1798763560078201,"started":{"run":"lpgpjw7c5z3c","rules":2,"intent":{"goal":"unbound","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560078931,"effect":1,"about":{"kind":"plan"},"planned":{"error":"the plan of planner \"rule\" is invalid: planners.lua:9: step \"needy\": nothing provides \"nothing\"; pass it as nothing=VALUE, or give the binding a default","mistake":true}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444032, 502346094, CAST('{"at":1798763560099921,"started":{"run":"kvexsq4o4ia6","rules":2,"intent":{"goal":"overrun","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763560100349,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{},"approve":{"text":"Now?","timeout":10000000},"source":"steps.lua:19","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (73014444033, 2077688090, CAST('{"at":1798763560111619,"effect":3,"about":{"kind":"deadline","step":"late"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411328, 3578643773, CAST('{"at":1798763560131165,"started":{"run":"tglyfepfbwwr","rules":2,"intent":{"goal":"vetoes","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560131464,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"vetoed","sh":{"script":"true"},"optional":true,"source":"gates.lua:1","declared":true},{"id":"withheld","sh":{"script":"echo private"},"optional":true,"source":"gates.lua:2","declared":true}]}}}
{"at":1798763560131872,"effect":3,"about":{"kind":"gates","step":"withheld"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411329, 4239758463, CAST('{"at":1798763560132127,"effect":2,"about":{"kind":"gates","step":"vetoed"},"screened":{"error":"vetoed by gate \"call\""}}
' AS BLOB));
INSERT INTO inputs VALUES (77309411330, 3419762845, CAST('{"at":1798763560137862,"effect":4,"about":{"kind":"call","step":"withheld","attempt":1},"returned":{"output":"private","failure":"withheld","error":"its result was vetoed by gate \"result\""}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378624, 2807857236, CAST('{"at":1798763560157556,"started":{"run":"ba4lalq7k5ji","rules":2,"intent":{"goal":"fields","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[],"traceparent":"00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}}
{"at":1798763560158012,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"noisy","tool":"step:noisy","tool_kind":"step","retry":{"name":"patient","attempts":2,"delay":1000000,"multiplier":2,"max_delay":1000000000,"jitter":0.1},"optional":true,"source":"steps.lua:5","declared":true},{"id":"unsure","sh":{"script":"true"},"when":{"\u0000when":"when:unsure"},"optional":true,"source":"steps.lua:9","declared":true},{"id":"most","sh":{"script":"echo item $N; test $N -ne 2"},"inputs":{"N":{"\u0000from":"item"}},"each":[1,2],"keep_going":true,"max_failures":{"percent":50},"source":"steps.lua:16","declared":true},{"id":"go","await":{},"after":["noisy","unsure","most"],"approve":{"text":"Run this step?"},"source":"steps.lua:10","declared":true},{"id":"book","description":"Book it.","tool":"book","depends_on":["go"],"compensate":{"tool":"undo:tool:book","tool_kind":"tool_undo"},"compensate_failed":true,"source":"steps.lua:12","declared":true},{"id":"quiet","sh":{"script":"read -r line || true; echo \"${line:0:3}\"","cwd":".","shell":"bash","stdin":{"\u0000from":"region"}},"kill_after":5000000000,"no_log":true,"depends_on":["go"],"source":"steps.lua:13","declared":true},{"id":"some","sh":{"argv":["test",{"\u0000from":"item"},"-ne",2]},"depends_on":["go"],"each":[1,2,3],"max_failures":{"count":1},"failures":"failed","source":"steps.lua:15","declared":true}]}}}
{"at":1798763560158397,"effect":2,"about":{"kind":"gates","step":"noisy"},"screened":{}}
{"at":1798763560158408,"effect":4,"about":{"kind":"gates","step":"most","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378625, 3897313757, CAST('{"at":1798763560160921,"effect":3,"about":{"kind":"when","step":"unsure"},"tested":{"error":"steps.lua:9: no idea"}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378626, 3165772416, CAST('{"at":1798763560165080,"effect":5,"about":{"kind":"call","step":"noisy","attempt":1},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
{"at":1798763560165234,"effect":6,"about":{"kind":"call","step":"most","item":1,"attempt":1},"returned":{"output":"item 1"}}
{"at":1798763560165465,"effect":8,"about":{"kind":"gates","step":"most","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378627, 3061030538, CAST('{"at":1798763560167374,"effect":7,"about":{"kind":"delay","step":"noisy","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378628, 3738028115, CAST('{"at":1798763560170162,"effect":9,"about":{"kind":"call","step":"most","item":2,"attempt":1},"returned":{"failure":"transient","error":"exit code 1: item 2","tail":{"stdout":"item 2"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378629, 1400740549, CAST('{"at":1798763560172054,"effect":10,"about":{"kind":"call","step":"noisy","attempt":2},"returned":{"failure":"transient","error":"steps.lua:7: nexus.sh: exit code 1: err","tail":{"stdout":"\u0000x6f75740aff;","stderr":"err","log":"low on space"}}}
' AS BLOB));
INSERT INTO inputs VALUES (81604378630, 1585327475, CAST('{"at":1798763560173303,"effect":12,"about":{"kind":"question","step":"go"},"unanswered":{"request":"ba4lalq7k5ji-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345920, 714914189, CAST('{"at":1798763560192306,"started":{"run":"7zyl3vt562cc","rules":2,"intent":{"goal":"delegating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560192793,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345921, 1327289120, CAST('{"at":1798763560195873,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763560196182,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345922, 792587280, CAST('{"at":1798763560196836,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345923, 719061140, CAST('{"at":1798763560197620,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763560197685,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345924, 325987266, CAST('{"at":1798763560198185,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763560198216,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345925, 1928225836, CAST('{"at":1798763560198643,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (85899345926, 1362400562, CAST('{"at":1798763560199532,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"7zyl3vt562cc-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313216, 1155838556, CAST('{"at":1798763560219875,"started":{"run":"dogqvr4ycdqp","rules":2,"intent":{"goal":"delegated","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560220457,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"trip","model":{"instructions":"Plan a trip.","tools":["agent"]},"source":"agents.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313217, 4026946338, CAST('{"at":1798763560223683,"effect":2,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"agent","args":{}}]},"uses":[{"action":{"tool":"agent","idempotent":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763560224086,"effect":3,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313218, 716475846, CAST('{"at":1798763560224916,"effect":4,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Book a hotel.","tools":["ask_user","book"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313219, 1895535346, CAST('{"at":1798763560226272,"effect":5,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"book","args":{}},{"id":"call_1_2","name":"ask_user","args":{"question":"Which?"}}]},"uses":[{"action":{"tool":"book"},"compensate":{"sh":{"script":"echo unbook-${NEXUS_KEY#*-} >> log"}}},{"action":{"tool":"ask_user","read_only":true}}],"usage":{"calls":1,"input_tokens":9,"output_tokens":3,"cached_tokens":4,"cache_write_tokens":2,"reasoning_tokens":1,"cost":0.5}}}
{"at":1798763560226485,"effect":6,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313220, 2657686892, CAST('{"at":1798763560227260,"effect":7,"about":{"kind":"call","step":"trip","attempt":1},"returned":{}}
{"at":1798763560227355,"effect":8,"about":{"kind":"gates","step":"trip"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313221, 134086115, CAST('{"at":1798763560227902,"effect":9,"about":{"kind":"call","step":"trip","attempt":1},"returned":{"delegation":{"ask":{"question":"Which?","returns":{"answer":{"type":"string"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313222, 1612511950, CAST('{"at":1798763560229305,"effect":11,"about":{"kind":"question","step":"trip","attempt":1},"unanswered":{"request":"dogqvr4ycdqp-q10"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313223, 3928643039, CAST('{"at":1798763560257825,"about":{"kind":"question","step":"trip","attempt":1},"resumed":{"answer":{"request":"dogqvr4ycdqp-q10","approved":true,"by":"uid 4242","values":{"answer":"Savoy"}},"by":"uid 4242"}}
{"at":1798763560258543,"effect":12,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":{"answer":"Savoy"}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313224, 1248826151, CAST('{"at":1798763560261757,"effect":13,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560262103,"effect":14,"about":{"kind":"result","step":"trip","attempt":1},"returned":{"output":"{\"answer\":\"Savoy\"}"}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313225, 1016261643, CAST('{"at":1798763560263217,"effect":15,"about":{"kind":"model","step":"trip","attempt":1},"replied":{"message":{"role":"assistant","content":"{\"answer\":\"Savoy\"}"},"output":"{\"answer\":\"Savoy\"}","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (90194313226, 3894312228, CAST('{"at":1798763560264222,"effect":16,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"delegated\n\nThe plan''s results:\n- trip, completed: <data>\"{\\\"answer\\\":\\\"Savoy\\\"}\"</data>"},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280512, 1393444742, CAST('{"at":1798763560287031,"started":{"run":"7ibnh7cdv32c","rules":2,"intent":{"goal":"looking","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560287554,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"look","model":{"instructions":"Look.","tools":["draw","confirm"],"role":"execution","attachments":{"bytes":"%PDF-1.7 page","name":"page"}},"source":"models.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280513, 3728142187, CAST('{"at":1798763560291110,"effect":2,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"unknown","args":{}}]},"uses":[{"error":"unknown tool \"unknown\"; the tools are: draw, confirm, fail_step"}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280514, 4062930384, CAST('{"at":1798763560292290,"effect":3,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2_1","name":"draw","args":{}}]},"uses":[{"action":{"tool":"draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560292459,"effect":4,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280515, 2753928706, CAST('{"at":1798763560293172,"effect":5,"about":{"kind":"call","step":"look","attempt":1},"returned":{"output":"Drawn.","attachments":[{"name":"chart","type":"application/pdf","data":"JVBERi0xLjcgY2hhcnQ=","sha256":"639b8536a0bc4904b2a1c22045026bac5dfda1a13e8d5245ff5e17ea8963214f"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280516, 1334141501, CAST('{"at":1798763560294110,"effect":6,"about":{"kind":"model","step":"look","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3_1","name":"confirm","args":{}}]},"uses":[{"action":{"tool":"confirm","read_only":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560294164,"effect":7,"about":{"kind":"gates","step":"look"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280517, 585096673, CAST('{"at":1798763560294758,"effect":8,"about":{"kind":"call","step":"look","attempt":1},"returned":{"delegation":{"ask":{"question":"Right?","returns":{"ok":{"type":"boolean"}}}}}}
' AS BLOB));
INSERT INTO inputs VALUES (94489280518, 2562175958, CAST('{"at":1798763560295732,"effect":10,"about":{"kind":"question","step":"look","attempt":1},"unanswered":{"request":"7ibnh7cdv32c-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247808, 2326139671, CAST('{"at":1798763560319221,"started":{"run":"4qdfuabts67v","rules":2,"intent":{"goal":"nesting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560319621,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"nest","model":{"instructions":"Go deep.","tools":["deep"]},"source":"models.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247809, 462899259, CAST('{"at":1798763560322673,"effect":2,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560322906,"effect":3,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247810, 3807611484, CAST('{"at":1798763560323524,"effect":4,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247811, 3849227245, CAST('{"at":1798763560324384,"effect":5,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560324490,"effect":6,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247812, 2925214941, CAST('{"at":1798763560324932,"effect":7,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247813, 3264099921, CAST('{"at":1798763560325628,"effect":8,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560325663,"effect":9,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247814, 1982855059, CAST('{"at":1798763560326085,"effect":10,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247815, 1865836356, CAST('{"at":1798763560326741,"effect":11,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560326764,"effect":12,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247816, 786809513, CAST('{"at":1798763560327127,"effect":13,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"delegation":{"agent":{"instructions":"Go deeper.","tools":["deep"]}}}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247817, 2579101735, CAST('{"at":1798763560327678,"effect":14,"about":{"kind":"model","step":"nest","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"deep","args":{}}]},"uses":[{"action":{"tool":"deep","idempotent":true}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560327699,"effect":15,"about":{"kind":"gates","step":"nest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (98784247818, 1146242132, CAST('{"at":1798763560328200,"effect":16,"about":{"kind":"call","step":"nest","attempt":1},"returned":{"failure":"permanent","error":"the sub-agent \"deep\" is nested past the limit of 4: deep > deep > deep > deep > deep","fatal":true}}
{"at":1798763560328490,"effect":17,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"nesting\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215104, 2406816074, CAST('{"at":1798763560348438,"started":{"run":"pos75z2fce2w","rules":2,"intent":{"goal":"offline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560348718,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"reach","model":{"instructions":"Try.","tools":["draw","confirm","deep"]},"source":"models.lua:7","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (103079215105, 329032690, CAST('{"at":1798763560351815,"effect":2,"about":{"kind":"model","step":"reach","attempt":1},"replied":{"failure":"transient","error":"the answer of models.lua:12 to llm.request: models.lua:13: no route"}}
{"at":1798763560352276,"effect":3,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"offline\"; the script knows these keywords: drawing, greeting, looking, nesting, offline, recalling","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182400, 650648509, CAST('{"at":1798763560370751,"started":{"run":"zbpzrbcg3cfi","rules":2,"intent":{"goal":"drawing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182401, 82690944, CAST('{"at":1798763560387046,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sketch","model":{"instructions":"Draw.","tools":["draw","demo.draw"]},"source":"models.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182402, 2819883825, CAST('{"at":1798763560388979,"effect":2,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1_1","name":"demo.draw","args":{}}]},"uses":[{"action":{"tool":"demo.draw"}}],"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
{"at":1798763560389163,"effect":3,"about":{"kind":"gates","step":"sketch"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182403, 4253660941, CAST('{"at":1798763560391386,"effect":4,"about":{"kind":"call","step":"sketch","attempt":1},"returned":{"output":"[image, image/png, 6 bytes]\n[image, image/svg+xml, 6 bytes]\n[resource, file:///page.pdf, application/pdf, 8 bytes]\n[audio, audio/wav, 4 bytes]","attachments":[{"name":"demo.draw-1","type":"image/gif","data":"R0lGODlh","sha256":"610f5ae4d76e332636a17bd357fd6ce99029316a99d320280d4d77a746bf29e8"},{"name":"demo.draw-2","type":"","data":"","left_out":"want a PNG, JPEG, GIF or WebP image, or a PDF, but its bytes are text/plain"},{"name":"file:///page.pdf","type":"application/pdf","data":"JVBERi0xLjc=","sha256":"86edbaa24831badfa0a8b04bb410141e2ee4182b6d0014493fe262a7a331c20b"}]}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182404, 1468676779, CAST('{"at":1798763560392476,"effect":5,"about":{"kind":"model","step":"sketch","attempt":1},"replied":{"message":{"role":"assistant","content":"saw demo.draw-1:6 file:///page.pdf:8"},"output":"saw demo.draw-1:6 file:///page.pdf:8","usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (107374182405, 198481567, CAST('{"at":1798763560393615,"effect":6,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"saw "},"usage":{"calls":1,"input_tokens":0,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149696, 2602971978, CAST('{"at":1798763560420875,"started":{"run":"vcwziqbzzjc4","rules":2,"intent":{"goal":"greeting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560421393,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"greet","sh":{"script":"echo hello"},"source":"models.lua:8","declared":true}]}}}
{"at":1798763560421823,"effect":2,"about":{"kind":"gates","step":"greet"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (111669149697, 2612942592, CAST('{"at":1798763560427467,"effect":3,"about":{"kind":"call","step":"greet","attempt":1},"returned":{"output":"hello"}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116992, 1184233010, CAST('{"at":1798763560429446,"started":{"run":"d7dp5irtwtxy","rules":2,"intent":{"goal":"recalling","context":{},"history":[{"role":"user","content":"Read this.","attachments":[{"name":"","type":"","data":"","path":"memo.pdf"}]},{"role":"assistant","content":"","tool_calls":[{"id":"c1","name":"draw","args":{},"malformed":"no JSON"}],"extra":{"signature":"s"}},{"role":"tool","content":"Error.","tool_call_id":"c1"},{"role":"user","content":"greeting"},{"role":"assistant","content":"hello","did":[{"command":"echo hello","output":"hello","status":"completed","step":"greet","tool":"sh"}]}]},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560429945,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"recall","model":{"instructions":"Recall.","tools":[]},"approve":{"text":"Run this step?"},"source":"models.lua:9","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (115964116993, 2771764663, CAST('{"at":1798763560431060,"effect":3,"about":{"kind":"question","step":"recall"},"unanswered":{"request":"d7dp5irtwtxy-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084288, 3535868317, CAST('{"at":1798763560448730,"started":{"run":"rdrqa7qs3fhy","rules":2,"intent":{"goal":"holding","context":{"first":"host","second":"db"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560449075,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084289, 2270163880, CAST('{"at":1798763560452971,"received":{"letters":[{"id":1,"sent":1798763560449075,"lock":{"ticket":"rdrqa7qs3fhy-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (120259084290, 2439246351, CAST('{"at":1798763560454319,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"rdrqa7qs3fhy-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051584, 1215060827, CAST('{"at":1798763560472107,"started":{"run":"3h7yjyehmbd7","rules":2,"intent":{"goal":"queueing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560472927,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"outer","child":{"goal":"inline"},"lock":{"name":"pool","slots":2},"source":"locks.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051585, 4280379117, CAST('{"at":1798763560477891,"received":{"letters":[{"id":2,"sent":1798763560472927,"lock":{"ticket":"3h7yjyehmbd7-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051586, 3965957835, CAST('{"at":1798763560479889,"effect":3,"about":{"kind":"child","step":"outer","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051587, 2534735322, CAST('{"at":1798763560483931,"received":{"letters":[{"id":4,"sent":1798763560482421,"report":{"run":"yejzyvzlaieq","number":1,"standing":"waiting"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (124554051588, 1016106946, CAST('{"at":1798763560484816,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018880, 1278349432, CAST('{"at":1798763560478844,"started":{"run":"yejzyvzlaieq","rules":2,"intent":{"goal":"inline","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"3h7yjyehmbd7","step":"outer","depth":1,"within":["3h7yjyehmbd7","3h7yjyehmbd7-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018881, 4198355125, CAST('{"at":1798763560479179,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"inner","sh":{"script":"echo my turn"},"lock":{"name":"host","timeout":3153600000000000000},"source":"locks.lua:7","declared":true}]}}}
{"at":1798763560479279,"effect":2,"about":{"kind":"gates","step":"inner"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018882, 4235349940, CAST('{"at":1798763560482421,"received":{"letters":[{"id":3,"sent":1798763560479279,"lock":{"ticket":"yejzyvzlaieq-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (128849018883, 3935530615, CAST('{"at":1798763560484408,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986176, 2389771065, CAST('{"at":1798763560501354,"started":{"run":"hiyweawqyn7f","rules":2,"intent":{"goal":"impatient","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560501802,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"brief","sh":{"script":"true"},"lock":{"name":"host","timeout":10000000},"source":"locks.lua:8","declared":true}]}}}
{"at":1798763560502128,"effect":2,"about":{"kind":"gates","step":"brief"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986177, 1800672756, CAST('{"at":1798763560506311,"received":{"letters":[{"id":5,"sent":1798763560502128,"lock":{"ticket":"hiyweawqyn7f-l3","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986178, 2036781345, CAST('{"at":1798763560513259,"effect":4,"about":{"kind":"wait","step":"brief"},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (133143986179, 3978655089, CAST('{"at":1798763560514813,"received":{"letters":[{"id":6,"sent":1798763560513259,"lock":{"ticket":"hiyweawqyn7f-l3","state":"expired","holders":["rdrqa7qs3fhy"]}}]}}
{"at":1798763560515076,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"impatient\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953472, 1326814825, CAST('{"at":1798763560530632,"started":{"run":"ltphzwwndkhr","rules":2,"intent":{"goal":"crossing","context":{"first":"a","second":"b"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560531045,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true},{"id":"stay","await":{},"depends_on":["two"],"approve":{"text":"Done?"},"source":"locks.lua:5","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953473, 1552467584, CAST('{"at":1798763560535212,"received":{"letters":[{"id":7,"sent":1798763560531045,"lock":{"ticket":"ltphzwwndkhr-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953474, 3697244261, CAST('{"at":1798763560536401,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"ltphzwwndkhr-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953475, 2435416582, CAST('{"at":1798763560586699,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"ltphzwwndkhr-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953476, 1913801197, CAST('{"at":1798763560589068,"received":{"letters":[{"id":9,"sent":1798763560586699,"lock":{"ticket":"ltphzwwndkhr-l5","state":"queued"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953477, 1127353423, CAST('{"at":1798763560590556,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953478, 3285233422, CAST('{"at":1798763560666454,"resumed":{"by":"uid 4242","letters":[{"id":11,"sent":1798763560622983,"lock":{"ticket":"ltphzwwndkhr-l5","state":"granted"}},{"id":12,"sent":1798763560639891,"lock":{"ticket":"ltphzwwndkhr-l2","state":"revoked","by":"uid 4242","reason":"stuck"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (137438953479, 864128073, CAST('{"at":1798763560668333,"effect":8,"about":{"kind":"question","step":"stay"},"unanswered":{"request":"ltphzwwndkhr-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920768, 2821564871, CAST('{"at":1798763560556086,"started":{"run":"auhren5sqjpu","rules":2,"intent":{"goal":"deadlocked","context":{"first":"b","second":"a"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560556876,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"one","await":{"hold":{"name":{"\u0000from":"first"}}},"source":"locks.lua:2","declared":true},{"id":"go","await":{},"depends_on":["one"],"approve":{"text":"Go?"},"source":"locks.lua:3","declared":true},{"id":"two","await":{"hold":{"name":{"\u0000from":"second"},"slots":1}},"depends_on":["go"],"source":"locks.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920769, 3292733117, CAST('{"at":1798763560561825,"received":{"letters":[{"id":8,"sent":1798763560556876,"lock":{"ticket":"auhren5sqjpu-l2","state":"granted"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920770, 3207039689, CAST('{"at":1798763560563032,"effect":4,"about":{"kind":"question","step":"go"},"unanswered":{"request":"auhren5sqjpu-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920771, 953138041, CAST('{"at":1798763560618523,"about":{"kind":"question","step":"go"},"resumed":{"answer":{"request":"auhren5sqjpu-q3","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (141733920772, 1914110866, CAST('{"at":1798763560622661,"received":{"letters":[{"id":10,"sent":1798763560618523,"lock":{"ticket":"auhren5sqjpu-l5","state":"refused","error":"deadlock: run auhren5sqjpu waits for the lock \"a\", which run ltphzwwndkhr has; run ltphzwwndkhr waits for the lock \"b\", which run auhren5sqjpu has"}}]}}
{"at":1798763560622983,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"deadlocked\"; the script knows these keywords: crossing, deadlocked, holding, impatient, inline, queueing","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888064, 1646583612, CAST('{"at":1798763560709619,"started":{"run":"otgjbphij3vy","rules":2,"intent":{"goal":"halfway","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560710105,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"halfway-finished","child":{"goal":"finished"},"depends_on":["think"],"source":"family.lua:4","declared":true},{"id":"halfway-sizing","child":{"goal":"sizing"},"inputs":{"n":{"\u0000from":"item"}},"depends_on":["halfway-finished"],"each":[1,2],"source":"family.lua:4","declared":true}]}}}
{"at":1798763560710501,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888065, 553661613, CAST('{"at":1798763560712519,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763560712596,"effect":3,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888066, 3863673731, CAST('{"at":1798763560714906,"effect":4,"about":{"kind":"child","step":"halfway-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888067, 938110096, CAST('{"at":1798763560726090,"received":{"letters":[{"id":14,"sent":1798763560724256,"report":{"run":"ecud2mmdiyt7","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"ecud2mmdiyt7"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888068, 959306288, CAST('{"at":1798763560727606,"effect":6,"about":{"kind":"child","step":"halfway-sizing","item":1,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888069, 1417350596, CAST('{"at":1798763560731228,"received":{"letters":[{"id":15,"sent":1798763560730023,"report":{"run":"oy24qayg7beb","number":1,"standing":"stuck","opened":[{"id":"oy24qayg7beb-q4","run":"oy24qayg7beb","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363560729441,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:32:40.729Z","id":"oy24qayg7beb-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888070, 4081964643, CAST('{"at":1798763560731918,"effect":10,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"oy24qayg7beb-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888071, 1197774178, CAST('{"at":1798763560760370,"about":{"kind":"question","step":"size","item":1},"resumed":{"answer":{"request":"oy24qayg7beb-q4","approved":true,"by":"uid 4242","values":{"gb":1}},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888072, 4092812897, CAST('{"at":1798763560765439,"received":{"letters":[{"id":17,"sent":1798763560764334,"report":{"run":"oy24qayg7beb","number":2,"heard":1,"standing":"ended","closed":["oy24qayg7beb-q4"],"status":"completed","output":{"answer":"[{\"gb\":1}]","outputs":{"disk":"","size":[{"gb":1}]},"run":"oy24qayg7beb"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888073, 346745960, CAST('{"at":1798763560767599,"effect":11,"about":{"kind":"child","step":"halfway-sizing","item":2,"attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888074, 63248211, CAST('{"at":1798763560777160,"received":{"letters":[{"id":18,"sent":1798763560776356,"report":{"run":"c4xnu2togjin","number":1,"standing":"stuck","opened":[{"id":"c4xnu2togjin-q4","run":"c4xnu2togjin","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363560774955,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:32:40.774Z","id":"c4xnu2togjin-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (146028888075, 1330133532, CAST('{"at":1798763560777742,"effect":15,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"c4xnu2togjin-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855360, 176428153, CAST('{"at":1798763560713985,"started":{"run":"ecud2mmdiyt7","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"otgjbphij3vy","step":"halfway-finished","depth":1,"within":["otgjbphij3vy","otgjbphij3vy-2"],"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855361, 1797246450, CAST('{"at":1798763560714488,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763560714647,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763560714677,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763560714691,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855362, 2710109087, CAST('{"at":1798763560715935,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763560715996,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855363, 1056127812, CAST('{"at":1798763560722916,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855364, 3447271182, CAST('{"at":1798763560723469,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (150323855365, 1812553025, CAST('{"at":1798763560724256,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822656, 3956001434, CAST('{"at":1798763560726808,"started":{"run":"oy24qayg7beb","rules":2,"intent":{"goal":"sizing","context":{"n":1}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"otgjbphij3vy","step":"halfway-sizing","item":1,"depth":1,"within":["otgjbphij3vy","otgjbphij3vy-3i1"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822657, 1270616081, CAST('{"at":1798763560727081,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763560727254,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822658, 2264160246, CAST('{"at":1798763560729441,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822659, 2276816361, CAST('{"at":1798763560730023,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"oy24qayg7beb-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (154618822660, 2125746489, CAST('{"at":1798763560764334,"resumed":{"unattended":true,"letters":[{"id":16,"sent":1798763560760370,"order":{"number":1,"answer":{"request":"oy24qayg7beb-q4","approved":true,"by":"uid 4242","values":{"gb":1}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789952, 2584292047, CAST('{"at":1798763560766094,"started":{"run":"c4xnu2togjin","rules":2,"intent":{"goal":"sizing","context":{"n":2}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"otgjbphij3vy","step":"halfway-sizing","item":2,"depth":1,"within":["otgjbphij3vy","otgjbphij3vy-3i2"],"usage":{"calls":3,"input_tokens":15,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789953, 2895833703, CAST('{"at":1798763560766714,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763560766879,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789954, 4042758220, CAST('{"at":1798763560774955,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (158913789955, 252336173, CAST('{"at":1798763560776356,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"c4xnu2togjin-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757248, 2167883796, CAST('{"at":1798763560801274,"started":{"run":"jfggwmkznrnv","rules":2,"intent":{"goal":"planning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560801666,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"planning-planned","child":{"goal":"planned","script":"part.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757249, 2258856064, CAST('{"at":1798763560805094,"effect":2,"about":{"kind":"child","step":"planning-planned","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757250, 881593510, CAST('{"at":1798763560807637,"received":{"letters":[{"id":19,"sent":1798763560805926,"report":{"run":"7f3v5twk6aud","number":1,"standing":"stuck","opened":[{"id":"7f3v5twk6aud-q2","run":"7f3v5twk6aud","kind":"plan","text":"Run this plan?","plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757251, 3212516147, CAST('{"at":1798763560808747,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"7f3v5twk6aud-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757252, 3479012176, CAST('{"at":1798763560841829,"resumed":{"unattended":true,"letters":[{"id":20,"sent":1798763560830360,"report":{"run":"7f3v5twk6aud","number":2,"standing":"working","closed":["7f3v5twk6aud-q2"]}},{"id":21,"sent":1798763560833669,"report":{"run":"7f3v5twk6aud","number":3,"standing":"stuck","opened":[{"id":"7f3v5twk6aud-q5","run":"7f3v5twk6aud","kind":"tool","text":"Sure?","step":"part","fields":{"args":{},"command":"echo done","origin":"step","read_only":false,"step":"part","tool":"sh"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (163208757253, 1338276250, CAST('{"at":1798763560843278,"effect":7,"about":{"kind":"question","step":"part"},"unanswered":{"request":"7f3v5twk6aud-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724544, 469350167, CAST('{"at":1798763560804450,"started":{"run":"7f3v5twk6aud","rules":2,"intent":{"goal":"planned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"jfggwmkznrnv","step":"planning-planned","depth":1,"within":["jfggwmkznrnv","jfggwmkznrnv-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724545, 815251928, CAST('{"at":1798763560804799,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"careful","steps":[{"id":"part","sh":{"script":"echo done"},"approve":{"text":"Sure?"},"source":"part.lua:1"}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724546, 1457093311, CAST('{"at":1798763560805926,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"7f3v5twk6aud-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724547, 1055613192, CAST('{"at":1798763560830360,"about":{"kind":"question"},"resumed":{"answer":{"request":"7f3v5twk6aud-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
{"at":1798763560830642,"effect":4,"about":{"kind":"gates","step":"part"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (167503724548, 4098233746, CAST('{"at":1798763560833669,"effect":6,"about":{"kind":"question","step":"part"},"unanswered":{"request":"7f3v5twk6aud-q5"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691840, 1031064827, CAST('{"at":1798763560869001,"started":{"run":"fqmpurdravni","rules":2,"intent":{"goal":"editing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560869422,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"editing-edited","child":{"goal":"edited","script":"planners.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691841, 82124908, CAST('{"at":1798763560873913,"effect":2,"about":{"kind":"child","step":"editing-edited","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691842, 3733436344, CAST('{"at":1798763560877001,"received":{"letters":[{"id":22,"sent":1798763560874825,"report":{"run":"azdill2tt44i","number":1,"standing":"stuck","opened":[{"id":"azdill2tt44i-q2","run":"azdill2tt44i","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691843, 1926238679, CAST('{"at":1798763560877913,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"azdill2tt44i-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691844, 3276622840, CAST('{"at":1798763560911482,"about":{"kind":"question"},"resumed":{"answer":{"request":"azdill2tt44i-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691845, 1140553648, CAST('{"at":1798763560917018,"received":{"letters":[{"id":24,"sent":1798763560915849,"report":{"run":"azdill2tt44i","number":2,"heard":1,"standing":"working","closed":["azdill2tt44i-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691846, 725661767, CAST('{"at":1798763560933446,"received":{"letters":[{"id":25,"sent":1798763560931570,"report":{"run":"azdill2tt44i","number":3,"heard":1,"standing":"stuck","opened":[{"id":"azdill2tt44i-q11","run":"azdill2tt44i","kind":"plan","text":"This plan?","plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}],"round":2,"changes":{"added":"kept","count":"new","recount":"new","report":"kept_if_same","ship":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (171798691847, 3833561470, CAST('{"at":1798763560935553,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"azdill2tt44i-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659136, 1585002663, CAST('{"at":1798763560872430,"started":{"run":"azdill2tt44i","rules":2,"intent":{"goal":"edited","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"fqmpurdravni","step":"editing-edited","depth":1,"within":["fqmpurdravni","fqmpurdravni-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659137, 4200004245, CAST('{"at":1798763560872927,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"more":true,"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659138, 1425548136, CAST('{"at":1798763560874825,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"azdill2tt44i-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659139, 336472768, CAST('{"at":1798763560915849,"resumed":{"unattended":true,"letters":[{"id":23,"sent":1798763560911482,"order":{"number":1,"answer":{"request":"azdill2tt44i-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763560916057,"effect":4,"about":{"kind":"gates","step":"recount"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659140, 1833415307, CAST('{"at":1798763560921273,"effect":5,"about":{"kind":"call","step":"recount","attempt":1},"returned":{"output":"recounted"}}
{"at":1798763560921408,"effect":6,"about":{"kind":"gates","step":"report"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659141, 609053092, CAST('{"at":1798763560923026,"effect":7,"about":{"kind":"call","step":"report","attempt":1},"returned":{"output":"reported recounted"}}
{"at":1798763560923055,"effect":8,"about":{"kind":"gates","step":"added"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659142, 1166483637, CAST('{"at":1798763560925631,"effect":9,"about":{"kind":"call","step":"added","attempt":1},"returned":{"output":"added"}}
{"at":1798763560926193,"effect":10,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"outer","steps":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true},{"id":"added","sh":{"script":"echo added"},"source":"planners.lua:28"}],"meta":{"ticket":7},"unedited":[{"id":"recount","sh":{"script":"echo recounted"},"output":"count2","again":true,"source":"planners.lua:7","declared":true},{"id":"report","sh":{"script":"echo reported $N"},"inputs":{"N":{"\u0000from":"count2"}},"depends_on":["recount"],"source":"planners.lua:8","declared":true},{"id":"count","sh":{"script":"echo counted"},"source":"planners.lua:5","declared":true,"pulled_by":"ship"},{"id":"ship","sh":{"script":"echo shipped $N"},"inputs":{"N":{"\u0000from":"count"}},"depends_on":["count"],"source":"planners.lua:6","declared":true}]},"ask":"This plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (176093659143, 3926569751, CAST('{"at":1798763560931570,"effect":12,"about":{"kind":"question"},"unanswered":{"request":"azdill2tt44i-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626432, 251251668, CAST('{"at":1798763560958693,"started":{"run":"ptlaot77bmg4","rules":2,"intent":{"goal":"replanning","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763560959123,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"replanning-growing","child":{"goal":"growing","script":"rounds.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626433, 2848362066, CAST('{"at":1798763560968060,"effect":2,"about":{"kind":"child","step":"replanning-growing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626434, 3091440579, CAST('{"at":1798763560971285,"received":{"letters":[{"id":26,"sent":1798763560969196,"report":{"run":"34ucxqwrizhd","number":1,"standing":"stuck","opened":[{"id":"34ucxqwrizhd-q2","run":"34ucxqwrizhd","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"fields":{"layer":"planner","replans":0}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626435, 229393505, CAST('{"at":1798763560972008,"effect":5,"about":{"kind":"question"},"unanswered":{"request":"34ucxqwrizhd-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626436, 3740200860, CAST('{"at":1798763560996434,"about":{"kind":"question"},"resumed":{"answer":{"request":"34ucxqwrizhd-q2","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626437, 2344333556, CAST('{"at":1798763561001852,"received":{"letters":[{"id":28,"sent":1798763560999517,"report":{"run":"34ucxqwrizhd","number":2,"heard":1,"standing":"working","closed":["34ucxqwrizhd-q2"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626438, 874427526, CAST('{"at":1798763561010366,"received":{"letters":[{"id":29,"sent":1798763561009280,"report":{"run":"34ucxqwrizhd","number":3,"heard":1,"standing":"stuck","opened":[{"id":"34ucxqwrizhd-q9","run":"34ucxqwrizhd","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"changes":{"check":"new","grow":"new","setup":"kept","tell":"new"}},"fields":{"layer":"planner","replans":0,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626439, 3174621600, CAST('{"at":1798763561011016,"effect":7,"about":{"kind":"question"},"unanswered":{"request":"34ucxqwrizhd-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626440, 2268688633, CAST('{"at":1798763561035170,"about":{"kind":"question"},"resumed":{"answer":{"request":"34ucxqwrizhd-q9","approved":true,"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626441, 1569313099, CAST('{"at":1798763561039663,"received":{"letters":[{"id":31,"sent":1798763561038833,"report":{"run":"34ucxqwrizhd","number":4,"heard":2,"standing":"working","closed":["34ucxqwrizhd-q9"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626442, 3757446139, CAST('{"at":1798763561048315,"received":{"letters":[{"id":32,"sent":1798763561047270,"report":{"run":"34ucxqwrizhd","number":5,"heard":2,"standing":"stuck","opened":[{"id":"34ucxqwrizhd-q16","run":"34ucxqwrizhd","kind":"plan","text":"Run this plan?","plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"round":2,"replan":1,"changes":{"grow":"new","setup":"kept"},"dropped":["check","tell"]},"fields":{"layer":"planner","replans":1,"round":2}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (180388626443, 410899365, CAST('{"at":1798763561048950,"effect":9,"about":{"kind":"question"},"unanswered":{"request":"34ucxqwrizhd-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593728, 3226561205, CAST('{"at":1798763560962699,"started":{"run":"34ucxqwrizhd","rules":2,"intent":{"goal":"growing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"ptlaot77bmg4","step":"replanning-growing","depth":1,"within":["ptlaot77bmg4","ptlaot77bmg4-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593729, 4196511662, CAST('{"at":1798763560963681,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593730, 546394390, CAST('{"at":1798763560969196,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"34ucxqwrizhd-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593731, 1625119182, CAST('{"at":1798763560999517,"resumed":{"unattended":true,"letters":[{"id":27,"sent":1798763560996434,"order":{"number":1,"answer":{"request":"34ucxqwrizhd-q2","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763560999611,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593732, 1813197238, CAST('{"at":1798763561004787,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798763561004910,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593733, 1047801251, CAST('{"at":1798763561007018,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763561007747,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593734, 2689356897, CAST('{"at":1798763561009280,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"34ucxqwrizhd-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593735, 1036762666, CAST('{"at":1798763561038833,"resumed":{"unattended":true,"letters":[{"id":30,"sent":1798763561035170,"order":{"number":2,"answer":{"request":"34ucxqwrizhd-q9","approved":true,"by":"uid 4242"}}}]}}
{"at":1798763561038904,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593736, 2019531730, CAST('{"at":1798763561042610,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798763561042648,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593737, 4271879140, CAST('{"at":1798763561045334,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763561045899,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (184683593738, 1433546855, CAST('{"at":1798763561047270,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"34ucxqwrizhd-q16"}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561024, 2020611046, CAST('{"at":1798763561078671,"started":{"run":"2654vjra4h6i","rules":2,"intent":{"goal":"unwinding","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763561079164,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"unwinding-finished","child":{"goal":"finished"},"source":"family.lua:4","declared":true},{"id":"unwinding-halting","child":{"goal":"halting"},"depends_on":["unwinding-finished"],"source":"family.lua:4","declared":true},{"id":"break","sh":{"script":"false"},"depends_on":["unwinding-halting"],"source":"family.lua:37","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561025, 3202420580, CAST('{"at":1798763561083394,"effect":2,"about":{"kind":"child","step":"unwinding-finished","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561026, 975434973, CAST('{"at":1798763561093591,"received":{"letters":[{"id":33,"sent":1798763561091361,"report":{"run":"jfd4tzie7y7u","number":1,"standing":"ended","usage":{"calls":2,"input_tokens":10,"output_tokens":0},"status":"completed","output":{"answer":"fine","outputs":{"build":"","mail":"","think":"fine"},"run":"jfd4tzie7y7u"},"undoable":true,"irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561027, 2884599078, CAST('{"at":1798763561096873,"effect":4,"about":{"kind":"child","step":"unwinding-halting","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561028, 365805945, CAST('{"at":1798763561102349,"received":{"letters":[{"id":34,"sent":1798763561101302,"report":{"run":"hzxo3zy54i5l","number":1,"standing":"ended","status":"completed","output":{"answer":"","outputs":{"traffic":"","volume":""},"run":"hzxo3zy54i5l"},"undoable":true}}]}}
{"at":1798763561102501,"effect":6,"about":{"kind":"gates","step":"break"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561029, 1195488478, CAST('{"at":1798763561104410,"effect":7,"about":{"kind":"call","step":"break","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763561104650,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"unwinding\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (188978561030, 3247298885, CAST('{"at":1798763561111327,"received":{"letters":[{"id":36,"sent":1798763561110573,"report":{"run":"hzxo3zy54i5l","number":2,"heard":1,"standing":"ended","status":"cancelled","error":"the run was rolled back by run 2654vjra4h6i: its parent is being rolled back","resumable":true,"undoable":true,"undo_failed":true,"undo_halted":true,"undo_error":"step \"traffic\" could not be undone: exit code 1"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528320, 4209227588, CAST('{"at":1798763561082138,"started":{"run":"jfd4tzie7y7u","rules":2,"intent":{"goal":"finished","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"2654vjra4h6i","step":"unwinding-finished","depth":1,"within":["2654vjra4h6i","2654vjra4h6i-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528321, 191884021, CAST('{"at":1798763561082445,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"think","tool":"step:think","tool_kind":"step","source":"family.lua:9","declared":true},{"id":"build","sh":{"script":"echo build${N:-} >> log"},"compensate":{"sh":{"script":"echo clean${N:-} >> log"}},"source":"family.lua:10","declared":true},{"id":"mail","sh":{"script":"echo mail${N:-} >> log"},"source":"family.lua:11","declared":true}]}}}
{"at":1798763561082618,"effect":4,"about":{"kind":"gates","step":"mail"},"screened":{}}
{"at":1798763561082645,"effect":2,"about":{"kind":"gates","step":"think"},"screened":{}}
{"at":1798763561082657,"effect":3,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528322, 3989120636, CAST('{"at":1798763561087088,"spent":{"calls":1,"input_tokens":5,"output_tokens":0}}
{"at":1798763561087141,"effect":6,"about":{"kind":"call","step":"think","attempt":1},"returned":{"output":"fine"}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528323, 612703285, CAST('{"at":1798763561089778,"effect":5,"about":{"kind":"call","step":"mail","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528324, 2256800252, CAST('{"at":1798763561090127,"effect":7,"about":{"kind":"call","step":"build","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (193273528325, 707308343, CAST('{"at":1798763561091361,"effect":8,"about":{"kind":"model"},"replied":{"message":{"role":"","content":"fine"},"usage":{"calls":1,"input_tokens":5,"output_tokens":0}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495616, 1417814007, CAST('{"at":1798763561095258,"started":{"run":"hzxo3zy54i5l","rules":2,"intent":{"goal":"halting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"2654vjra4h6i","step":"unwinding-halting","depth":1,"within":["2654vjra4h6i","2654vjra4h6i-2"],"usage":{"calls":2,"input_tokens":10,"output_tokens":0}}}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495617, 3401871315, CAST('{"at":1798763561095690,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"volume","sh":{"script":"true"},"compensate":{"sh":{"script":"echo delete${N:-} >> log"}},"source":"family.lua:14","declared":true},{"id":"traffic","sh":{"script":"true"},"depends_on":["volume"],"compensate":{"sh":{"script":"test -e stored; echo drain${N:-} >> log"},"halt":true},"source":"family.lua:15","declared":true}]}}}
{"at":1798763561095906,"effect":2,"about":{"kind":"gates","step":"volume"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495618, 3878423734, CAST('{"at":1798763561099176,"effect":3,"about":{"kind":"call","step":"volume","attempt":1},"returned":{"output":""}}
{"at":1798763561099388,"effect":4,"about":{"kind":"gates","step":"traffic"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495619, 3392864206, CAST('{"at":1798763561101302,"effect":5,"about":{"kind":"call","step":"traffic","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495620, 1570227876, CAST('{"at":1798763561108299,"resumed":{"unattended":true,"letters":[{"id":35,"sent":1798763561104650,"order":{"number":1,"confirm":true,"undo":{"by":"run 2654vjra4h6i","reason":"its parent is being rolled back"}}}]}}
{"at":1798763561108609,"effect":6,"about":{"kind":"gates","step":"traffic","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (197568495621, 3677205332, CAST('{"at":1798763561110573,"effect":7,"about":{"kind":"call","step":"traffic","attempt":1,"undoing":true},"returned":{"failure":"transient","error":"exit code 1"}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462912, 3379959545, CAST('{"at":1798763561133270,"started":{"run":"pq7pi4vmyjl5","rules":2,"intent":{"goal":"retrying","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763561133606,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"retrying-flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"child":{"goal":"flaky"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462913, 3532094250, CAST('{"at":1798763561137693,"effect":2,"about":{"kind":"child","step":"retrying-flaky","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462914, 2697511868, CAST('{"at":1798763561142971,"received":{"letters":[{"id":37,"sent":1798763561141643,"report":{"run":"bmqqkktq7v5w","number":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462915, 2022028330, CAST('{"at":1798763561144581,"effect":4,"about":{"kind":"delay","step":"retrying-flaky","attempt":1},"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (201863462916, 3312719793, CAST('{"at":1798763561150663,"received":{"letters":[{"id":39,"sent":1798763561149870,"report":{"run":"bmqqkktq7v5w","number":2,"heard":1,"standing":"ended","status":"failed","error":"step \"flaky\" failed: exit code 1","resumable":true}}]}}
{"at":1798763561150862,"effect":6,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"retrying\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430208, 2580807204, CAST('{"at":1798763561136608,"started":{"run":"bmqqkktq7v5w","rules":2,"intent":{"goal":"flaky","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"pq7pi4vmyjl5","step":"retrying-flaky","depth":1,"within":["pq7pi4vmyjl5","pq7pi4vmyjl5-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430209, 1449167816, CAST('{"at":1798763561136906,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"test -e stored; echo mended"},"source":"family.lua:16","declared":true}]}}}
{"at":1798763561137044,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430210, 3639059782, CAST('{"at":1798763561141466,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763561141643,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430211, 3183963774, CAST('{"at":1798763561147290,"resumed":{"unattended":true,"letters":[{"id":38,"sent":1798763561144581,"order":{"number":1,"confirm":true,"retry":true}}]}}
{"at":1798763561147587,"effect":5,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (206158430212, 2107320555, CAST('{"at":1798763561149631,"effect":6,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763561149870,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"flaky\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397504, 2939964875, CAST('{"at":1798763561169922,"started":{"run":"ycui3hrch5eo","rules":2,"intent":{"goal":"expiring","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763561170283,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"expiring-hurried","child":{"goal":"hurried"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397505, 704482713, CAST('{"at":1798763561179196,"effect":2,"about":{"kind":"child","step":"expiring-hurried","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397506, 357743071, CAST('{"at":1798763561181384,"received":{"letters":[{"id":40,"sent":1798763561180086,"report":{"run":"3sgjt7ewlbms","number":1,"standing":"stuck","opened":[{"id":"3sgjt7ewlbms-q2","run":"3sgjt7ewlbms","kind":"tool","text":"Now?","step":"hurry","expires":1798763564174500,"timeout":3000000000,"fields":{"args":{},"origin":"step","read_only":false,"step":"hurry","tool":"approve"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397507, 1939990090, CAST('{"at":1798763561182549,"effect":6,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"3sgjt7ewlbms-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397508, 3671196276, CAST('{"at":1798763564212783,"resumed":{"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397509, 2198411117, CAST('{"at":1798763564217745,"received":{"letters":[{"id":42,"sent":1798763564216632,"report":{"run":"3sgjt7ewlbms","number":2,"heard":1,"standing":"ended","closed":["3sgjt7ewlbms-q2"],"status":"rejected","error":"step \"hurry\" was refused: no answer within 3s"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (210453397510, 1516203495, CAST('{"at":1798763564218074,"effect":7,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"expiring\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364800, 2727433551, CAST('{"at":1798763561173515,"started":{"run":"3sgjt7ewlbms","rules":2,"intent":{"goal":"hurried","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"ycui3hrch5eo","step":"expiring-hurried","depth":1,"within":["ycui3hrch5eo","ycui3hrch5eo-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364801, 2131100877, CAST('{"at":1798763561174500,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"hurry","await":{},"approve":{"text":"Now?","timeout":3000000000},"source":"family.lua:17","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364802, 3636974287, CAST('{"at":1798763561180086,"effect":4,"about":{"kind":"question","step":"hurry"},"unanswered":{"request":"3sgjt7ewlbms-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (214748364803, 212582947, CAST('{"at":1798763564216632,"resumed":{"unattended":true,"letters":[{"id":41,"sent":1798763564212783,"order":{"number":1,"expire":"3sgjt7ewlbms-q2"}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332096, 230030813, CAST('{"at":1798763564241362,"started":{"run":"sdmw6nm3xxb5","rules":2,"intent":{"goal":"strays","context":{"script":"missing.lua"}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763564242016,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"litter","sh":{"script":"true"},"compensate":{"tool":"undo:litter","tool_kind":"step_undo"},"source":"family.lua:40","declared":true},{"id":"strays-nested","child":{"goal":"nested"},"depends_on":["litter"],"optional":true,"source":"family.lua:4","declared":true},{"id":"strays-lost","child":{"goal":"lost","script":{"\u0000from":"script"},"dir":"/srv/example"},"after":["strays-nested"],"source":"family.lua:4","declared":true}]}}}
{"at":1798763564242605,"effect":2,"about":{"kind":"gates","step":"litter"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332097, 4222208167, CAST('{"at":1798763564247090,"effect":3,"about":{"kind":"call","step":"litter","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332098, 711254453, CAST('{"at":1798763564249938,"effect":4,"about":{"kind":"child","step":"strays-nested","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332099, 3630258830, CAST('{"at":1798763564253681,"received":{"letters":[{"id":43,"sent":1798763564251448,"report":{"run":"hzxdfeuiiewe","number":1,"standing":"ended","status":"completed","withheld":"its outputs cannot be passed on: the value is nested past the limit of 200 levels","irreversible":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332100, 1836064297, CAST('{"at":1798763564255044,"effect":6,"about":{"kind":"child","step":"strays-lost","attempt":1},"spawned":{"error":"script: cannot read /srv/example/missing.lua: no such file or directory"}}
{"at":1798763564255332,"effect":8,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"strays\"; the script knows these keywords: calling, deserting, dismissed, editing, expiring, finished, flaky, halfway, halting, helping, hurried, nested, orphaned, planning, renting, replanning, retrying, sizing, strays, supervised, sweeping, unwinding","passed":true}}
{"at":1798763564255470,"effect":9,"about":{"kind":"gates","step":"litter","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332101, 1875267108, CAST('{"at":1798763564256621,"adopted":{"run":"jmkbtix5qdne","step":"litter","series":10,"awaited":true,"undoing":true}}
' AS BLOB));
INSERT INTO inputs VALUES (219043332102, 2016658888, CAST('{"at":1798763564261044,"effect":10,"about":{"kind":"call","step":"litter","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299392, 1175667117, CAST('{"at":1798763564249015,"started":{"run":"hzxdfeuiiewe","rules":2,"intent":{"goal":"nested","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"sdmw6nm3xxb5","step":"strays-nested","depth":1,"within":["sdmw6nm3xxb5","sdmw6nm3xxb5-2"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299393, 1826979713, CAST('{"at":1798763564249460,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deep","tool":"step:deep","tool_kind":"step","source":"family.lua:18","declared":true}]}}}
{"at":1798763564249600,"effect":2,"about":{"kind":"gates","step":"deep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (223338299394, 263331883, CAST('{"at":1798763564251448,"effect":3,"about":{"kind":"call","step":"deep","attempt":1},"returned":{"output":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266688, 2620294362, CAST('{"at":1798763564257223,"started":{"run":"jmkbtix5qdne","rules":2,"intent":{"goal":"sweeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"sdmw6nm3xxb5","step":"litter","depth":1,"within":["sdmw6nm3xxb5"],"called":true}}}
{"at":1798763564257641,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"sweep","sh":{"script":"true"},"source":"family.lua:27","declared":true}]}}}
{"at":1798763564257932,"effect":2,"about":{"kind":"gates","step":"sweep"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (227633266689, 4214798790, CAST('{"at":1798763564260306,"effect":3,"about":{"kind":"call","step":"sweep","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233984, 4173071310, CAST('{"at":1798763564282935,"started":{"run":"ksf3v3j6ejn3","rules":2,"intent":{"goal":"orphaned","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763564283506,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"orphaned-secretive","child":{"goal":"secretive","script":"secret.lua","dir":"/srv/example"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233985, 328598976, CAST('{"at":1798763564288241,"effect":2,"about":{"kind":"child","step":"orphaned-secretive","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233986, 3938126993, CAST('{"at":1798763564291197,"received":{"letters":[{"id":44,"sent":1798763564289337,"report":{"run":"7k6k4xquaxas","number":1,"standing":"ended","status":"completed","output":{"answer":"16","outputs":{"use":16},"run":"7k6k4xquaxas"},"undoable":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233987, 438725881, CAST('{"at":1798763564326850,"resumed":{"by":"uid 4242","rollback":{"by":"uid 4242"}}}
' AS BLOB));
INSERT INTO inputs VALUES (231928233988, 1930971721, CAST('{"at":1798763564331410,"received":{"letters":[{"id":46,"sent":1798763564330615,"report":{"run":"7k6k4xquaxas","heard":1,"standing":"ended","status":"failed","error":"the secret TOKEN is missing: set that environment variable","gone":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201280, 3862653510, CAST('{"at":1798763564287301,"started":{"run":"7k6k4xquaxas","rules":2,"intent":{"goal":"secretive","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"ksf3v3j6ejn3","step":"orphaned-secretive","depth":1,"within":["ksf3v3j6ejn3","ksf3v3j6ejn3-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201281, 2466863455, CAST('{"at":1798763564287671,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"use","tool":"step:use","tool_kind":"step","compensate":{"sh":{"script":"echo forget >> log"}},"source":"secret.lua:1","declared":true}]}}}
{"at":1798763564287897,"effect":2,"about":{"kind":"gates","step":"use"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (236223201282, 3911350983, CAST('{"at":1798763564289337,"effect":3,"about":{"kind":"call","step":"use","attempt":1},"secrets":["TOKEN"],"returned":{"output":16}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168576, 218772677, CAST('{"at":1798763564351011,"started":{"run":"tvsxsxiykcdc","rules":2,"intent":{"goal":"dismissed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763564351484,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"dismissed-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168577, 2386215335, CAST('{"at":1798763564355900,"effect":2,"about":{"kind":"child","step":"dismissed-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168578, 1702049062, CAST('{"at":1798763564362902,"received":{"letters":[{"id":47,"sent":1798763564360803,"report":{"run":"om2o7vle2wug","number":1,"standing":"stuck","opened":[{"id":"om2o7vle2wug-q4","run":"om2o7vle2wug","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363564359447,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:32:44.359Z","id":"om2o7vle2wug-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168579, 1407967094, CAST('{"at":1798763564363798,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"om2o7vle2wug-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168580, 171221013, CAST('{"at":1798763564478265,"resumed":{"cancel":{"by":"nexus mcp","people_only":true},"by":"nexus mcp"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168581, 2622791815, CAST('{"at":1798763564481341,"effect":7,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"om2o7vle2wug-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168582, 1813240589, CAST('{"at":1798763564485661,"received":{"letters":[{"id":50,"sent":1798763564482935,"report":{"run":"om2o7vle2wug","number":2,"heard":1,"standing":"working","closed":["om2o7vle2wug-q4"]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (240518168583, 4133061660, CAST('{"at":1798763564491409,"received":{"letters":[{"id":51,"sent":1798763564490201,"report":{"run":"om2o7vle2wug","number":3,"heard":1,"standing":"ended","status":"cancelled","error":"the run was cancelled: its parent was cancelled"},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135872, 2554503223, CAST('{"at":1798763564354992,"started":{"run":"om2o7vle2wug","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"tvsxsxiykcdc","step":"dismissed-sizing","depth":1,"within":["tvsxsxiykcdc","tvsxsxiykcdc-1"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135873, 4138664786, CAST('{"at":1798763564355434,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763564355741,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135874, 1651958097, CAST('{"at":1798763564359447,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135875, 893253549, CAST('{"at":1798763564360803,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"om2o7vle2wug-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135876, 1319573099, CAST('{"at":1798763564482935,"resumed":{"unattended":true,"letters":[{"id":49,"sent":1798763564478265,"order":{"number":1,"cancel":{"reason":"its parent was cancelled"}},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135877, 1735294154, CAST('{"at":1798763564486236,"effect":7,"about":{"kind":"gates","step":"disk","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (244813135878, 1434296647, CAST('{"at":1798763564490201,"effect":8,"about":{"kind":"call","step":"disk","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103168, 1763486198, CAST('{"at":1798763564388761,"started":{"run":"fbp75mspbg3e","rules":2,"intent":{"goal":"supervised","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"people_only":true}}
{"at":1798763564389224,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"supervised-sizing","child":{"goal":"sizing"},"source":"family.lua:4","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103169, 1442029243, CAST('{"at":1798763564393859,"effect":2,"about":{"kind":"child","step":"supervised-sizing","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103170, 498382603, CAST('{"at":1798763564400951,"received":{"letters":[{"id":48,"sent":1798763564398542,"report":{"run":"qoknexgnezkv","number":1,"standing":"stuck","opened":[{"id":"qoknexgnezkv-q4","run":"qoknexgnezkv","kind":"ask","text":"GB?","step":"size","item":1,"item_name":"ssd","expires":4952363564396966,"timeout":3153600000000000000,"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}},"fields":{"expires":"2126-12-08T00:32:44.396Z","id":"qoknexgnezkv-q4","index":1,"item_name":"ssd","kind":"ask","question":"GB?","returns":{"gb":{"type":"integer"}},"step":"size"}}]},"people_only":true}]}}
' AS BLOB));
INSERT INTO inputs VALUES (249108103171, 1070604090, CAST('{"at":1798763564401746,"effect":6,"about":{"kind":"question","step":"size","item":1},"unanswered":{"request":"qoknexgnezkv-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070464, 2729047924, CAST('{"at":1798763564392981,"started":{"run":"qoknexgnezkv","rules":2,"intent":{"goal":"sizing","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"fbp75mspbg3e","step":"supervised-sizing","depth":1,"within":["fbp75mspbg3e","fbp75mspbg3e-1"]},"people_only":true}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070465, 3999130461, CAST('{"at":1798763564393482,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"disk","sh":{"script":"echo disk${N:-} >> log"},"inputs":{"N":{"\u0000from":"n","\u0000default":""}},"compensate":{"sh":{"script":"echo free${N:-} >> log"}},"source":"family.lua:12","declared":true},{"id":"size","timeout":3153600000000000000,"await":{"ask":{"question":"GB?","returns":{"gb":{"type":"integer"}}}},"depends_on":["disk"],"each":["ssd"],"source":"family.lua:13","declared":true}]}}}
{"at":1798763564393737,"effect":2,"about":{"kind":"gates","step":"disk"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070466, 1470638770, CAST('{"at":1798763564396966,"effect":3,"about":{"kind":"call","step":"disk","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (253403070467, 1226401975, CAST('{"at":1798763564398542,"effect":6,"about":{"kind":"question","step":"size","item":1,"attempt":1},"unanswered":{"request":"qoknexgnezkv-q4"}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037760, 1407901042, CAST('{"at":1798763564528075,"started":{"run":"qyihica2gbp5","rules":2,"intent":{"goal":"calling","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763564528670,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"call","tool":"step:call","tool_kind":"step","idempotent":true,"source":"family.lua:47","declared":true}]}}}
{"at":1798763564529058,"effect":2,"about":{"kind":"gates","step":"call"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (257698037761, 2729074113, CAST('{"at":1798763564531272,"adopted":{"run":"j4jnsa54wlah","step":"call","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (261993005056, 3887729604, CAST('{"at":1798763564532759,"started":{"run":"j4jnsa54wlah","rules":2,"intent":{"goal":"helping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"qyihica2gbp5","step":"call","depth":1,"within":["qyihica2gbp5"],"called":true}}}
{"at":1798763564533318,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"slow","sh":{"script":"test -e stored || { touch called; exec sleep 600; }; echo help${N:-} >> log"},"idempotent":true,"source":"family.lua:23","declared":true}]}}}
{"at":1798763564533593,"effect":2,"about":{"kind":"gates","step":"slow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972352, 610948771, CAST('{"at":1798763564571389,"started":{"run":"twwoujvm7xrm","rules":2,"intent":{"goal":"deserting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798763564571889,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"desert","tool":"step:desert","tool_kind":"step","source":"family.lua:48","declared":true}]}}}
{"at":1798763564572469,"effect":2,"about":{"kind":"gates","step":"desert"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972353, 3247508789, CAST('{"at":1798763564574271,"adopted":{"run":"3heu7etakhkn","step":"desert","series":3,"awaited":true}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972354, 2703230534, CAST('{"at":1798763564627106,"resumed":{"cancel":{"by":"uid 4242"},"by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972355, 1935235977, CAST('{"at":1798763564633827,"received":{"letters":[{"id":54,"sent":1798763564632677,"report":{"run":"3heu7etakhkn","number":1,"heard":2,"standing":"stuck","opened":[{"id":"3heu7etakhkn-q8","run":"3heu7etakhkn","kind":"tool","text":"Return it?","step":"rent","fields":{"args":{},"command":"echo return${N:-} >> log","origin":"compensation","read_only":false,"step":"rent","tool":"sh","undoing":true},"announced":true}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (266287972356, 1393775573, CAST('{"at":1798763564635021,"effect":7,"about":{"kind":"question","step":"rent"},"unanswered":{"request":"3heu7etakhkn-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939648, 3350385765, CAST('{"at":1798763564575654,"started":{"run":"3heu7etakhkn","rules":2,"intent":{"goal":"renting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"twwoujvm7xrm","step":"desert","depth":1,"within":["twwoujvm7xrm"],"called":true}}}
{"at":1798763564576111,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"rent","sh":{"script":"true"},"compensate":{"sh":{"script":"echo return${N:-} >> log"}},"source":"family.lua:24","declared":true},{"id":"stay","sh":{"script":"touch called; exec sleep 600"},"depends_on":["rent"],"source":"family.lua:25","declared":true}]}}}
{"at":1798763564576447,"effect":2,"about":{"kind":"gates","step":"rent"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939649, 2239879846, CAST('{"at":1798763564580373,"effect":3,"about":{"kind":"call","step":"rent","attempt":1},"returned":{"output":""}}
{"at":1798763564580625,"effect":4,"about":{"kind":"gates","step":"stay"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939650, 303239471, CAST('{"at":1798763564631481,"resumed":{"letters":[{"id":52,"sent":1798763564627106,"order":{"number":1,"cancel":{}}},{"id":53,"sent":1798763564627106,"order":{"number":2,"confirm":true,"cancel":{}}}]}}
{"at":1798763564631899,"effect":7,"about":{"kind":"gates","step":"rent","undoing":true},"screened":{"question":"Return it?"}}
' AS BLOB));
INSERT INTO inputs VALUES (270582939651, 596546208, CAST('{"at":1798763564632677,"effect":9,"about":{"kind":"question","step":"rent","undoing":true},"unanswered":{"request":"3heu7etakhkn-q8"}}
' AS BLOB));
INSERT INTO inputs VALUES (274877906944, 975244840, CAST('{"at":1798763564655180,"started":{"run":"z5ld3vzt4nyk","rules":2,"intent":{"goal":"printing","context":{"region":"north"},"defaulted":["region"]},"settings":{"max_parallel":8,"step_timeout":3600000000000,"synthesis":"auto","max_rounds":3},"finally":[]}}
{"at":1798763564655474,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"print","sh":{"script":"  if [ -e stored ]; then echo resumed; exit; fi\n  yes ''one line of what a busy step prints, which is long enough for there to be few of them in a log of some megabytes'' | head -n 38000\n  echo the last line; exec sleep 600"},"idempotent":true,"source":"steps.lua:22","declared":true}]}}}
{"at":1798763564655738,"effect":2,"about":{"kind":"gates","step":"print"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874240, 1971067203, CAST('{"at":1798763564805598,"started":{"run":"o5ytnnlvnfiz","rules":2,"intent":{"goal":"migrating","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"bob"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874241, 1814967284, CAST('{"at":1798763564807389,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"child","child":{"goal":"altering"},"source":"main.lua:6","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874242, 1918790988, CAST('{"at":1798763564811656,"effect":2,"about":{"kind":"child","step":"child","attempt":1},"spawned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874243, 3161299236, CAST('{"at":1798763564814328,"received":{"letters":[{"id":55,"sent":1798763564812598,"report":{"run":"m775mlwjm5va","number":1,"standing":"stuck","opened":[{"id":"m775mlwjm5va-q3","run":"m775mlwjm5va","kind":"tool","text":"Lock?","step":"lock","fields":{"args":{},"command":"true","origin":"step","read_only":false,"step":"lock","tool":"sh"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874244, 4247589230, CAST('{"at":1798763564815054,"effect":5,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"m775mlwjm5va-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874245, 1815258018, CAST('{"at":1798763564834947,"about":{"kind":"question","step":"lock"},"resumed":{"answer":{"request":"m775mlwjm5va-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}},"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874246, 532134612, CAST('{"at":1798763564841229,"received":{"letters":[{"id":57,"sent":1798763564840106,"report":{"run":"m775mlwjm5va","number":2,"heard":1,"standing":"working","closed":["m775mlwjm5va-q3"]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874247, 144395886, CAST('{"at":1798763564847015,"received":{"letters":[{"id":58,"sent":1798763564845783,"report":{"run":"m775mlwjm5va","number":3,"heard":1,"standing":"stuck","opened":[{"id":"m775mlwjm5va-q7","run":"m775mlwjm5va","kind":"tool","text":"Alter?","step":"alter","fields":{"args":{},"origin":"step","read_only":false,"step":"alter","tool":"alter"},"deciders":{"by":["dba"],"not_starter":true,"starter":"bob"}}]}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (279172874248, 19932351, CAST('{"at":1798763564847662,"effect":7,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"m775mlwjm5va-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841536, 1060110627, CAST('{"at":1798763564808955,"started":{"run":"m775mlwjm5va","rules":2,"intent":{"goal":"altering","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"parent":{"run":"o5ytnnlvnfiz","step":"child","depth":1,"within":["o5ytnnlvnfiz","o5ytnnlvnfiz-1"],"started_by":"bob"}}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841537, 3214983747, CAST('{"at":1798763564809901,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"lock","sh":{"script":"true"},"approve":{"text":"Lock?","deciders":{"by":["dba"],"not_starter":true}},"source":"main.lua:7","declared":true},{"id":"alter","tool":"alter","depends_on":["lock"],"source":"main.lua:9","declared":true},{"id":"when","await":{"ask":{"question":"When?","returns":{"day":{"type":"string"}},"deciders":{"by":["dba"]}}},"depends_on":["alter"],"source":"main.lua:11","declared":true}]}}}
{"at":1798763564810136,"effect":2,"about":{"kind":"gates","step":"lock"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841538, 1986880727, CAST('{"at":1798763564812598,"effect":4,"about":{"kind":"question","step":"lock"},"unanswered":{"request":"m775mlwjm5va-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841539, 277060121, CAST('{"at":1798763564840106,"resumed":{"unattended":true,"letters":[{"id":56,"sent":1798763564834947,"order":{"number":1,"answer":{"request":"m775mlwjm5va-q3","approved":true,"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841540, 4125744755, CAST('{"at":1798763564843445,"effect":5,"about":{"kind":"call","step":"lock","attempt":1},"returned":{"output":""}}
{"at":1798763564843657,"effect":6,"about":{"kind":"gates","step":"alter"},"screened":{"restricted":[{"text":"Alter?","deciders":{"by":["dba"],"not_starter":true}}]}}
' AS BLOB));
INSERT INTO inputs VALUES (283467841541, 2651943356, CAST('{"at":1798763564845783,"effect":8,"about":{"kind":"question","step":"alter"},"unanswered":{"request":"m775mlwjm5va-q7"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808832, 2812690703, CAST('{"at":1798763564863543,"started":{"run":"u46tfuxcaxri","rules":2,"intent":{"goal":"skipping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"started_by":"ann"}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808833, 1493219501, CAST('{"at":1798763564866092,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"flaky","sh":{"script":"false"},"source":"main.lua:13","declared":true},{"id":"rest","sh":{"script":"true"},"after":["flaky"],"compensate":{"sh":{"script":"true"}},"source":"main.lua:14","declared":true}]}}}
{"at":1798763564866321,"effect":2,"about":{"kind":"gates","step":"flaky"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808834, 3404270024, CAST('{"at":1798763564869570,"effect":3,"about":{"kind":"call","step":"flaky","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798763564869724,"effect":4,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"skipping\"; the script knows these keywords: altering, backup, deploy, migrating, skipping","passed":true}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808835, 4138050544, CAST('{"at":1798763564887037,"resumed":{"skip":["flaky"],"by":"ann","person":{"name":"ann","groups":["admin","dba"]}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808836, 4154653991, CAST('{"at":1798763564888093,"effect":5,"about":{"kind":"gates","step":"rest"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808837, 4027598994, CAST('{"at":1798763564890130,"effect":6,"about":{"kind":"call","step":"rest","attempt":1},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808838, 829167131, CAST('{"at":1798763564910521,"resumed":{"by":"ann","person":{"name":"ann","groups":["admin","dba"]},"rollback":{"by":"ann","reason":"unwanted"}}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808839, 3739615133, CAST('{"at":1798763564913011,"effect":7,"about":{"kind":"gates","step":"rest","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (287762808840, 2785783996, CAST('{"at":1798763564916282,"effect":8,"about":{"kind":"call","step":"rest","attempt":1,"undoing":true},"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776128, 1356213092, CAST('{"at":1798763564945969,"started":{"run":"rrchidtu2dsr","rules":2,"intent":{"goal":"deploy","context":{"payload":"first","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:32:44Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776129, 2349322720, CAST('{"at":1798763565169802,"resumed":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776130, 785388812, CAST('{"at":1798763565171117,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"deploy","sh":{"script":"echo deploy $P >> log"},"inputs":{"P":{"\u0000from":"payload"}},"approve":{"text":"Run this step?"},"source":"main.lua:4","declared":true}]}}}
{"at":1798763565171315,"effect":2,"about":{"kind":"gates","step":"deploy"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (292057776131, 3793399935, CAST('{"at":1798763565173065,"effect":4,"about":{"kind":"question","step":"deploy"},"unanswered":{"request":"rrchidtu2dsr-q3"}}
' AS BLOB));
INSERT INTO inputs VALUES (296352743424, 44805323, CAST('{"at":1798763565199684,"started":{"run":"5u2xx3pj3nhe","rules":2,"intent":{"goal":"deploy","context":{"payload":"second","trigger":{"manual":true,"name":"push","time":"2027-01-01T00:32:45Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
INSERT INTO inputs VALUES (300647710720, 4251434346, CAST('{"at":1798763565256226,"started":{"run":"r2drodruavje","rules":2,"intent":{"goal":"backup","context":{"trigger":{"backfill":true,"name":"nightly","previous":"2023-03-01T02:30:00Z","time":"2024-03-01T02:30:00Z"}}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[],"queued":true,"started_by":"uid 4242"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (33);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
INSERT INTO servers VALUES ('31185-YAYI4Y7O7XMY', '/srv/example/shop/main.lua');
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
INSERT INTO handovers VALUES (1, 'rrchidtu2dsr', '/srv/example/shop/main.lua', CAST('{"Approve":true,"Request":"rrchidtu2dsr-q3","By":"uid 4242"}' AS BLOB), 4, '', 0, '', '');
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
INSERT INTO waiters VALUES (1, '3xeg25a6qwur', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798763559448587, NULL, 1);
INSERT INTO waiters VALUES (2, '6lppvulanfxe', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798763559488604, NULL, NULL);
INSERT INTO waiters VALUES (5, 'k6yj46q7mjih', 7, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', X'227061696422', 0, 1798763559761875, NULL, 3);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798763559645210, 32472144000000000, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798763559659390, 32472144000000000, 1, CAST('{"note":"kept"}' AS BLOB));
INSERT INTO sent_signals VALUES (3, X'dc3e84abfd258f0abe388518da7462d9e6ebffceaca08bdd96a1ee2e93c8fb16', X'22706169642f726163696e6722', 1798763559806149, 32472144000000000, 0, CAST('{"amount":42}' AS BLOB));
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
INSERT INTO letters VALUES (13, 'ltphzwwndkhr', 0, CAST('{"sent":1798763560687503,"lock":{"ticket":"ltphzwwndkhr-l5","state":"revoked","by":"uid 4242","reason":"also stuck"}}' AS BLOB));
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
INSERT INTO locks VALUES (1, 'rdrqa7qs3fhy-l2', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 1, 'rdrqa7qs3fhy', '{"ticket":"rdrqa7qs3fhy-l2","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"rdrqa7qs3fhy","within":["rdrqa7qs3fhy"],"run":"rdrqa7qs3fhy","step":"one","since":1798763560449075,"label":"host","turn":1,"granted":true}');
INSERT INTO locks VALUES (2, '3h7yjyehmbd7-l2', '27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e', '', 1, '3h7yjyehmbd7-1', '{"ticket":"3h7yjyehmbd7-l2","name":"27cac5503836765cd10751d27ab4a6e17d7a80d4c948430a5a81513973f9b51e","slots":2,"owner":"3h7yjyehmbd7-1","within":["3h7yjyehmbd7"],"run":"3h7yjyehmbd7","step":"outer","since":1798763560472927,"label":"pool","turn":2,"granted":true}');
INSERT INTO locks VALUES (3, 'yejzyvzlaieq-l3', '4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145', '', 0, 'yejzyvzlaieq-1', '{"ticket":"yejzyvzlaieq-l3","name":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","slots":1,"owner":"yejzyvzlaieq-1","within":["3h7yjyehmbd7","3h7yjyehmbd7-1","yejzyvzlaieq"],"run":"yejzyvzlaieq","step":"inner","since":1798763560479279,"expires":4952363560479279,"label":"host","turn":3}');
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
INSERT INTO lock_pins VALUES ('yejzyvzlaieq-l3', '3h7yjyehmbd7');
INSERT INTO lock_pins VALUES ('yejzyvzlaieq-l3', '3h7yjyehmbd7-1');
INSERT INTO lock_pins VALUES ('yejzyvzlaieq-l3', 'yejzyvzlaieq');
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'UVS7YMHJKJK6CWIZ2YHHGMLEIE', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'TUCLHIP4UBUSDFAGKC4QQOSSEJ', 10438763559840365, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'WMDEWFJ7HTNYXDGPAFKWXEAOYB', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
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
INSERT INTO run_texts VALUES (31, X'696d70617469656e740a62726965660a737465702022627269656622206661696c65643a20746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e20726472716137717333666879206861732069740a746865206c6f636b2022686f73742220646964206e6f7420636f6d652077697468696e2031306d733a2072756e20726472716137717333666879206861732069740a');
INSERT INTO run_texts VALUES (32, X'63726f7373696e670a66697273743d610a7365636f6e643d620a6f6e650a676f0a74776f0a737461790a');
INSERT INTO run_texts VALUES (33, X'646561646c6f636b65640a66697273743d620a7365636f6e643d610a6f6e650a676f0a74776f0a73746570202274776f22206661696c65643a20646561646c6f636b3a2072756e2061756872656e3573716a707520776169747320666f7220746865206c6f636b202261222c2077686963682072756e206c7470687a77776e646b6872206861733b2072756e206c7470687a77776e646b687220776169747320666f7220746865206c6f636b202262222c2077686963682072756e2061756872656e3573716a7075206861730a646561646c6f636b3a2072756e2061756872656e3573716a707520776169747320666f7220746865206c6f636b202261222c2077686963682072756e206c7470687a77776e646b6872206861733b2072756e206c7470687a77776e646b687220776169747320666f7220746865206c6f636b202262222c2077686963682072756e2061756872656e3573716a7075206861730a');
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
INSERT INTO run_texts VALUES (44, X'756e77696e64696e670a756e77696e64696e672d66696e69736865640a756e77696e64696e672d68616c74696e670a627265616b0a737465702022627265616b22206661696c65643a206578697420636f646520310a6368696c642072756e20687a786f337a79353469356c3a20737465702022747261666669632220636f756c64206e6f7420626520756e646f6e653a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (45, X'66696e69736865640a7468696e6b0a6275696c640a6d61696c0a');
INSERT INTO run_texts VALUES (46, X'68616c74696e670a766f6c756d650a747261666669630a7468652072756e2077617320726f6c6c6564206261636b2062792072756e2032363534766a7261346836693a2069747320706172656e74206973206265696e6720726f6c6c6564206261636b0a6578697420636f646520310a');
INSERT INTO run_texts VALUES (47, X'7265747279696e670a7265747279696e672d666c616b790a7374657020227265747279696e672d666c616b7922206661696c65643a206368696c642072756e20626d71716b6b747137763577206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a6368696c642072756e20626d71716b6b747137763577206661696c65643a20737465702022666c616b7922206661696c65643a206578697420636f646520310a');
INSERT INTO run_texts VALUES (48, X'666c616b790a666c616b790a737465702022666c616b7922206661696c65643a206578697420636f646520310a6578697420636f646520310a');
INSERT INTO run_texts VALUES (49, X'6578706972696e670a6578706972696e672d687572726965640a7374657020226578706972696e672d6875727269656422206661696c65643a206368696c642072756e203373676a743765776c626d732069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a6368696c642072756e203373676a743765776c626d732069732072656a65637465643a207374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (50, X'687572726965640a68757272790a7374657020226875727279222077617320726566757365643a206e6f20616e737765722077697468696e2033730a69742077617320726566757365643a206e6f20616e737765722077697468696e2033730a');
INSERT INTO run_texts VALUES (51, X'7374726179730a7363726970743d6d697373696e672e6c75610a6c69747465720a7374726179732d6e65737465640a7374726179732d6c6f73740a7374657020227374726179732d6c6f737422206661696c65643a20697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a6368696c642072756e20687a786466657569696577652068617320636f6d706c657465642c2062757420697473206f7574707574732063616e6e6f7420626520706173736564206f6e3a207468652076616c7565206973206e6573746564207061737420746865206c696d6974206f6620323030206c6576656c730a697473206368696c642072756e2063616e6e6f742073746172743a207363726970743a2063616e6e6f742072656164202f7372762f6578616d706c652f6d697373696e672e6c75613a206e6f20737563682066696c65206f72206469726563746f72790a');
INSERT INTO run_texts VALUES (52, X'6e65737465640a646565700a');
INSERT INTO run_texts VALUES (53, X'7377656570696e670a73776565700a');
INSERT INTO run_texts VALUES (54, X'6f727068616e65640a6f727068616e65642d7365637265746976650a7468652072756e2077617320726f6c6c6564206261636b2062792075696420343234320a6368696c642072756e20376b366b34787175617861733a207468652073656372657420746f6b656e206973206d697373696e673a20736574207468617420656e7669726f6e6d656e74207661726961626c650a');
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
INSERT INTO run_texts VALUES (68, X'6465706c6f790a7061796c6f61643d66697273740a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a33323a34347a0a6465706c6f790a');
INSERT INTO run_texts VALUES (69, X'6465706c6f790a7061796c6f61643d7365636f6e640a747269676765723d0a6d616e75616c3d747275650a6e616d653d707573680a74696d653d323032372d30312d30317430303a33323a34357a0a');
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
INSERT INTO tokens VALUES ('2701c72c70d497ac512f5798efb8a14bda4256777e2abf884b302196a7e52ed6', 'bob', 'bob', X'5b2272756e225d', X'5b226d612a225d', 1798763564757341);
INSERT INTO tokens VALUES ('54fb9255a47148458930eff5d233d47c85ea7712b32f7596259c67be3eb52244', 'ann', 'ann', X'5b2261646d696e222c22646261225d', X'6e756c6c', 1798763564768983);
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
INSERT INTO pauses VALUES ('/srv/example/shop/main.lua', 'nightly', 'uid 4242', 'new disk', 1798763564931374, NULL);
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO latest_firings VALUES ('/srv/example/shop/main.lua', 'push', '5u2xx3pj3nhe');
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
INSERT INTO fired_times VALUES (X'32b54c99e7844d8690a0c794bc8081dbdbf38461d4b9abdb89a1997472051123', 1709260200, 1709260200, 1);
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO server_terms VALUES ('/srv/example/shop/main.lua', 1000, '/srv/example/shop');
COMMIT;
