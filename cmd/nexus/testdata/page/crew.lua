nexus.step("paid", { match = "payment", signal = "paid/<b>7</b>", timeout = "3d" })
nexus.step("remind", { match = "payment", sleep = "90m", unless = "paid" })
nexus.step("dots", { match = "dots", signal = ".." })
nexus.step("hushed", { match = "hushed", signal = "door/" .. nexus.secret("HOOK_SECRET") })

nexus.step("turn", { match = "migrate", hold = { name = "db/main", timeout = "2h" } })
nexus.step("stay", { match = "migrate", depends_on = "turn", signal = "migrated" })

nexus.step("regions", { match = "world", each = { "eu", "us" }, parallel = 2, child = nexus.text("region ${item}") })
nexus.step("eu", { match = "eu", each = { "fine", "stuck" }, child = nexus.text("host ${item}") })
nexus.step("us", { match = "us", child = "host fine" })
nexus.step("fine", { match = "fine", run = function() end })
nexus.step("stuck", { match = "stuck", approve = "Reboot it?" })
nexus.step("broken", {
  match = "broken",
  run = function()
    error("the disk is <i>full</i>")
  end,
})
nexus.step("hosts", {
  match = "fleet",
  each = nexus.from("hosts"),
  output = "reports",
  parallel = 20,
  optional = true,
  child = nexus.text("host ${item}"),
})
