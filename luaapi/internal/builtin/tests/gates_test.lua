local test = require("nexus.test")

local FETCH = { tool_calls = { { name = "fetch" } }, usage = { input_tokens = 60 } }

local function use(t, gate, options)
  t.load(nil, { use = { ["gate." .. gate] = options } })
end

test("approval_policy asks before a listed tool", function(t)
  use(t, "approval_policy", { tools = { "fe*" } })
  t.approve({ false, true })
  t.run("fetch")
  t.equal(t.calls(), {})
  t.like(t.run("fetch"), { status = "completed" })
end)

test("content_safety redacts", function(t)
  use(t, "content_safety", { patterns = { [[sk-\d+]] } })
  t.equal(t.run("fetch").answer, "the key is [redacted]")
end)

test("content_safety blocks", function(t)
  use(t, "content_safety", { patterns = { [[sk-\d+]] }, action = "block" })
  t.like(t.run("fetch"), { status = "failed", error = "blocked pattern" })
end)

test("endless_loop stops a model that never answers", function(t)
  t.model(function()
    return FETCH
  end)
  t.like(t.run("think"), { status = "failed", error = "max_iterations" })
  t.equal(#t.calls(), 25)
end)

test("rate_limiter holds a request back until the minute is over", function(t)
  use(t, "rate_limiter", { requests_per_minute = 2 })
  local start, times = nexus.now(), {}
  t.model(function()
    times[#times + 1] = nexus.now() - start
    return #times < 3 and FETCH or "done"
  end)
  t.run("think")
  t.equal(times, { 0, 0, 60 })
end)

test("token_budget refuses once the tokens are used", function(t)
  use(t, "token_budget", { max_tokens = 100 })
  t.model({ FETCH, FETCH })
  t.like(t.run("think"), { status = "failed", error = "120 of its 100 tokens" })
end)

test("tool_filter keeps a tool from models, but not from steps", function(t)
  use(t, "tool_filter", { exclude = { "fetch" } })
  t.model({ FETCH, "done" })
  t.run("think")
  t.like(t.events("llm.request")[1].tools, { { name = "fail_step" } })
  t.equal(t.calls(), {})
  t.like(t.run("fetch"), { status = "completed" })
end)
