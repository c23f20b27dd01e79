-- Questions, failures and interruptions to decide about.

local from = nexus.from
local token = nexus.secret("HOOK_SECRET")

nexus.use("agent.planexec", { synthesis = "never", pin_env = true })
local worker = os.getenv("WORKER")

nexus.inputs({
  version = { type = "string", default = "v7" },
  hosts = { type = "string[]", default = { "web-1", "web-2" } },
})

local function nothing() end
nexus.tool("unbook", { run = nothing })
nexus.tool("book", { description = "Books a seat", run = nothing, compensate = "unbook" })
nexus.tool("mail", { description = "Sends mail", run = nothing })

nexus.step("restart", {
  match = "hosts",
  each = from("hosts"),
  parallel = 2,
  approve = nexus.text("Restart ${item}?"),
  sh = { "echo", "restart", from("item") },
  compensate = { sh = { "echo", "restore", from("item"), from("restart") } },
})

nexus.step("brief", { match = "hurry", approve = { question = "Quickly?", timeout = "3s" } })
nexus.step("paid", { match = "payment", approve = "Wait for it?", signal = nexus.text("paid/${version}") })

nexus.step(
  "guarded",
  { match = "guard", approve = { question = "Migrate?", by = "dba" }, sh = { "echo", worker or "" } }
)
nexus.step("unbound", { match = "unbound", approve = nexus.text("Ship ${built.version}?"), sh = "true" })
nexus.step("built", { match = "unbound", sh = "true" })

nexus.step("fetch", { match = "mend", sh = "exit 3" })
nexus.step("report", { match = "mend", sh = { "echo", nexus.text("got ${fetch}") } })
nexus.step("tidy", { match = "mend", sh = { "echo", from("fetch", "nothing") } })

nexus.step("charge", { match = "stuck", sh = "true", compensate = { sh = "touch undoing; sleep 600" } })
nexus.step("ship", { match = "stuck", depends_on = "charge", sh = "exit 1" })
nexus.step("pay", { match = "nested", child = "bill" })
nexus.step("invoice", { match = "bill", sh = "true", compensate = { sh = "touch refunding; sleep 600" } })
nexus.step("deliver", { match = "nested", depends_on = "pay", sh = "exit 1" })
nexus.step("build", { match = "slow", sh = "touch building; sleep 600" })
nexus.step("push", { match = "slow", sh = { "echo", from("build") } })

nexus.step("trip", { match = "travel", instructions = "Book the trip.", tools = "book" })
nexus.answer("llm.request", function(request)
  return request.iteration > 1 and "Booked." or { tool_calls = { { name = "book" } } }
end)
nexus.gate("bookings", {
  on = "before:tool.invoke",
  check = function(call)
    return (call.tool == "book" or call.tool == "unbook") and nexus.ask("Call " .. call.tool .. "?") or nil
  end,
})

nexus.step("delegate", { match = "family", child = "release", inputs = { version = "v8" } })

nexus.planner("release", {
  approval = "always",
  priority = 1000,
  plan = function(intent)
    if intent.goal ~= "release" then
      return nil
    end
    local steps = {
      { id = "image", tool = "book", inputs = { tag = from("version"), key = token } },
      { id = "roll", each = from("hosts"), sh = { "echo", nexus.text("${version} as ${image.name}"), from("item") } },
      { id = "tell", instructions = "Tell the team.", tools = { "book", "mail" } },
      { id = "notes", sh = "true", stdin = ("word "):rep(900) .. "the end", read_only = true },
    }
    for i = #steps + 1, 14 do
      steps[i] = { id = "check-" .. i, sh = "true", read_only = true }
    end
    return { summary = "Build the image, and roll it out.", steps = steps }
  end,
})
