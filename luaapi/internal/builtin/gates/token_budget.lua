-- Refuses a run's model requests once it has used its tokens. What a request costs is known only
-- afterwards, so those that are under way may go over.

---@type { max_tokens: integer }
local options = nexus.options({ max_tokens = "integer" }, ...)
assert(options.max_tokens > 0, "max_tokens must be at least 1")

nexus.gate("token_budget", {
  on = "before:llm.request",
  check = function(event)
    local used = event.usage.input_tokens + event.usage.output_tokens
    -- A spent budget may be the very reason for a rollback.
    if used >= options.max_tokens and not event.undoing then
      return nexus.veto(("the run has used %d of its %d tokens (max_tokens)"):format(used, options.max_tokens))
    end
  end,
})
