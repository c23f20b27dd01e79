-- A deploy to a fleet. Each host is a child run, which has that host's lock and undoes its own work.
--
--   nexus run scripts/fleet.lua deploy version=2.0                        all ten hosts, three at a time
--   nexus run scripts/fleet.lua deploy version=2.1 broken=web3            puts web3 back, and goes on
--   nexus run scripts/fleet.lua deploy version=2.2 broken=web3,web5       puts every host back
--   nexus rollback RUN                                                    undoes a deploy that has completed
--   nexus store list fleet                                                the hosts
--
-- The hosts are pretend: a store holds the version of each, and `broken` says which ones fail their check.

---@type string[]
local HOSTS = {}
for number = 1, 10 do
  HOSTS[number] = "web" .. number
end

nexus.inputs({
  version = "string",
  targets = { type = "string[]", default = HOSTS, description = "the hosts to deploy to" },
  broken = { type = "string", default = "", description = "hosts that fail their check, with commas between them" },
  host = { type = "string", default = "web1", description = "for the goal `install`" },
})

local fleet = nexus.store("fleet")
local VERSION, HOST = nexus.from("version"), nexus.from("host")

-- The goal `deploy`: the whole fleet. A second deploy waits until this one has ended, its rollback included.

nexus.step("turn", { match = "deploy", hold = { name = "fleet", timeout = "1h" } })

nexus.step("hosts", {
  match = "deploy",
  depends_on = "turn",
  each = nexus.from("targets"),
  parallel = 3,
  child = "install",
  inputs = { version = VERSION, host = nexus.from("item"), broken = nexus.from("broken") },
  max_failures = "10%",
  failures = "left",
})

nexus.step("report", {
  match = "deploy",
  inputs = { version = VERSION, targets = nexus.from("targets"), left = nexus.from("left") },
  read_only = true,
  run = function(args)
    return ("%d of %d hosts have %s"):format(#args.targets - #args.left, #args.targets, args.version)
  end,
})

-- The goal `install`: one host. It can be run by itself too, and never meets a deploy on the same host.

nexus.step("host turn", { match = "install", hold = nexus.text("host/${host}") })

nexus.step("previous", {
  match = "install",
  depends_on = "host turn",
  inputs = { host = HOST },
  read_only = true,
  run = function(args)
    return fleet:get(args.host) or "1.0"
  end,
})

nexus.step("switch", {
  match = "install",
  inputs = { host = HOST, version = VERSION, previous = nexus.from("previous") },
  lock = { name = "mirror", slots = 2 }, -- Only two hosts download at a time, among all deploys.
  idempotent = true,
  run = function(args)
    fleet:set(args.host, args.version)
  end,
  compensate = {
    run = function(args)
      fleet:set(args.host, args.previous)
    end,
    idempotent = true,
    halt = true, -- If a host cannot be put back, a person looks before any other is touched.
  },
})

nexus.step("check", {
  match = "install",
  depends_on = "switch",
  inputs = { host = HOST, broken = nexus.from("broken") },
  read_only = true,
  run = function(args)
    local is_broken = ("," .. args.broken .. ","):find("," .. args.host .. ",", 1, true)
    return not is_broken or nexus.fail(args.host .. " does not answer")
  end,
})
