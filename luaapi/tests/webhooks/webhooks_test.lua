local test = require("nexus.test")

local push = { ["x-github-event"] = "push", ["X-Other"] = "1" }

test("a request becomes a goal, a context and a key", function(t)
  local made = assert(t.webhook("push", { ref = "main" }, { headers = push, query = { id = "7" } }))
  t.like(made, { goal = "deploy", key = "7", context = { ref = "main", payload = { ref = "main" } } })
  t.equal(made.context.trigger.headers, { ["X-GitHub-Event"] = "push" })
  t.like(t.run(made.goal, made.context), { status = "completed" })
end)

test("nil ignores a request", function(t)
  t.equal(t.webhook("push", { ref = "main" }), nil)
end)

test("a context may replace the payload", function(t)
  t.like(t.webhook("odd", "trimmed"), { context = { payload = "less" } })
end)

test("a function of nexus gets the payload alone", function(t)
  t.like(t.webhook("encoded", { id = 1 }), { key = '{"id":1}' })
end)

test("no function sees a header that carries a secret", function(t)
  local headers = { Authorization = "Bearer a", cookie = "b", ["X-Gitlab-Token"] = "c", ["X-Other"] = "d" }
  t.equal(t.webhook("echo", nil, { headers = headers }), { signal = "seen", value = { ["x-other"] = "d" } })
end)

test("what would get 422 raises", function(t)
  for payload, cause in pairs({
    reason = "it gave no inputs, but: no such branch",
    text = "want a table of inputs, or nil",
    own = '"trigger" is the trigger\'s own to set',
    code = "a function",
    unknown = "main.lua:31",
  }) do
    t.raises(function()
      t.webhook("odd", payload)
    end, cause)
  end
  t.raises(function()
    t.webhook("push", {}, { headers = push })
  end, 'missing input "ref"')
  t.raises(function()
    t.webhook("psuh")
  end, 'did you mean "push"?')
end)
