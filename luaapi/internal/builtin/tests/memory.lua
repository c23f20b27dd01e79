-- Only a chat emits chat.turn, so the plugin is made to listen to an event that this script can emit.
local on = nexus.on
rawset(nexus, "on", function(_, ...)
  on("turn", ...)
end)
nexus.use("memory.compaction", { max_messages = 2, keep = 1 })

nexus.main(function(intent)
  local messages = {}
  for word in intent.goal:gmatch("%S+") do
    messages[#messages + 1] = { role = "user", content = word }
  end
  nexus.emit("turn", { messages = messages })
end)
