-- Runs for the list, and one that asks while another of its steps goes on.

nexus.step("work", {
  match = "busy",
  run = function()
    nexus.sleep("1h")
  end,
  timeout = false,
})
nexus.step("confirm", { match = "busy", approve = "Go on?" })

nexus.step("take", { match = "stuck", sh = "true", compensate = { sh = "false" } })
nexus.step("rest", { match = { "stuck", "nap" }, sleep = "1d", after = "take" })

nexus.step("quick", { match = "quick", run = function() end })
nexus.trigger("yearly", { cron = "0 0 29 2 *", goal = "quick, on a leap day" })
