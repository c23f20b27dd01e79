-- A script for the tests of t.webhook.

nexus.inputs({ ref = "string", size = "integer?" })

nexus.trigger("push", {
  webhook = true,
  goal = "deploy",
  headers = { "X-GitHub-Event", "x-absent" },
  context = function(payload, request)
    if request.headers["X-GITHUB-event"] == "push" then
      return { ref = payload.ref }
    end
  end,
  key = function(_, request)
    return request.query.id
  end,
})

local results = {
  reason = { nil, "no such branch" },
  text = { "main" },
  own = { { ref = "a", trigger = 1 } },
  code = { { ref = print } },
  trimmed = { { ref = "a", payload = "less" } },
}

nexus.trigger("odd", {
  webhook = true,
  context = function(payload)
    ---@diagnostic disable-next-line: return-type-mismatch
    return results[payload][1], results[payload][2]
  end,
})

nexus.trigger("encoded", { webhook = true, context = { ref = "a" }, key = nexus.json.encode })

nexus.trigger("echo", {
  webhook = true,
  signal = function(_, request)
    return "seen", request.headers
  end,
})

nexus.step("deploy", {
  run = function()
    return "deployed"
  end,
})
