-- Refuses a run's model requests once it has used its tokens or its money. What a request costs is
-- known only afterwards, so those that are under way may go over.

---@type { max_tokens?: integer, max_cost?: number }
local options = nexus.options({ max_tokens = "integer?", max_cost = "number?" }, ...)
local max_tokens, max_cost = options.max_tokens, options.max_cost
assert(max_tokens or max_cost, "it needs max_tokens or max_cost")
assert(not max_tokens or max_tokens > 0, "max_tokens must be at least 1")
assert(not max_cost or max_cost > 0, "max_cost must be more than 0")

nexus.gate("token_budget", {
  on = "before:llm.request",
  check = function(event)
    -- A spent budget may be the very reason for a rollback.
    if event.undoing then
      return
    end
    local used, cost = event.usage.input_tokens + event.usage.output_tokens, event.usage.cost or 0
    if max_tokens and used >= max_tokens then
      return nexus.veto(("the run has used %d of its %d tokens (max_tokens)"):format(used, max_tokens))
    elseif max_cost and event.unpriced then
      local advice = "add prices = { input = …, output = … } to its table in nexus.toml"
      return nexus.veto(("max_cost cannot be kept, as %s has no prices: %s"):format(event.unpriced, advice))
    elseif max_cost and cost >= max_cost then
      return nexus.veto(("the run has spent %s of its %s (max_cost)"):format(cost, max_cost))
    end
  end,
})
