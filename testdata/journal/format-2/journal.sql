PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 2;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local function note(name)\n  return function(args, ctx)\n    local log = assert(io.open(\"log\", \"a\"))\n    log:write(name, args.host or \"\", ctx.key:match(\"%-.*\"), \"\\n\")\n    log:close()\n  end\nend\n\nnexus.step(\"build\", { run = note(\"build\"), compensate = note(\"clean\") })\nnexus.step(\"copy\", { each = { \"A\", \"B\" }, inputs = { host = nexus.from(\"item\") }, depends_on = \"build\", run = note(\"copy\"), compensate = note(\"remove\") })\nnexus.step(\"ship\", { match = \"waiting\", depends_on = \"copy\", approve = \"Ship?\", run = note(\"ship\") })\nnexus.step(\"check\", { match = \"failed\", depends_on = \"copy\", run = function() error(\"unhealthy\") end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', CAST('{"script":"/srv/example/waits.lua","files":{"/srv/example/waits.lua":"nexus.step(\"early\", { match = \"signalled\", signal = \"paid/signalled\" })\nnexus.step(\"late\", { match = \"listening\", signal = \"paid/listening\" })\nnexus.step(\"soak\", { match = \"sleeping\", sleep = \"2999-01-01T12:00:00Z\" })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', CAST('{"script":"/srv/example/rounds.lua","files":{"/srv/example/rounds.lua":"local function note(what) return \"echo \" .. what .. \"-${NEXUS_KEY#*-} >> log\" end\n\nnexus.step(\"setup\", { sh = note(\"setup\"), compensate = { sh = note(\"teardown\") }, meta = { cost = 2 } })\nnexus.step(\"grow\", { sh = note(\"grow\"), compensate = { sh = note(\"shrink\") }, keep = false })\nnexus.planner(\"loop\", { priority = 10, approval = \"always\", plan = function(intent)\n  if intent.round == 1 then\n    return { more = true, steps = { \"setup\", \"grow\" } }\n  elseif intent.round == 2 and not intent.replan then\n    return { more = true, steps = { \"setup\", \"grow\", { id = \"check\", sh = \"false\" }, { id = \"tell\", sh = note(\"tell\") } } }\n  elseif intent.round == 2 then\n    return { more = true, steps = { \"setup\", { id = \"grow\", why = \"it was not enough\" } } }\n  end\n  return { done = true, answer = \"grown\" }\nend })\nnexus.planner(\"wrapper\", { plan = function(intent, registry) return registry.plan(intent) end })\nnexus.gate(\"same\", { on = \"before:plan.result\", check = function(plan) return plan.steps and { steps = plan.steps } end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
INSERT INTO runs VALUES (1, 'ftf22k5fvds2', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798698574243593, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (2, 'hiddzsgjdfet', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798698574287832, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798698574296661, 0, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (3, 'jiqoazyyfjmd', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798698574314673, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 1798698574390442, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (4, '3mloglolkx2y', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'listening', 1798698574339230, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, NULL, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (5, '6ccyvjdkb4vp', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798698574365253, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 1, 32472187200000000, '', 0, '', '', 0, 0, '', 1, '');
INSERT INTO runs VALUES (6, 'cs4tj3emjdzl', 2, X'4a0399132e6501852f035040b0822d6e909060bf83222fbb52d32e9d32deafcf', '/srv/example/rounds.lua', '/srv/example', 'looping', 1798698574467393, 'waiting', 'step "check" failed: exit code 1', NULL, 1, NULL, '', 0, 0, NULL, 0, '', 0, '', '', 0, NULL, '', 1, 'question', '', 0, 0, '', 1, '');
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 2359662292, CAST('{"at":1798698574264050,"started":{"run":"ftf22k5fvds2","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574264518,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798698574265017,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 2065019873, CAST('{"at":1798698574266603,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798698574266645,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 3772168599, CAST('{"at":1798698574267070,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798698574267106,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 290095397, CAST('{"at":1798698574267512,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798698574267545,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 139370967, CAST('{"at":1798698574268253,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"ftf22k5fvds2-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 3979188625, CAST('{"at":1798698574289487,"started":{"run":"hiddzsgjdfet","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574289760,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798698574290108,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 906216654, CAST('{"at":1798698574292480,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798698574292552,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 4057894485, CAST('{"at":1798698574293062,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798698574293098,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 1519325989, CAST('{"at":1798698574293518,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798698574293557,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 4206246386, CAST('{"at":1798698574294220,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798698574294518,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798698574294555,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 910230008, CAST('{"at":1798698574295663,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798698574295695,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 2385562861, CAST('{"at":1798698574296212,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798698574296245,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 4268615249, CAST('{"at":1798698574296661,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 3102828412, CAST('{"at":1798698574315090,"started":{"run":"jiqoazyyfjmd","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574315423,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2473835365, CAST('{"at":1798698574320139,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 533216469, CAST('{"at":1798698574339569,"started":{"run":"3mloglolkx2y","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574340077,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 229112304, CAST('{"at":1798698574344434,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 459892501, CAST('{"at":1798698574365983,"started":{"run":"6ccyvjdkb4vp","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574366526,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 2599804077, CAST('{"at":1798698574370468,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803776, 890650624, CAST('{"at":1798698574468527,"started":{"run":"cs4tj3emjdzl","rules":2,"intent":{"goal":"looping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798698574469588,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803777, 2793586731, CAST('{"at":1798698574472147,"effect":3,"about":{"kind":"question"},"unanswered":{"request":"cs4tj3emjdzl-q2"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803778, 353513310, CAST('{"at":1798698574503982,"about":{"kind":"question"},"resumed":{"answer":{"request":"cs4tj3emjdzl-q2","approved":true,"by":"root"},"by":"root"}}
{"at":1798698574504177,"effect":4,"about":{"kind":"gates","step":"setup"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803779, 2960593593, CAST('{"at":1798698574507741,"effect":5,"about":{"kind":"call","step":"setup","attempt":1},"returned":{"output":""}}
{"at":1798698574507895,"effect":6,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803780, 811944851, CAST('{"at":1798698574510075,"effect":7,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798698574511241,"effect":8,"about":{"kind":"plan","item":2},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"check","sh":{"script":"false"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]},{"id":"tell","sh":{"script":"echo tell-${NEXUS_KEY#*-} >> log"},"source":"rounds.lua:15","planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803781, 1880711041, CAST('{"at":1798698574512540,"effect":10,"about":{"kind":"question"},"unanswered":{"request":"cs4tj3emjdzl-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803782, 2595204051, CAST('{"at":1798698574541926,"about":{"kind":"question"},"resumed":{"answer":{"request":"cs4tj3emjdzl-q9","approved":true,"by":"root"},"by":"root"}}
{"at":1798698574542048,"effect":11,"about":{"kind":"gates","step":"grow"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803783, 3075466750, CAST('{"at":1798698574545910,"effect":12,"about":{"kind":"call","step":"grow","attempt":1},"returned":{"output":""}}
{"at":1798698574545982,"effect":13,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803784, 1609220397, CAST('{"at":1798698574547963,"effect":14,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"exit code 1"}}
{"at":1798698574548893,"effect":15,"about":{"kind":"plan","attempt":1},"planned":{"plan":{"planner":"wrapper","steps":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}],"more":true,"unedited":[{"id":"setup","sh":{"script":"echo setup-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo teardown-${NEXUS_KEY#*-} >> log"}},"meta":{"cost":2},"source":"rounds.lua:3","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]},{"id":"grow","sh":{"script":"echo grow-${NEXUS_KEY#*-} >> log"},"compensate":{"sh":{"script":"echo shrink-${NEXUS_KEY#*-} >> log"}},"again":true,"why":"it was not enough","source":"rounds.lua:4","declared":true,"planned_by":[{"planner":"loop","approval":"always"}]}]},"ask":"Run this plan?"}}
' AS BLOB));
INSERT INTO inputs VALUES (25769803785, 1076758288, CAST('{"at":1798698574549977,"effect":17,"about":{"kind":"question","attempt":1},"unanswered":{"request":"cs4tj3emjdzl-q16"}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (0);
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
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
CREATE INDEX handovers_open ON handovers (script) WHERE outcome = '';
CREATE INDEX runs_by_parent ON runs (parent) WHERE parent <> '';
CREATE INDEX runs_due ON runs (iif(parent = '', script, root_script), status, wake) WHERE wake IS NOT NULL AND NOT (queued AND in_turn);
CREATE TABLE queues (script TEXT NOT NULL, fired_by TEXT NOT NULL, length INTEGER NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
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
INSERT INTO waiters VALUES (1, 'jiqoazyyfjmd', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798698574315423, NULL, 1);
INSERT INTO waiters VALUES (2, '3mloglolkx2y', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798698574340077, NULL, NULL);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798698574390442, 1799303374390442, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798698574410243, 1799303374410243, 1, CAST('{"note":"kept"}' AS BLOB));
CREATE INDEX signals_kept ON sent_signals (name) WHERE kept;
CREATE INDEX signals_by_expiry ON sent_signals (expires) WHERE kept;
CREATE TABLE signal_keys (key BLOB PRIMARY KEY, digest BLOB NOT NULL, runs BLOB NOT NULL, kept INTEGER NOT NULL, expires INTEGER NOT NULL);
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
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'NXDWVORAN2NPEP3SI5GTB2K3J4', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'L5WACWXJ3TNTXGKNEYALGDGPVL', 10438698574447952, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'NOJNCTHOE5T4QHV6KCIR26II6R', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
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
INSERT INTO run_texts VALUES (6, X'6c6f6f70696e670a73657475700a67726f770a636865636b0a74656c6c0a737465702022636865636b22206661696c65643a206578697420636f646520310a6578697420636f646520310a');
CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
	DELETE FROM run_texts WHERE seq = old.seq;
END;
CREATE TABLE projects (project TEXT PRIMARY KEY, root TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE project_folders (project TEXT NOT NULL, root TEXT NOT NULL, PRIMARY KEY (project, root)) WITHOUT ROWID;
CREATE TABLE script_names (name TEXT PRIMARY KEY, project TEXT NOT NULL, script TEXT NOT NULL UNIQUE) WITHOUT ROWID;
CREATE TABLE tokens (
	hash    TEXT PRIMARY KEY,
	folded  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	roles   BLOB NOT NULL,
	scripts BLOB NOT NULL,
	added   INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
COMMIT;
