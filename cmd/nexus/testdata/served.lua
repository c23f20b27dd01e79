local function note(line)
  nexus.fs.append("calls.txt", line .. "\n")
end

nexus.step("greet", {
  match = "greet",
  run = function(_, ctx)
    return "hello " .. (ctx.context.name or "you")
  end,
})

nexus.step("ship", {
  match = "ship",
  approve = "Ship it?",
  sh = "echo shipped",
})

nexus.step("hold", {
  match = "hold",
  sh = "touch began; await go; echo hold >> calls.txt",
  compensate = { sh = "echo undo >> calls.txt" },
})
nexus.step("later", {
  match = "hold",
  depends_on = "hold",
  run = function()
    note("later")
  end,
})

nexus.step("inner", { match = "inner", sh = "touch began; await go" })
nexus.step("inmost", { match = "inner", depends_on = "inner", sh = "echo inmost" })
nexus.step("outer", {
  match = "outer",
  run = function()
    return nexus.run("inner").status
  end,
})

nexus.step("aside", {
  match = "aside",
  run = function()
    return nexus.start("hold").id
  end,
})
nexus.step("env", { match = "env", sh = "echo $HOOK_SECRET" })

nexus.step("echo", {
  match = "echo",
  run = function(_, ctx)
    return ctx.context.trigger.name .. " " .. ctx.context.payload.text
  end,
})

nexus.trigger("signed", {
  webhook = true,
  goal = "echo",
  secret_env = "HOOK_SECRET",
  key = function(payload)
    return payload.id
  end,
})
nexus.trigger("plain", { webhook = true, goal = "ship" })
nexus.trigger("single", { webhook = true, goal = "ship", overlap = "skip" })
