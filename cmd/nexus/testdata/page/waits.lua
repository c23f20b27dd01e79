nexus.step("size", {
  ask = {
    question = "How large a disk?",
    timeout = "1h",
    returns = {
      gb = { type = "integer", max = 100, description = "Its size in GB" },
      label = { type = "string", pattern = "^[a-z]+$" },
      region = { type = "string", enum = { "eu", "us" }, default = "eu" },
      zones = "string[]?",
    },
  },
})
nexus.step("paid", { signal = "paid/<b>42</b>", timeout = "3d" })
nexus.step("remind", { sleep = "1d", unless = "paid" })
nexus.step("cleared", { sh = "echo false", poll = { every = "1h", timeout = "1d" }, unless = "paid" })
