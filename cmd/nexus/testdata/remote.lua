-- Each goal is one thing that a command has to show in the same way with --server.

nexus.inputs({ env = "string?", hosts = "string[]?" })

nexus.step("build", { match = "ship", sh = "echo built; printf 'no end'", compensate = { sh = "echo unbuilt" } })
nexus.step("note", {
  match = "ship",
  depends_on = "build",
  run = function()
    nexus.log.warn("mind the \27[31mgap")
    print("printed")
    return { list = nexus.json.decode("[]"), big = nexus.json.decode("12345678901234567890"), bytes = "a\255b" }
  end,
})
nexus.step("push", {
  match = "ship",
  depends_on = "note",
  approve = nexus.text("Push ${build}?"),
  sh = "echo pushed >&2",
})

nexus.step("size", { match = "resize", ask = { question = "How large?", returns = { gb = "number" } } })
nexus.step("paid", { match = "order", signal = "paid/../42" })
nexus.step("nap", { match = "nap", sleep = "50ms" })
nexus.step("wake", { match = "nap", depends_on = "nap", sh = "echo awake" })
nexus.step("ping", { match = "ping", each = nexus.from("hosts"), parallel = 1, sh = { "echo", nexus.from("item") } })

nexus.step("first", { match = "fail", sh = "echo one", compensate = { sh = "echo undone" } })
nexus.step("second", { match = "fail", depends_on = "first", sh = "echo broken >&2; exit 7" })
nexus.step("shaky", { match = "wobble", sh = "echo wobbling; exit 7" })
nexus.step("glue", { match = "stick", sh = "true", compensate = { sh = "exit 1", retry = { attempts = 1 } } })
nexus.step("slip", { match = "stick", depends_on = "glue", sh = "exit 1" })

nexus.step("below", { match = "family", child = "leaf" })
nexus.step("dig", { match = "leaf", sh = "echo dug", compensate = { sh = "echo filled" } })
nexus.step("plant", { match = "leaf", depends_on = "dig", approve = "Plant it?", sh = "echo planted" })

nexus.step("lay", { match = "linger", sh = "true", compensate = { sh = "echo lifted" } })
nexus.step("stay", { match = "linger", depends_on = "lay", sh = "echo staying; await go; echo going" })

nexus.step(
  "migrate",
  { match = "migrate", approve = { question = "Migrate?", by = { "dba" }, not_starter = true }, sh = "true" }
)
