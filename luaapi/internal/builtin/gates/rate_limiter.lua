-- Makes model requests wait, so that no minute holds more than so many, across all of the script's runs.

---@type { requests_per_minute: integer }
local options = nexus.options({ requests_per_minute = "integer" }, ...)
assert(options.requests_per_minute > 0, "requests_per_minute must be at least 1")

---A ring with a place for each request of a minute, which holds when the place is free again.
---@type number[]
local free_at = {}
local oldest = 1

local function seconds_to_wait()
  return math.max((free_at[oldest] or 0) - nexus.now(), 0)
end

nexus.gate("rate_limiter", {
  on = "before:llm.request",
  priority = 0, -- After the gates that may refuse the request.
  timeout = false,
  check = function()
    if seconds_to_wait() > 0 then
      nexus.log.info(("waiting to keep within %d model requests a minute"):format(options.requests_per_minute))
    end
    while seconds_to_wait() > 0 do -- Another request may wake first, and take the place.
      nexus.sleep(seconds_to_wait())
    end
    -- Nothing waits between the last look and here, so no other request can take the same place.
    free_at[oldest], oldest = nexus.now() + 60, oldest % options.requests_per_minute + 1
  end,
})
