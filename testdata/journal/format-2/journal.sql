PRAGMA journal_mode = wal;
PRAGMA application_id = 1853388147;
PRAGMA user_version = 2;
BEGIN;
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
INSERT INTO sources VALUES (X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', CAST('{"script":"/srv/example/main.lua","files":{"/srv/example/main.lua":"local function note(name)\n  return function(args, ctx)\n    local log = assert(io.open(\"log\", \"a\"))\n    log:write(name, args.host or \"\", ctx.key:match(\"%-.*\"), \"\\n\")\n    log:close()\n  end\nend\n\nnexus.step(\"build\", { run = note(\"build\"), compensate = note(\"clean\") })\nnexus.step(\"copy\", { each = { \"A\", \"B\" }, inputs = { host = nexus.from(\"item\") }, depends_on = \"build\", run = note(\"copy\"), compensate = note(\"remove\") })\nnexus.step(\"ship\", { match = \"waiting\", depends_on = \"copy\", approve = \"Ship?\", run = note(\"ship\") })\nnexus.step(\"check\", { match = \"failed\", depends_on = \"copy\", run = function() error(\"unhealthy\") end })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
INSERT INTO sources VALUES (X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', CAST('{"script":"/srv/example/waits.lua","files":{"/srv/example/waits.lua":"nexus.step(\"early\", { match = \"signalled\", signal = \"paid/signalled\" })\nnexus.step(\"late\", { match = \"listening\", signal = \"paid/listening\" })\nnexus.step(\"soak\", { match = \"sleeping\", sleep = \"2999-01-01T12:00:00Z\" })\n"},"absent":["/srv/example/gates/endless_loop.lua","/srv/example/nexus.toml","/srv/example/planners/rule.lua"],"settings":{}}' AS BLOB));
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
INSERT INTO runs VALUES (1, 'r7bdxw4hn2jj', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'waiting', 1798550551637132, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 0, NULL, '', 1);
INSERT INTO runs VALUES (2, 'lfqztitzkmkt', 2, X'dafd9b4d6640fc4cb4da7d24d9f422a8558328738399d40129f13060d85937eb', '/srv/example/main.lua', '/srv/example', 'failed', 1798550551752333, 'failed', 'step "check" failed: main.lua:12: unhealthy', 1798550551807929, 0, NULL, '', 0, 0, NULL, 0, 0, NULL, '', 0);
INSERT INTO runs VALUES (3, 'kowih4bczbe4', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'signalled', 1798550551862023, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 1, 1798550552126735, '', 0);
INSERT INTO runs VALUES (4, 'xofzgcffzkoi', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'listening', 1798550551937719, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 1, NULL, '', 0);
INSERT INTO runs VALUES (5, '7mluaj2fdxor', 2, X'd32f00bdf61c8058e30067b3596ea800ee2b3d0a3372370a0d6e50383a8184a9', '/srv/example/waits.lua', '/srv/example', 'sleeping', 1798550552013774, 'waiting', '', NULL, 1, NULL, '', 0, 0, NULL, 0, 1, 32472187200000000, '', 0);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
INSERT INTO inputs VALUES (4294967296, 4193120962, CAST('{"at":1798550551668623,"started":{"run":"r7bdxw4hn2jj","rules":2,"intent":{"goal":"waiting","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798550551669073,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"ship","tool":"step:ship","tool_kind":"step","depends_on":["copy"],"approve":{"text":"Ship?"},"source":"main.lua:11","declared":true}]}}}
{"at":1798550551669516,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967297, 798523082, CAST('{"at":1798550551677735,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798550551677816,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967298, 575434076, CAST('{"at":1798550551678270,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798550551678295,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967299, 1656682973, CAST('{"at":1798550551681121,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798550551681193,"effect":8,"about":{"kind":"gates","step":"ship"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (4294967300, 2909695357, CAST('{"at":1798550551682118,"effect":10,"about":{"kind":"question","step":"ship"},"unanswered":{"request":"r7bdxw4hn2jj-q9"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934592, 1038024440, CAST('{"at":1798550551754635,"started":{"run":"lfqztitzkmkt","rules":2,"intent":{"goal":"failed","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798550551755523,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"build","tool":"step:build","tool_kind":"step","compensate":{"tool":"undo:build","tool_kind":"step_undo"},"source":"main.lua:9","declared":true},{"id":"copy","tool":"step:copy","tool_kind":"step","inputs":{"host":{"\u0000from":"item"}},"depends_on":["build"],"each":["A","B"],"compensate":{"tool":"undo:copy","tool_kind":"step_undo"},"source":"main.lua:10","declared":true},{"id":"check","tool":"step:check","tool_kind":"step","depends_on":["copy"],"source":"main.lua:12","declared":true}]}}}
{"at":1798550551756225,"effect":2,"about":{"kind":"gates","step":"build"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934593, 2091352588, CAST('{"at":1798550551773033,"effect":3,"about":{"kind":"call","step":"build","attempt":1},"returned":{}}
{"at":1798550551773208,"effect":4,"about":{"kind":"gates","step":"copy","item":1},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934594, 227482711, CAST('{"at":1798550551774699,"effect":5,"about":{"kind":"call","step":"copy","item":1,"attempt":1},"returned":{}}
{"at":1798550551774861,"effect":6,"about":{"kind":"gates","step":"copy","item":2},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934595, 1221330296, CAST('{"at":1798550551775751,"effect":7,"about":{"kind":"call","step":"copy","item":2,"attempt":1},"returned":{}}
{"at":1798550551775802,"effect":8,"about":{"kind":"gates","step":"check"},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934596, 3356992692, CAST('{"at":1798550551777096,"effect":9,"about":{"kind":"call","step":"check","attempt":1},"returned":{"failure":"transient","error":"main.lua:12: unhealthy"}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934597, 3679579624, CAST('{"at":1798550551780364,"effect":10,"about":{"kind":"plan","attempt":1},"planned":{"error":"no planner has a plan for the goal \"failed\"; the script knows these keywords: failed, waiting","passed":true}}
{"at":1798550551780700,"effect":11,"about":{"kind":"gates","step":"copy","item":2,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934598, 2611907590, CAST('{"at":1798550551787090,"effect":12,"about":{"kind":"call","step":"copy","item":2,"attempt":1,"undoing":true},"returned":{}}
{"at":1798550551787440,"effect":13,"about":{"kind":"gates","step":"copy","item":1,"undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934599, 4138910703, CAST('{"at":1798550551794162,"effect":14,"about":{"kind":"call","step":"copy","item":1,"attempt":1,"undoing":true},"returned":{}}
{"at":1798550551794202,"effect":15,"about":{"kind":"gates","step":"build","undoing":true},"screened":{}}
' AS BLOB));
INSERT INTO inputs VALUES (8589934600, 2230555501, CAST('{"at":1798550551807929,"effect":16,"about":{"kind":"call","step":"build","attempt":1,"undoing":true},"returned":{}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901888, 3636798251, CAST('{"at":1798550551877600,"started":{"run":"kowih4bczbe4","rules":2,"intent":{"goal":"signalled","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798550551878284,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"early","await":{"signal":"paid/signalled"},"source":"waits.lua:1","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (12884901889, 2722520306, CAST('{"at":1798550551884644,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869184, 2458889516, CAST('{"at":1798550551949025,"started":{"run":"xofzgcffzkoi","rules":2,"intent":{"goal":"listening","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798550551953206,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"late","await":{"signal":"paid/listening"},"source":"waits.lua:2","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (17179869185, 3604663115, CAST('{"at":1798550551968785,"rested":{}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836480, 4238241916, CAST('{"at":1798550552032366,"started":{"run":"7mluaj2fdxor","rules":2,"intent":{"goal":"sleeping","context":{}},"settings":{"max_parallel":8,"max_replans":2,"step_timeout":3600000000000,"synthesis":"auto"},"finally":[]}}
{"at":1798550552036736,"effect":1,"about":{"kind":"plan"},"planned":{"plan":{"planner":"rule","parallel":true,"steps":[{"id":"soak","await":{"sleep":"2999-01-01T12:00:00Z"},"source":"waits.lua:3","declared":true}]}}}
' AS BLOB));
INSERT INTO inputs VALUES (21474836481, 4196174240, CAST('{"at":1798550552044280,"rested":{}}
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
INSERT INTO waiters VALUES (1, 'kowih4bczbe4', 3, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', X'226561726c7922', 0, 1798550551878284, NULL, 1);
INSERT INTO waiters VALUES (2, 'xofzgcffzkoi', 3, X'b56dd544efa3e0747e02fafead59b412de5074ee17c8452f7eadafc590701d21', X'22706169642f6c697374656e696e6722', X'226c61746522', 0, 1798550551953206, NULL, NULL);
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
INSERT INTO sent_signals VALUES (1, X'171564af8a50f7ee854ea07376f561559ac17bad231d465a55eb6db9142610f5', X'22706169642f7369676e616c6c656422', 1798550552126735, 1799155352126735, 0, CAST('{"note":"early"}' AS BLOB));
INSERT INTO sent_signals VALUES (2, X'79f076abdd19a752db7267bfff2f9022161d120dea919fdaca2ffdfc24ca8c96', X'226b65707422', 1798550552219000, 1799155352219000, 1, CAST('{"note":"kept"}' AS BLOB));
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
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '4b5e57f6eb2f42b9039b3d1e13929295', X'2277656222', 'KTOMFQGDAM2O7GROKXPD2LYAIP', NULL, 0, 0, CAST('{"build":7,"version":"1.4.0"}' AS BLOB));
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '14c2529eb4498c5d1ffd6915d05bf58a', X'2261706922', 'IDXHDV743AYAVPOK5A5ZJN6BHC', 10438550552317903, 0, 0, X'22322e302e3122');
INSERT INTO store_entries VALUES ('20195541dc5dea5603773149612ec32f', '1e0584a25d9f43bf5cbd0aec01eb1af2', X'2268656164657222', 'R2QTRUHC6C6QPREDZC5BPCQ5ZY', NULL, 0, 0, X'22426561726572205c7530303030733a544f4b454e3b22');
CREATE INDEX store_entries_by_expiry ON store_entries (expires) WHERE expires IS NOT NULL;
COMMIT;
