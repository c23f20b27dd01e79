-- Lets a model ask a person. The question is a durable wait, as a step's ask is.

---@type { timeout?: nexus.Timeout, by?: string[] }
local options = nexus.options({ timeout = "duration?", by = "string[]?" }, ...)

nexus.tool("ask_user", {
  description = "Asks the user a question, and waits for the answer. Use it only for what no other tool can tell you.",
  params = { question = { type = "string", description = "One question that makes sense by itself." } },
  ask = {
    question = nexus.from("question"),
    returns = { answer = "string" },
    timeout = options.timeout,
    by = options.by,
  },
})
