local setup, look = { id = "setup", sh = "true" }, { id = "look", sh = "true", keep = false }

nexus.planner("grow", {
  approval = "always",
  plan = function(intent)
    if intent.replan then
      return { done = true, answer = "nobody minds" }
    elseif intent.round == 1 then
      return { more = true, steps = { setup, look } }
    end
    return { setup, look, { id = "notify", sh = "false" }, { id = "migrate", sh = "true" } }
  end,
})
