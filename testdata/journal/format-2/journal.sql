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
);
INSERT INTO runs VALUES (1, 'y3oybkn5htvr', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798535380646441, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL);
INSERT INTO runs VALUES (2, '45vzvwthrtmu', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798535380660863, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798535380664359, 0, NULL, '', 0, 0, NULL);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_queued ON runs (script, fired_by) WHERE queued;
CREATE INDEX runs_to_wake ON runs (script, wake) WHERE wake IS NOT NULL;
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 944130173, CAST('{"at":1798535380650926,"started":{"run":"y3oybkn5htvr","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798535380651169,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798535380651408,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 3817917076, CAST('{"at":1798535380652050,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798535380652090,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 1754745994, CAST('{"at":1798535380652384,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798535380652401,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 3248387377, CAST('{"at":1798535380652641,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798535380652662,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 673338486, CAST('{"at":1798535380653011,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"y3oybkn5htvr-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 2206701565, CAST('{"at":1798535380660999,"started":{"run":"45vzvwthrtmu","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798535380661236,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798535380661443,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 1508634907, CAST('{"at":1798535380662515,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798535380662541,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 3196010376, CAST('{"at":1798535380662814,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798535380662847,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 4175955120, CAST('{"at":1798535380663083,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798535380663096,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 266322178, CAST('{"at":1798535380663354,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
{"at":1798535380663512,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798535380663529,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 1817756771, CAST('{"at":1798535380663798,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798535380663815,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 56246968, CAST('{"at":1798535380664125,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798535380664140,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 2319752975, CAST('{"at":1798535380664359,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
COMMIT;
