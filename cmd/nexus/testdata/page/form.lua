-- Inputs of every kind, for the tests of the form. A run writes down what it has got, as results mask secrets.

local key = nexus.secret("HOOK_SECRET")

nexus.inputs({
  env = { type = "string", enum = { "staging", "production", "lab" }, default = "production" },
  tier = { type = "string", enum = { "small", "large" }, default = "small" },
  count = { type = "integer", default = 5, max = 50, description = "How many machines" },
  label = { type = "string", default = "nightly" },
  notes = { type = "string", default = "first\r\nsecond\n" },
  auth = { type = "string", default = "Bearer " .. key },
  hosts = { type = "string[]", default = { "a", "b" } },
  ports = "integer[]?",
  grid = { type = "integer[][]", default = { { 1, 2 } } },
  dry = { type = "boolean", default = false },
})

local function record(values)
  nexus.fs.write("got.json", nexus.json.encode(values))
end

nexus.step("ship", {
  match = "ship",
  run = function(_, ctx)
    record(ctx.context)
  end,
})

nexus.step("order", {
  match = "order",
  ask = {
    question = "What is to be ordered?",
    returns = {
      address = { type = "string", default = "1 High Street\nLeeds" },
      auth = { type = "string", default = "Bearer " .. key },
      parts = { type = "string[]", default = { "bolt" } },
      remark = "string?",
    },
  },
})
nexus.step("place", {
  match = "order",
  inputs = { reply = nexus.from("order") },
  run = function(args)
    record(args.reply)
  end,
})
