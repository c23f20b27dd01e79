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
	owner     TEXT
);
INSERT INTO runs VALUES (1, 'csjkvn5agwx5', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'completed', 1798210661945841, 'completed', '', 1798210661959279, 0, NULL);
INSERT INTO runs VALUES (2, 'erpvzoflr6po', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'failed', 1798210661974750, 'failed', 'step "flaky" failed: erpvzoflr6po-4', 1798210661990747, 1, NULL);
INSERT INTO runs VALUES (3, 'rvmkimqvwdjs', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'not_undone', 1798210662010536, 'failed', 'step "flaky" failed: rvmkimqvwdjs-5', 1798210662032462, 1, NULL);
INSERT INTO runs VALUES (4, 'fbmti33ulprr', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'rejected', 1798210662052192, 'rejected', 'step "ship" was refused by root: not today', 1798210662092514, 0, NULL);
INSERT INTO runs VALUES (5, 'nkltk37zgr5s', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'cancelled', 1798210662109456, 'cancelled', 'the run was cancelled: not needed', 1798210662147841, 0, NULL);
INSERT INTO runs VALUES (6, 'fabphqo5vpxv', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'waiting', 1798210662163699, 'waiting', '', NULL, 1, NULL);
INSERT INTO runs VALUES (7, 'rt7cul2t7d4s', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'interrupted', 1798210662192751, 'waiting', '', NULL, 1, '27583-SAJE4FUJBCUG');
INSERT INTO runs VALUES (8, 'gv4gur2e656d', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'running', 1798210662221769, 'running', '', NULL, 1, '27601-5WHDOQ3TSVWP');
INSERT INTO runs VALUES (9, 'e7pilphxhwyn', 1, X'7b35fb9c9a1ba797fc9f732d05c4e31033932a87810232768b4f28766e20736b', '/srv/example/main.lua', '/srv/example', 'doubted', 1798210662254264, 'waiting', '', NULL, 1, NULL);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 2398813396, CAST('{"at":1798210661946081,"secrets":["TOKEN"],"started":{"run":"csjkvn5agwx5","intent":{"goal":"completed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210661946855,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210661947103,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 2088000941, CAST('{"at":1798210661948673,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210661948803,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 4017343791, CAST('{"at":1798210661951460,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210661951566,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 480960799, CAST('{"at":1798210661953722,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210661953763,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 1053004951, CAST('{"at":1798210661954896,"effect":10,"decided":{"request":"csjkvn5agwx5-q9","approved":true,"by":"--yes"}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967301, 3093035511, CAST('{"at":1798210661956234,"effect":11,"returned":{"output":"shipped"}}
{"at":1798210661956294,"effect":12,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967302, 3854767680, CAST('{"at":1798210661959279,"effect":13,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 3203683582, CAST('{"at":1798210661974840,"secrets":["TOKEN"],"started":{"run":"erpvzoflr6po","intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210661975537,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210661975818,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 4049134010, CAST('{"at":1798210661978285,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210661978508,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 3093071334, CAST('{"at":1798210661981455,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210661981518,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 687465327, CAST('{"at":1798210661983518,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210661983574,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 1426657967, CAST('{"at":1798210661984477,"effect":9,"returned":{"failure":"transient","error":"erpvzoflr6po-4"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 1385174767, CAST('{"at":1798210661985765,"effect":10,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 1863203217, CAST('{"at":1798210661986540,"effect":11,"returned":{"failure":"transient","error":"erpvzoflr6po-4"}}
{"at":1798210661986949,"effect":12,"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798210661987046,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 1430929650, CAST('{"at":1798210661990747,"effect":14,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 3453475985, CAST('{"at":1798210662010652,"secrets":["TOKEN"],"started":{"run":"rvmkimqvwdjs","intent":{"goal":"not_undone","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662011424,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"flaky","tool":"step:flaky","retry":{"attempts":2,"delay":1000000,"multiplier":2,"max_delay":10000000000,"jitter":0.25},"after":["hosts","reserve"],"source":"main.lua:25","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve","flaky"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662011770,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 387801055, CAST('{"at":1798210662014488,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662014634,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901890, 2079322325, CAST('{"at":1798210662017485,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662017600,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901891, 2961273238, CAST('{"at":1798210662020102,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662020165,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901892, 2097465742, CAST('{"at":1798210662022506,"effect":9,"returned":{"output":"ticket"}}
{"at":1798210662022575,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901893, 3368187090, CAST('{"at":1798210662024098,"effect":11,"returned":{"failure":"transient","error":"rvmkimqvwdjs-5"}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901894, 2147568764, CAST('{"at":1798210662025350,"effect":12,"woke":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901895, 1040473235, CAST('{"at":1798210662026824,"effect":13,"returned":{"failure":"transient","error":"rvmkimqvwdjs-5"}}
{"at":1798210662027118,"effect":14,"planned":{"error":"no planner has a plan for the goal \"not_undone\"; the script knows these keywords: cancelled, doubted, failed, not_undone, rejected, running","passed":true}}
{"at":1798210662027169,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901896, 2555438571, CAST('{"at":1798210662029435,"effect":16,"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798210662029522,"effect":17,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901897, 2113907899, CAST('{"at":1798210662032462,"effect":18,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 1543576691, CAST('{"at":1798210662052296,"secrets":["TOKEN"],"started":{"run":"fbmti33ulprr","intent":{"goal":"rejected","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662053087,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662053448,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 357990221, CAST('{"at":1798210662055902,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662056030,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869186, 2589535447, CAST('{"at":1798210662058873,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662058938,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869187, 1690728860, CAST('{"at":1798210662061081,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662061130,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869188, 1924597201, CAST('{"at":1798210662063132,"effect":9,"returned":{"output":"ticket"}}
{"at":1798210662063235,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869189, 301936791, CAST('{"at":1798210662064218,"effect":12,"unanswered":{"request":"fbmti33ulprr-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869190, 2977697818, CAST('{"at":1798210662086412,"secrets":["TOKEN"],"resumed":{"answer":{"request":"fbmti33ulprr-q11","approved":false,"reason":"not today","by":"root"},"by":"root"}}
{"at":1798210662086589,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869191, 4060584552, CAST('{"at":1798210662089611,"effect":14,"returned":{"output":""}}
{"at":1798210662089702,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869192, 2855920594, CAST('{"at":1798210662092514,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 4156942841, CAST('{"at":1798210662109543,"secrets":["TOKEN"],"started":{"run":"nkltk37zgr5s","intent":{"goal":"cancelled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662110156,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"reserve","sh":{"script":"echo ticket"},"depends_on":["hosts"],"compensate":{"sh":{"script":"test \"$NEXUS_OUTPUT\" = ticket; test -e mended -o ! -e stuck; echo released >>log"}},"source":"main.lua:19","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["reserve"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662110433,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 4160907492, CAST('{"at":1798210662112741,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662112867,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836482, 1755687588, CAST('{"at":1798210662115649,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662115709,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836483, 2191421649, CAST('{"at":1798210662117947,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662117998,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836484, 3278054901, CAST('{"at":1798210662119978,"effect":9,"returned":{"output":"ticket"}}
{"at":1798210662120096,"effect":10,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836485, 3968116491, CAST('{"at":1798210662121117,"effect":12,"unanswered":{"request":"nkltk37zgr5s-q11"}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836486, 2429023263, CAST('{"at":1798210662141708,"secrets":["TOKEN"],"resumed":{"cancel":{"reason":"not needed"},"by":"root"}}
{"at":1798210662141852,"effect":13,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836487, 2490313429, CAST('{"at":1798210662144863,"effect":14,"returned":{"output":""}}
{"at":1798210662144930,"effect":15,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836488, 1099127406, CAST('{"at":1798210662147841,"effect":16,"returned":{"output":""}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 2189841264, CAST('{"at":1798210662163869,"secrets":["TOKEN"],"started":{"run":"fabphqo5vpxv","intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662164790,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662165099,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 2117935545, CAST('{"at":1798210662167473,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662167590,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 2520577928, CAST('{"at":1798210662170549,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662170615,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 447483866, CAST('{"at":1798210662173094,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662173181,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803780, 2383822590, CAST('{"at":1798210662174483,"effect":10,"unanswered":{"request":"fabphqo5vpxv-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771072, 749992704, CAST('{"at":1798210662192874,"secrets":["TOKEN"],"started":{"run":"rt7cul2t7d4s","intent":{"goal":"interrupted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662193913,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662194276,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771073, 1097789444, CAST('{"at":1798210662196612,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662196740,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771074, 1974169728, CAST('{"at":1798210662199692,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662199768,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (30064771075, 88645053, CAST('{"at":1798210662201945,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662201997,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738368, 481534774, CAST('{"at":1798210662221966,"secrets":["TOKEN"],"started":{"run":"gv4gur2e656d","intent":{"goal":"running","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662222903,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662223196,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738369, 3350610792, CAST('{"at":1798210662225191,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662225341,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738370, 1358730483, CAST('{"at":1798210662228895,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662228966,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (34359738371, 950882479, CAST('{"at":1798210662231267,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662231367,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705664, 1929853870, CAST('{"at":1798210662254731,"secrets":["TOKEN"],"started":{"run":"e7pilphxhwyn","intent":{"goal":"doubted","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[{"id":"tidy","sh":{"script":"rm -f stuck; echo \"$NEXUS_STATUS\" >>log"},"source":"main.lua:51"}]}}
{"at":1798210662255629,"effect":1,"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"facts","tool":"step:facts","source":"main.lua:11","declared":true},{"id":"hosts","sh":{"script":"echo \"$HOST.$REGION\""},"inputs":{"HOST":{"\u0000from":"item"},"REGION":{"\u0000from":"region","\u0000default":"eu"}},"depends_on":["facts"],"each":{"\u0000from":"facts.hosts"},"source":"main.lua:14","declared":true},{"id":"slow","tool":"step:slow","depends_on":["hosts"],"source":"main.lua:37","declared":true},{"id":"ship","tool":"step:ship","inputs":{"facts":{"\u0000from":"facts"},"to":{"\u0000text":"${hosts.1} ${hosts.2}"}},"depends_on":["facts","hosts"],"after":["slow"],"approve":{"text":{"\u0000text":"Ship to ${hosts.1}?"}},"source":"main.lua:41","declared":true}]}}}
{"at":1798210662255918,"effect":2,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705665, 3858015287, CAST('{"at":1798210662257818,"effect":3,"returned":{"output":{"auth":"Bearer \u0000s:TOKEN;","bytes":"\u0000xff00;","hosts":["web1","web2"],"ratio":0.5}}}
{"at":1798210662257961,"effect":4,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705666, 3192181864, CAST('{"at":1798210662260830,"effect":5,"returned":{"output":"web1.eu"}}
{"at":1798210662260891,"effect":6,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705667, 2851735267, CAST('{"at":1798210662263261,"effect":7,"returned":{"output":"web2.eu"}}
{"at":1798210662263342,"effect":8,"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (38654705668, 43006059, CAST('{"at":1798210662283682,"secrets":["TOKEN"],"resumed":{"by":"root"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
COMMIT;
