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
INSERT INTO runs VALUES (1, 'i4ej4feftcle', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'completed', 1798216443441872, 'completed', '', 1798216443476161, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (2, 'otrjp2lbwrxt', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'failed', 1798216443496548, 'failed', 'step "flaky" failed: otrjp2lbwrxt-4', 1798216443518416, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (3, 't72ehoqddhxo', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'not_undone', 1798216443542220, 'failed', 'step "flaky" failed: t72ehoqddhxo-5', 1798216443574765, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (4, 'kt7tawuxzsxr', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'rejected', 1798216443597004, 'rejected', 'step "ship" was refused by root: not today', 1798216443658000, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (5, '53fq3mxxu4pt', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'cancelled', 1798216443684507, 'cancelled', 'the run was cancelled: not needed', 1798216443750993, 0, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (6, 'fers76fhtimw', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'waiting', 1798216443771766, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (7, 'yk2brxgjxmng', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'interrupted', 1798216443810927, 'waiting', '', NULL, 1, '4379-BNZAALKC4OHK', '', 0, 0, NULL);
INSERT INTO runs VALUES (8, 'dx4mlodrq7y4', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'running', 1798216443849378, 'running', '', NULL, 1, '4397-N7SZYDFISYZS', '', 0, 0, NULL);
INSERT INTO runs VALUES (9, 'j6h2sa2teyy2', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'doubted', 1798216443884779, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_queued ON runs (script, fired_by) WHERE queued;
CREATE INDEX runs_to_wake ON runs (script, wake) WHERE wake IS NOT NULL;
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 3192283900, CAST('{"at":1798216443459318,"secrets":["TOKEN"],"started":{"run":"i4ej4feftcle","intent":{"goal":"completed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443460325,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443460541,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 1706915560, CAST('{"at":1798216443462173,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443462343,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 777896142, CAST('{"at":1798216443465587,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443465695,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 1584848245, CAST('{"at":1798216443468972,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443469043,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 826378764, CAST('{"at":1798216443470447,"effect":10,"decided":{"request":"i4ej4feftcle-q9","approved":true,"by":"--yes"}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967301, 3845903618, CAST('{"at":1798216443472089,"effect":11,"returned":{"output":"shipped"}}
{"at":1798216443472181,"effect":12,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967302, 3745596342, CAST('{"at":1798216443476161,"effect":13,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 3702971043, CAST('{"at":1798216443498221,"secrets":["TOKEN"],"started":{"run":"otrjp2lbwrxt","intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443499397,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443499694,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 1862014774, CAST('{"at":1798216443502672,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443502836,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 3801143292, CAST('{"at":1798216443505851,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443505914,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 3127811748, CAST('{"at":1798216443508872,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443508965,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 1449849738, CAST('{"at":1798216443510241,"effect":9,"returned":{"failure":"transient","error":"otrjp2lbwrxt-4"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 1261852324, CAST('{"at":1798216443511693,"effect":10,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 3053754270, CAST('{"at":1798216443512813,"effect":11,"returned":{"failure":"transient","error":"otrjp2lbwrxt-4"}}
{"at":1798216443513321,"effect":12,"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798216443513458,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 3753841603, CAST('{"at":1798216443518416,"effect":14,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 2582132724, CAST('{"at":1798216443544564,"secrets":["TOKEN"],"started":{"run":"t72ehoqddhxo","intent":{"goal":"not_undone","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443545715,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts","reserve"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve","flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443546126,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2031019275, CAST('{"at":1798216443550692,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443550920,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901890, 3538036112, CAST('{"at":1798216443555170,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443555246,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901891, 1929820440, CAST('{"at":1798216443558349,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443558483,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901892, 3319662932, CAST('{"at":1798216443561514,"effect":9,"returned":{"output":"ticket"}}
{"at":1798216443561669,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901893, 1737005715, CAST('{"at":1798216443563554,"effect":11,"returned":{"failure":"transient","error":"t72ehoqddhxo-5"}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901894, 336549979, CAST('{"at":1798216443564952,"effect":12,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901895, 1994081137, CAST('{"at":1798216443567161,"effect":13,"returned":{"failure":"transient","error":"t72ehoqddhxo-5"}}
{"at":1798216443567602,"effect":14,"planned":{"error":"no planner has a plan for the goal \"not_undone\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798216443567719,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901896, 4288244609, CAST('{"at":1798216443570527,"effect":16,"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798216443570618,"effect":17,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901897, 1568095482, CAST('{"at":1798216443574765,"effect":18,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 3622253205, CAST('{"at":1798216443599209,"secrets":["TOKEN"],"started":{"run":"kt7tawuxzsxr","intent":{"goal":"rejected","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443600256,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443600565,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 3317516714, CAST('{"at":1798216443603730,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443603972,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869186, 2329611243, CAST('{"at":1798216443608110,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443608292,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869187, 346618905, CAST('{"at":1798216443611275,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443611346,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869188, 1698604261, CAST('{"at":1798216443614402,"effect":9,"returned":{"output":"ticket"}}
{"at":1798216443614583,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869189, 2771725467, CAST('{"at":1798216443616606,"effect":12,"unanswered":{"request":"kt7tawuxzsxr-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869190, 917775933, CAST('{"at":1798216443647406,"secrets":["TOKEN"],"resumed":{"answer":{"request":"kt7tawuxzsxr-q11","approved":false,"reason":"not today","by":"root"},"by":"root"}}
{"at":1798216443647726,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869191, 2216377199, CAST('{"at":1798216443653857,"effect":14,"returned":{"output":""}}
{"at":1798216443654014,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869192, 530882094, CAST('{"at":1798216443658000,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 1936710056, CAST('{"at":1798216443687029,"secrets":["TOKEN"],"started":{"run":"53fq3mxxu4pt","intent":{"goal":"cancelled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443688191,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443688665,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 232147710, CAST('{"at":1798216443692266,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443692551,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836482, 650109150, CAST('{"at":1798216443696967,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443697035,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836483, 2732276981, CAST('{"at":1798216443700237,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443700325,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836484, 609758820, CAST('{"at":1798216443703148,"effect":9,"returned":{"output":"ticket"}}
{"at":1798216443703261,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836485, 2867873786, CAST('{"at":1798216443704765,"effect":12,"unanswered":{"request":"53fq3mxxu4pt-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836486, 2730115282, CAST('{"at":1798216443738775,"secrets":["TOKEN"],"resumed":{"cancel":{"reason":"not needed"},"by":"root"}}
{"at":1798216443739066,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836487, 4134407611, CAST('{"at":1798216443745287,"effect":14,"returned":{"output":""}}
{"at":1798216443745506,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836488, 2924414725, CAST('{"at":1798216443750993,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 3139452461, CAST('{"at":1798216443773467,"secrets":["TOKEN"],"started":{"run":"fers76fhtimw","intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443774674,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443774972,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 277402676, CAST('{"at":1798216443778007,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443778164,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 1549589409, CAST('{"at":1798216443782542,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443782607,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 3434436298, CAST('{"at":1798216443785931,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443786122,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803780, 853043184, CAST('{"at":1798216443788121,"effect":10,"unanswered":{"request":"fers76fhtimw-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 1008828500, CAST('{"at":1798216443812700,"secrets":["TOKEN"],"started":{"run":"yk2brxgjxmng","intent":{"goal":"interrupted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443813690,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443813964,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 4021462784, CAST('{"at":1798216443816925,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443817084,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771074, 2962001672, CAST('{"at":1798216443821055,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443821176,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771075, 1886186518, CAST('{"at":1798216443825020,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443825096,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 3524722512, CAST('{"at":1798216443851096,"secrets":["TOKEN"],"started":{"run":"dx4mlodrq7y4","intent":{"goal":"running","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443851882,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443852119,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 2630958291, CAST('{"at":1798216443854195,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443854367,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 1128932376, CAST('{"at":1798216443857328,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443857381,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 2156722444, CAST('{"at":1798216443859775,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443859813,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 3224568002, CAST('{"at":1798216443887156,"secrets":["TOKEN"],"started":{"run":"j6h2sa2teyy2","intent":{"goal":"doubted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798216443888546,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798216443888929,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 642266406, CAST('{"at":1798216443891427,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798216443891574,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 2972335472, CAST('{"at":1798216443894921,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798216443894967,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 3093214657, CAST('{"at":1798216443897398,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798216443897479,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 1083015325, CAST('{"at":1798216443927386,"secrets":["TOKEN"],"resumed":{"by":"root"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
COMMIT;
