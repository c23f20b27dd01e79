-- Alert triage: rules for the alerts that we know, and a model only for the rest.
--
--   nexus run scripts/triage.lua disk almost full host=db1                      a rule; needs no model
--   nexus run scripts/triage.lua errors are up host=web1                        another
--   nexus run scripts/triage.lua checkout feels slow --model ollama/qwen3       no rule, so the model plans
--
-- Every tool is read-only, so a model's low-risk plan runs with nobody to approve it. The hosts are pretend.

local HOSTS = {
  db1 = {
    metrics = { disk_percent = 96, errors_per_minute = 0, latency_ms = 870 },
    log = { "archiving failed: 412 segments are waiting", "checkpoint took 41s" },
    deploys = { { version = "16.4", minutes_ago = 20160 } },
  },
  web1 = {
    metrics = { disk_percent = 38, errors_per_minute = 57, latency_ms = 910 },
    log = { "POST /checkout: the query to db1 timed out" },
    deploys = { { version = "2.8.1", minutes_ago = 12 }, { version = "2.8.0", minutes_ago = 2900 } },
  },
}

local HOST = { type = "string", enum = { "db1", "web1" }, default = "web1" }

nexus.inputs({ host = HOST })

---Declares a tool that looks up one kind of fact about a host, and a step that calls it when it is needed.
---@param kind string
---@param description string
local function lookup(kind, description)
  nexus.tool("read_" .. kind, {
    description = description,
    params = { host = HOST },
    read_only = true,
    run = function(args)
      return HOSTS[args.host][kind]
    end,
  })
  nexus.step(kind, { match = false, tool = "read_" .. kind, inputs = { host = nexus.from("host") } })
end

lookup("metrics", "A host's disk_percent, errors_per_minute and latency_ms")
lookup("log", "A host's latest warnings")
lookup("deploys", "A host's deploys, newest first, each with its version and minutes_ago")

nexus.step("disk_report", {
  match = { "disk", "space" },
  inputs = { host = nexus.from("host"), used = nexus.from("metrics.disk_percent"), warning = nexus.from("log.1") },
  read_only = true,
  run = function(args)
    if args.used < 90 then
      return ("ignore: the disk of %s is only %d%% full"):format(args.host, args.used)
    end
    return ("page: the disk of %s is %d%% full (%s)"):format(args.host, args.used, args.warning)
  end,
})

nexus.step("error_report", {
  match = { "error", "errors", "5xx" },
  inputs = { rate = nexus.from("metrics.errors_per_minute"), deploy = nexus.from("deploys.1") },
  read_only = true,
  run = function(args)
    local verdict = args.rate == 0 and "ignore" or args.deploy.minutes_ago < 60 and "roll back" or "page"
    local facts = "%s: %d errors a minute, %d minutes after the deploy of %s"
    return facts:format(verdict, args.rate, args.deploy.minutes_ago, args.deploy.version)
  end,
})

-- The rule planner is at 0, so this one is asked only when no rule matches.
nexus.use("planner.dynamic", {
  priority = -10,
  max_steps = 6,
  plan_prompt = "The goal is an alert that no rule knows. Gather the facts that would show its cause, on any host.",
})
nexus.use("gate.token_budget", { max_tokens = 20000 })
nexus.use("agent.planexec", {
  system_prompt = 'You triage alerts. Start with "page", "roll back" or "ignore", then give the likely cause.',
})
