local expect = {}

-- Compares by way of JSON, which sorts keys and keeps lists and objects apart.
function expect.json(value, want)
  local got = nexus.json.encode(value)
  if got ~= want then
    error(("got %s, want %s"):format(got, want), 2)
  end
end

function expect.failure(want, fn, ...)
  local ok, message = pcall(fn, ...)
  if ok or not message:find(want, 1, true) then
    error(("got %s, want an error with %q"):format(tostring(message), want), 2)
  end
end

return expect
