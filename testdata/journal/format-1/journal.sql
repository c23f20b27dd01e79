PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local note = require \"note\"\nlocal token = nexus.secret(\"TOKEN\")\n\nlocal function hang(goal)\n  if not io.open(\"mended\") then\n    nexus.fs.write(goal, \"\")\n    nexus.sleep(\"1m\")\n  end\nend\n\nnexus.step(\"facts\", { run = function()\n  return { hosts = { \"web1\", \"web2\" }, auth = \"Bearer \" .. token, bytes = \"\\255\\0\", ratio = 0.5 }\nend })\nnexus.step(\"hosts\", {\n  each = nexus.from(\"facts.hosts\"),\n  inputs = { HOST = nexus.from(\"item\"), REGION = nexus.from(\"region\", \"eu\") },\n  sh = ''echo \"$HOST.$REGION\"'',\n})\nnexus.step(\"reserve\", {\n  match = { \"not_undone\", \"rejected\", \"cancelled\" },\n  depends_on = \"hosts\",\n  sh = \"echo ticket\",\n  compensate = { sh = ''test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log'' },\n})\nnexus.step(\"flaky\", {\n  match = { \"failed\", \"not_undone\" },\n  after = { \"hosts\", \"reserve\" },\n  retry = { attempts = 2, delay = \"1ms\" },\n  run = function(_, ctx)\n    if not io.open(\"mended\") then\n      if ctx.goal == \"not_undone\" then nexus.fs.write(\"stuck\", \"\") end\n      return nil, ctx.key\n    end\n    note(ctx.key)\n  end,\n})\nnexus.step(\"slow\", { match = { \"running\", \"doubted\" }, depends_on = \"hosts\", run = function(_, ctx)\n  hang(ctx.goal)\n  note(\"slow\")\nend })\nnexus.step(\"ship\", {\n  after = { \"reserve\", \"flaky\", \"slow\" },\n  approve = nexus.text(\"Ship to ${hosts.1}?\"),\n  inputs = { to = nexus.text(\"${hosts.1} ${hosts.2}\"), facts = nexus.from(\"facts\") },\n  run = function(args)\n    assert(args.facts.bytes == \"\\255\\0\" and args.facts.ratio == 0.5)\n    note(args.to .. \" \" .. args.facts.auth)\n    return \"shipped\"\n  end,\n})\nnexus.finally(\"tidy\", { sh = ''rm -f stuck; echo \"$NEXUS_STATUS\" >>log'' })\n\nlocal goal\nnexus.on(\"agent.turn.start\", function(event) goal = event.goal end)\nnexus.answer(\"tool.approval.request\", function()\n  if goal == \"interrupted\" then hang(goal) end\nend)\n","/srv/example/note.lua":"return function(line)\n  local file = assert(io.open(\"log\", \"a\"))\n  file:write(line .. \"\\n\")\n  file:close()\nend\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
);
INSERT INTO runs VALUES (1, 'bf3cvz6fxlzq', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'completed', 1798215070117017, 'completed', '', 1798215070134609, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (2, 'ymbzskdq66x6', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'failed', 1798215070156761, 'failed', 'step "flaky" failed: ymbzskdq66x6-4', 1798215070175615, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (3, 'akwfbyesdryr', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'not_undone', 1798215070200456, 'failed', 'step "flaky" failed: akwfbyesdryr-5', 1798215070233419, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (4, 'xo4ok6laqm34', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'rejected', 1798215070265614, 'rejected', 'step "ship" was refused by root: not today', 1798215070327416, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (5, 'ftpfr2dpebj5', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'cancelled', 1798215070351623, 'cancelled', 'the run was cancelled: not needed', 1798215070408557, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (6, 'jfgwmgcaykif', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'waiting', 1798215070431227, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (7, 'p7cpuikavaby', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'interrupted', 1798215070467870, 'waiting', '', NULL, 1, '16745-INPARUETRUWL', '', 0, 0, NULL);
INSERT INTO runs VALUES (8, 'otcvbdyzlwam', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'running', 1798215070505554, 'running', '', NULL, 1, '16761-UHALUNBXFE2Z', '', 0, 0, NULL);
INSERT INTO runs VALUES (9, '7kql42nqtijv', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'doubted', 1798215070544254, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_queued ON runs (script) WHERE queued;
CREATE INDEX runs_to_wake ON runs (script, wake) WHERE wake IS NOT NULL;
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 400831064, CAST('{"at":1798215070117268,"secrets":["TOKEN"],"started":{"run":"bf3cvz6fxlzq","intent":{"goal":"completed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070118417,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070118767,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 32096044, CAST('{"at":1798215070120533,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070120775,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 1851827031, CAST('{"at":1798215070124776,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070124860,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 2706814042, CAST('{"at":1798215070127781,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070127923,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 2218755623, CAST('{"at":1798215070129463,"effect":10,"decided":{"request":"bf3cvz6fxlzq-q9","approved":true,"by":"--yes"}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967301, 2227852782, CAST('{"at":1798215070130781,"effect":11,"returned":{"output":"shipped"}}
{"at":1798215070130827,"effect":12,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967302, 2295055259, CAST('{"at":1798215070134609,"effect":13,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 4095930306, CAST('{"at":1798215070156882,"secrets":["TOKEN"],"started":{"run":"ymbzskdq66x6","intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070157846,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070158141,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 1518617427, CAST('{"at":1798215070161061,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070161272,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 823145049, CAST('{"at":1798215070164465,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070164527,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 638464260, CAST('{"at":1798215070167447,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070167509,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 2878407729, CAST('{"at":1798215070168572,"effect":9,"returned":{"failure":"transient","error":"ymbzskdq66x6-4"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 1246773505, CAST('{"at":1798215070169861,"effect":10,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 3348361645, CAST('{"at":1798215070170872,"effect":11,"returned":{"failure":"transient","error":"ymbzskdq66x6-4"}}
{"at":1798215070171218,"effect":12,"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798215070171328,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 563377466, CAST('{"at":1798215070175615,"effect":14,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 1291854625, CAST('{"at":1798215070200581,"secrets":["TOKEN"],"started":{"run":"akwfbyesdryr","intent":{"goal":"not_undone","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070201865,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts","reserve"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve","flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070202225,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 1334344077, CAST('{"at":1798215070205377,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070205605,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901890, 2439666515, CAST('{"at":1798215070210072,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070210159,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901891, 869654133, CAST('{"at":1798215070214010,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070214118,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901892, 4018433408, CAST('{"at":1798215070217257,"effect":9,"returned":{"output":"ticket"}}
{"at":1798215070217365,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901893, 3681367305, CAST('{"at":1798215070219252,"effect":11,"returned":{"failure":"transient","error":"akwfbyesdryr-5"}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901894, 1760568997, CAST('{"at":1798215070220563,"effect":12,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901895, 2932980864, CAST('{"at":1798215070223746,"effect":13,"returned":{"failure":"transient","error":"akwfbyesdryr-5"}}
{"at":1798215070224215,"effect":14,"planned":{"error":"no planner has a plan for the goal \"not_undone\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798215070224328,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901896, 4134689072, CAST('{"at":1798215070227684,"effect":16,"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798215070227805,"effect":17,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901897, 3345877853, CAST('{"at":1798215070233419,"effect":18,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 852104367, CAST('{"at":1798215070265764,"secrets":["TOKEN"],"started":{"run":"xo4ok6laqm34","intent":{"goal":"rejected","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070266907,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070267279,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 1861179594, CAST('{"at":1798215070271337,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070271569,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869186, 1976596785, CAST('{"at":1798215070275593,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070275689,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869187, 986499219, CAST('{"at":1798215070279799,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070279927,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869188, 215502995, CAST('{"at":1798215070283277,"effect":9,"returned":{"output":"ticket"}}
{"at":1798215070283394,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869189, 2907620120, CAST('{"at":1798215070284956,"effect":12,"unanswered":{"request":"xo4ok6laqm34-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869190, 3216323860, CAST('{"at":1798215070315617,"secrets":["TOKEN"],"resumed":{"answer":{"request":"xo4ok6laqm34-q11","approved":false,"reason":"not today","by":"root"},"by":"root"}}
{"at":1798215070315957,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869191, 2160188276, CAST('{"at":1798215070321385,"effect":14,"returned":{"output":""}}
{"at":1798215070321522,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869192, 28529360, CAST('{"at":1798215070327416,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 4040927476, CAST('{"at":1798215070351789,"secrets":["TOKEN"],"started":{"run":"ftpfr2dpebj5","intent":{"goal":"cancelled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070352896,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070353255,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 2427872601, CAST('{"at":1798215070356607,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070356874,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836482, 3122230457, CAST('{"at":1798215070360775,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070360857,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836483, 1977148853, CAST('{"at":1798215070363937,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070364015,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836484, 3860291743, CAST('{"at":1798215070367693,"effect":9,"returned":{"output":"ticket"}}
{"at":1798215070367901,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836485, 2208458435, CAST('{"at":1798215070369592,"effect":12,"unanswered":{"request":"ftpfr2dpebj5-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836486, 1453582405, CAST('{"at":1798215070398706,"secrets":["TOKEN"],"resumed":{"cancel":{"reason":"not needed"},"by":"root"}}
{"at":1798215070398959,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836487, 3093680418, CAST('{"at":1798215070403951,"effect":14,"returned":{"output":""}}
{"at":1798215070404067,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836488, 3391411302, CAST('{"at":1798215070408557,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 409170315, CAST('{"at":1798215070431339,"secrets":["TOKEN"],"started":{"run":"jfgwmgcaykif","intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070432256,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070432563,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 1896964257, CAST('{"at":1798215070435580,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070435807,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 2856282210, CAST('{"at":1798215070439149,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070439208,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 2571204045, CAST('{"at":1798215070441907,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070441991,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803780, 3152125507, CAST('{"at":1798215070443539,"effect":10,"unanswered":{"request":"jfgwmgcaykif-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 2972514940, CAST('{"at":1798215070467977,"secrets":["TOKEN"],"started":{"run":"p7cpuikavaby","intent":{"goal":"interrupted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070469090,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070469392,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 2965277943, CAST('{"at":1798215070472493,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070472671,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771074, 4123460215, CAST('{"at":1798215070476096,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070476152,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771075, 2113096504, CAST('{"at":1798215070478785,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070478867,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 1972231020, CAST('{"at":1798215070505751,"secrets":["TOKEN"],"started":{"run":"otcvbdyzlwam","intent":{"goal":"running","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070506905,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070507223,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 3836811100, CAST('{"at":1798215070509619,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070509844,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 3555072264, CAST('{"at":1798215070512911,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070512970,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 1819304152, CAST('{"at":1798215070515685,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070515768,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 3544417560, CAST('{"at":1798215070544419,"secrets":["TOKEN"],"started":{"run":"7kql42nqtijv","intent":{"goal":"doubted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798215070545570,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798215070545942,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 3173786143, CAST('{"at":1798215070548150,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798215070548330,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 185351806, CAST('{"at":1798215070551466,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798215070551532,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 1223638695, CAST('{"at":1798215070554085,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798215070554137,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 2649912819, CAST('{"at":1798215070582649,"secrets":["TOKEN"],"resumed":{"by":"root"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
COMMIT;
