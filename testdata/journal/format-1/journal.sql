PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local note = require \"note\"\nlocal token = nexus.secret(\"TOKEN\")\n\nlocal function hang(goal)\n  if not io.open(\"mended\") then\n    nexus.fs.write(goal, \"\")\n    nexus.sleep(\"1m\")\n  end\nend\n\nnexus.step(\"facts\", { run = function()\n  return { hosts = { \"web1\", \"web2\" }, auth = \"Bearer \" .. token, bytes = \"\\255\\0\", ratio = 0.5 }\nend })\nnexus.step(\"hosts\", {\n  each = nexus.from(\"facts.hosts\"),\n  inputs = { HOST = nexus.from(\"item\"), REGION = nexus.from(\"region\", \"eu\") },\n  sh = ''echo \"$HOST.$REGION\"'',\n})\nnexus.step(\"reserve\", {\n  match = { \"not_undone\", \"rejected\", \"cancelled\" },\n  depends_on = \"hosts\",\n  sh = \"echo ticket\",\n  compensate = { sh = ''test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log'' },\n})\nnexus.step(\"flaky\", {\n  match = { \"failed\", \"not_undone\" },\n  after = { \"hosts\", \"reserve\" },\n  retry = { attempts = 2, delay = \"1ms\" },\n  run = function(_, ctx)\n    if not io.open(\"mended\") then\n      if ctx.goal == \"not_undone\" then nexus.fs.write(\"stuck\", \"\") end\n      return nil, ctx.key\n    end\n    note(ctx.key)\n  end,\n})\nnexus.step(\"slow\", { match = { \"running\", \"doubted\" }, depends_on = \"hosts\", run = function(_, ctx)\n  hang(ctx.goal)\n  note(\"slow\")\nend })\nnexus.step(\"ship\", {\n  after = { \"reserve\", \"flaky\", \"slow\" },\n  approve = nexus.text(\"Ship to ${hosts.1}?\"),\n  inputs = { to = nexus.text(\"${hosts.1} ${hosts.2}\"), facts = nexus.from(\"facts\") },\n  run = function(args)\n    assert(args.facts.bytes == \"\\255\\0\" and args.facts.ratio == 0.5)\n    note(args.to .. \" \" .. args.facts.auth)\n    return \"shipped\"\n  end,\n})\nnexus.finally(\"tidy\", { sh = ''rm -f stuck; echo \"$NEXUS_STATUS\" >>log'' })\n\nlocal goal\nnexus.on(\"agent.turn.start\", function(event) goal = event.goal end)\nnexus.answer(\"tool.approval.request\", function()\n  if goal == \"interrupted\" then hang(goal) end\nend)\n","/srv/example/note.lua":"return function(line)\n  local file = assert(io.open(\"log\", \"a\"))\n  file:write(line .. \"\\n\")\n  file:close()\nend\n"},"absent":["/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
	owner     TEXT
);
INSERT INTO runs VALUES (1, 'hpmuunem3fvn', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'completed', 1798209855612401, 'completed', '', 1798209855625049, 0, NULL);
INSERT INTO runs VALUES (2, 'wwu7ncakzowr', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'failed', 1798209855642185, 'failed', 'step "flaky" failed: wwu7ncakzowr-4', 1798209855657986, 1, NULL);
INSERT INTO runs VALUES (3, 'uq2zh5zluqfz', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'not_undone', 1798209855677633, 'failed', 'step "flaky" failed: uq2zh5zluqfz-5', 1798209855698751, 1, NULL);
INSERT INTO runs VALUES (4, 'afmo5p2q72ld', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'rejected', 1798209855717044, 'rejected', 'step "ship" was refused by root: not today', 1798209855756599, 0, NULL);
INSERT INTO runs VALUES (5, 'midyfpl25rto', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'cancelled', 1798209855773940, 'cancelled', 'the run was cancelled: not needed', 1798209855815025, 0, NULL);
INSERT INTO runs VALUES (6, 's2wyi7kknc7l', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'waiting', 1798209855832496, 'waiting', '', NULL, 1, NULL);
INSERT INTO runs VALUES (7, 'koskzatyfyzp', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'interrupted', 1798209855863030, 'waiting', '', NULL, 1, '6998-JM2RVJP6J3OE');
INSERT INTO runs VALUES (8, 'kqi4coi36hmh', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'running', 1798209855891388, 'running', '', NULL, 1, '7016-IL7AUZTPZCFG');
INSERT INTO runs VALUES (9, 'rjaxxsbp77h7', 1, X'f68a46326cfa99f79ff0177b0cc42effc5e19ed16ad1c401baf62482bb9634d1', '/srv/example/main.lua', '/srv/example', 'doubted', 1798209855919909, 'waiting', '', NULL, 1, NULL);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 1888449396, CAST('{"at":1798209855612758,"secrets":["TOKEN"],"started":{"run":"hpmuunem3fvn","intent":{"goal":"completed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855613460,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855613808,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 1965871049, CAST('{"at":1798209855615276,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855615442,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 2983535396, CAST('{"at":1798209855617967,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855618026,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 4246294510, CAST('{"at":1798209855619903,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855619972,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 757344486, CAST('{"at":1798209855620926,"effect":10,"decided":{"request":"hpmuunem3fvn-q9","approved":true,"by":"--yes"}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967301, 642204021, CAST('{"at":1798209855621972,"effect":11,"returned":{"output":"shipped"}}
{"at":1798209855622034,"effect":12,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967302, 2509031185, CAST('{"at":1798209855625049,"effect":13,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 3874656682, CAST('{"at":1798209855642284,"secrets":["TOKEN"],"started":{"run":"wwu7ncakzowr","intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855643104,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855643438,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 4255725373, CAST('{"at":1798209855645847,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855646038,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 2900623801, CAST('{"at":1798209855649375,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855649460,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 2870337462, CAST('{"at":1798209855651501,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855651556,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 4127954232, CAST('{"at":1798209855652348,"effect":9,"returned":{"failure":"transient","error":"wwu7ncakzowr-4"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 3077824964, CAST('{"at":1798209855653512,"effect":10,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 4196711903, CAST('{"at":1798209855654335,"effect":11,"returned":{"failure":"transient","error":"wwu7ncakzowr-4"}}
{"at":1798209855654642,"effect":12,"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798209855654708,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 3662831713, CAST('{"at":1798209855657986,"effect":14,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 829581283, CAST('{"at":1798209855677728,"secrets":["TOKEN"],"started":{"run":"uq2zh5zluqfz","intent":{"goal":"not_undone","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855678661,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts","reserve"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve","flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855679064,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2623065357, CAST('{"at":1798209855681543,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855681723,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901890, 1818389005, CAST('{"at":1798209855684495,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855684561,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901891, 4043605080, CAST('{"at":1798209855686461,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855686514,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901892, 1613706390, CAST('{"at":1798209855688575,"effect":9,"returned":{"output":"ticket"}}
{"at":1798209855688628,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901893, 367560782, CAST('{"at":1798209855690235,"effect":11,"returned":{"failure":"transient","error":"uq2zh5zluqfz-5"}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901894, 2911703827, CAST('{"at":1798209855691436,"effect":12,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901895, 2608256441, CAST('{"at":1798209855692867,"effect":13,"returned":{"failure":"transient","error":"uq2zh5zluqfz-5"}}
{"at":1798209855693199,"effect":14,"planned":{"error":"no planner has a plan for the goal \"not_undone\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798209855693256,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901896, 2918235471, CAST('{"at":1798209855695535,"effect":16,"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798209855695606,"effect":17,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901897, 4173246514, CAST('{"at":1798209855698751,"effect":18,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 3746424743, CAST('{"at":1798209855717153,"secrets":["TOKEN"],"started":{"run":"afmo5p2q72ld","intent":{"goal":"rejected","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855717869,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855718221,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 3444125357, CAST('{"at":1798209855720598,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855720778,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869186, 2668840697, CAST('{"at":1798209855723358,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855723413,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869187, 639947482, CAST('{"at":1798209855725247,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855725297,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869188, 2993161088, CAST('{"at":1798209855727592,"effect":9,"returned":{"output":"ticket"}}
{"at":1798209855727664,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869189, 3112633016, CAST('{"at":1798209855728661,"effect":12,"unanswered":{"request":"afmo5p2q72ld-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869190, 2069749384, CAST('{"at":1798209855749490,"secrets":["TOKEN"],"resumed":{"answer":{"request":"afmo5p2q72ld-q11","approved":false,"reason":"not today","by":"root"},"by":"root"}}
{"at":1798209855749690,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869191, 3092434294, CAST('{"at":1798209855753408,"effect":14,"returned":{"output":""}}
{"at":1798209855753487,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869192, 3037432617, CAST('{"at":1798209855756599,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 4074317600, CAST('{"at":1798209855774042,"secrets":["TOKEN"],"started":{"run":"midyfpl25rto","intent":{"goal":"cancelled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855774966,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855775328,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 1120718695, CAST('{"at":1798209855777681,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855777866,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836482, 554384468, CAST('{"at":1798209855780538,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855780618,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836483, 1850477412, CAST('{"at":1798209855782690,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855782758,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836484, 3322092324, CAST('{"at":1798209855784778,"effect":9,"returned":{"output":"ticket"}}
{"at":1798209855784880,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836485, 1820765983, CAST('{"at":1798209855785891,"effect":12,"unanswered":{"request":"midyfpl25rto-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836486, 341199835, CAST('{"at":1798209855807193,"secrets":["TOKEN"],"resumed":{"cancel":{"reason":"not needed"},"by":"root"}}
{"at":1798209855807352,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836487, 4021209243, CAST('{"at":1798209855811723,"effect":14,"returned":{"output":""}}
{"at":1798209855811804,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836488, 955679094, CAST('{"at":1798209855815025,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 2292342810, CAST('{"at":1798209855832601,"secrets":["TOKEN"],"started":{"run":"s2wyi7kknc7l","intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855833511,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855833808,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 2615634725, CAST('{"at":1798209855836569,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855836742,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 3865221389, CAST('{"at":1798209855839406,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855839486,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 818196108, CAST('{"at":1798209855841614,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855841685,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803780, 4098941348, CAST('{"at":1798209855842914,"effect":10,"unanswered":{"request":"s2wyi7kknc7l-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 2575294531, CAST('{"at":1798209855863117,"secrets":["TOKEN"],"started":{"run":"koskzatyfyzp","intent":{"goal":"interrupted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855863982,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855864300,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 2654450208, CAST('{"at":1798209855866792,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855866967,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771074, 597465762, CAST('{"at":1798209855870186,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855870257,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771075, 1539849934, CAST('{"at":1798209855872289,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855872363,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 1660203818, CAST('{"at":1798209855891692,"secrets":["TOKEN"],"started":{"run":"kqi4coi36hmh","intent":{"goal":"running","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855892504,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855892778,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 11304117, CAST('{"at":1798209855894728,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855894857,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 1538309027, CAST('{"at":1798209855897708,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855897778,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 2403191906, CAST('{"at":1798209855899765,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855899812,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 659929265, CAST('{"at":1798209855920235,"secrets":["TOKEN"],"started":{"run":"rjaxxsbp77h7","intent":{"goal":"doubted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798209855921095,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798209855921413,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 236203669, CAST('{"at":1798209855923422,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798209855923582,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 1913581160, CAST('{"at":1798209855926380,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798209855926449,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 3803552319, CAST('{"at":1798209855928610,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798209855928662,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 2766101101, CAST('{"at":1798209855950545,"secrets":["TOKEN"],"resumed":{"by":"root"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
COMMIT;
