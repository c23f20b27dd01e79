PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 2;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local function note(name)\n  return function(args, ctx)\n    local log = assert(io.open(\"log\", \"a\"))\n    log:write(name, args.host or \"\", ctx.key:match(\"%-.*\"), \"\\n\")\n    log:close()\n  end\nend\n\nnexus.step(\"build\", { run = note(\"build\"), compensate = note(\"clean\") })\nnexus.step(\"copy\", { each = { \"A\", \"B\" }, inputs = { host = nexus.from(\"item\") }, depends_on = \"build\", run = note(\"copy\"), compensate = note(\"remove\") })\nnexus.step(\"ship\", { match = \"waiting\", depends_on = \"copy\", approve = \"Ship?\", run = note(\"ship\") })\nnexus.step(\"check\", { match = \"failed\", depends_on = \"copy\", run = function() error(\"unhealthy\") end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
, served INTEGER NOT NULL DEFAULT 0, asleep INTEGER NOT NULL DEFAULT 0, alarm INTEGER, yes_by TEXT NOT NULL DEFAULT '', asking INTEGER NOT NULL DEFAULT 0);
INSERT INTO runs VALUES (1, 'l35n7ra6leqq', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798547183343942, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 0, NULL, '', 1);
INSERT INTO runs VALUES (2, 'lxntlbbievmz', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798547183429981, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798547183464143, 0, NULL, '', 0, 0, NULL, 0, 0, NULL, '', 0);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 4056812264, CAST('{"at":1798547183380249,"started":{"run":"l35n7ra6leqq","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798547183380751,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798547183381238,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 1341319712, CAST('{"at":1798547183388097,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798547183388175,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 2525900346, CAST('{"at":1798547183392073,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798547183392121,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 2602552940, CAST('{"at":1798547183399422,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798547183399503,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 1414363595, CAST('{"at":1798547183400308,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"l35n7ra6leqq-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 2502234066, CAST('{"at":1798547183430581,"started":{"run":"lxntlbbievmz","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798547183435719,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798547183436143,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 2005719223, CAST('{"at":1798547183447801,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798547183447881,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 1216178344, CAST('{"at":1798547183448737,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798547183448783,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 3554488547, CAST('{"at":1798547183450741,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798547183450783,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 2509250441, CAST('{"at":1798547183455428,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798547183455706,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798547183455750,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 3905863544, CAST('{"at":1798547183459355,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798547183459438,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 1613356247, CAST('{"at":1798547183460359,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798547183463368,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 676364795, CAST('{"at":1798547183464143,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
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
CREATE INDEX runs_due ON runs (script, status, wake) WHERE wake IS NOT NULL AND NOT (queued AND in_turn);
CREATE TABLE queues (script TEXT NOT NULL, fired_by TEXT NOT NULL, length INTEGER NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
CREATE TRIGGER queue_joined AFTER INSERT ON runs WHEN new.queued BEGIN
	INSERT INTO queues VALUES (new.script, new.fired_by, 1) ON CONFLICT DO UPDATE SET length = length + 1;
END;
CREATE TRIGGER queue_left AFTER UPDATE OF queued ON runs WHEN old.queued AND NOT new.queued BEGIN
	UPDATE queues SET length = length - 1 WHERE script = old.script AND fired_by = old.fired_by;
END;
CREATE INDEX runs_by_alarm ON runs (script, alarm) WHERE alarm IS NOT NULL;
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
CREATE INDEX signals_kept ON sent_signals (name) WHERE kept;
CREATE INDEX signals_by_expiry ON sent_signals (expires) WHERE kept;
CREATE TABLE signal_keys (key BLOB PRIMARY KEY, digest BLOB NOT NULL, runs BLOB NOT NULL, kept INTEGER NOT NULL, expires INTEGER NOT NULL);
CREATE INDEX signal_keys_by_expiry ON signal_keys (expires);
CREATE TABLE kept_counts (name BLOB PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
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
COMMIT;
