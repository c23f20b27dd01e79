package main

import "testing"

// A file is read by the worker, so it may pass the limit on a payload. What tools attach gives way to that limit.
func (c *devCluster) attachments(t *testing.T) {
	if racing() {
		t.Skip("the race detector takes so long to compress these files that Temporal sees a deadlock")
	}
	f := c.fleet(t, `nexus.use("agent.planexec", { synthesis = "never" })
local function picture(name, kib)
  nexus.sh(("{ printf GIF89a; head -c %d /dev/urandom; } > %s"):format(kib * 1024, name))
  return name
end
nexus.tool("shoot", { run = function(args) nexus.attach(picture(args.name, args.kib)) end })
nexus.step("file", { run = function() return picture("file", 2100) end })
nexus.step("look", { instructions = "Look.", attachments = nexus.from("file") })
nexus.answer("llm.request", function(request)
  local n, seen = request.iteration, {}
  if n <= 3 then
    return { tool_calls = { { name = "shoot", args = { name = "shot" .. n, kib = n == 3 and 1600 or 800 } } } }
  end
  for _, message in ipairs(request.messages) do
    seen[#seen + 1] = message.attachments and message.attachments[1].name or message.content:match("is not shown") and "-" or nil
  end
  return table.concat(seen, " ")
end)`)
	f.worker("one")
	same(t, "what the model sees in the end", f.do(0, "run", "main.lua", "-q").Answer, "file - shot2 -")
}
