nexus.use("tool.ask")
nexus.use("agent.planexec", { synthesis = "never" })
nexus.tool("clerk", { instructions = "Book a seat.", tools = "ask_user" })
nexus.step("trip", { instructions = "Book the trip.", tools = "clerk" })

nexus.answer("llm.request", function(request)
  if request.iteration > 1 then
    return "Booked."
  end
  return {
    tool_calls = { request.agent and { name = "ask_user", args = { question = "Which seat?" } } or { name = "clerk" } },
  }
end)
