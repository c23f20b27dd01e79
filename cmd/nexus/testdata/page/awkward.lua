-- Runs that are hard to show. It declares no inputs, so the form takes any context.

local MARKUP = "<img src=x onerror=alert(1)>"

nexus.step("__proto__", { match = "markup", sh = "echo '<b>bold</b>'" })
nexus.step("echo", {
  match = "markup",
  sh = 'echo "$VALUE"',
  inputs = { VALUE = nexus.from("value") },
  depends_on = "__proto__",
})
nexus.step(MARKUP, {
  match = "markup",
  depends_on = "echo",
  run = function()
    nexus.fail("<script>alert(2)</script>")
  end,
})

nexus.step("long", {
  match = "long",
  run = function()
    return ("word "):rep(20000) .. "the end"
  end,
})

nexus.step("broken", { match = "mend", sh = "exit 3" })
nexus.step("onward", { match = "mend", sh = "echo carried on", depends_on = "broken" })

nexus.step("slow", { match = "linger", sh = "while echo still here; do sleep 0.1; done" })

nexus.tool("nothing", { run = function() end })
nexus.step("quick", { match = "quick", tool = "nothing" })

nexus.planner("large", {
  plan = function(intent)
    if intent.goal ~= "chain" and intent.goal ~= "fan" then
      return nil
    end
    local steps = { { id = "s1", tool = "nothing" } }
    for i = 2, 500 do
      steps[i] = { id = "s" .. i, tool = "nothing", depends_on = intent.goal == "fan" and "s1" or "s" .. (i - 1) }
    end
    return { steps = steps, sequential = false }
  end,
})

nexus.planner("careful", {
  approval = "always",
  plan = function(intent)
    if intent.goal == "careful" then
      return { { id = "wipe", sh = "echo wiping the cache" } }
    end
  end,
})

nexus.trigger("new-year", { cron = "0 0 1 1 *", zone = "Europe/Oslo", goal = "long" })
