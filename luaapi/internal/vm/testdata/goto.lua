-- goto is gopher-lua's addition to Lua 5.1.

do -- outer locals stay shared with their closures
  local total = 0
  local function add(n)
    total = total + n
  end
  for i = 1, 4 do
    if i % 2 == 0 then
      goto continue
    end
    local odd = i
    add(odd)
    ::continue::
  end
  assert(total == 4)
end

do -- each round of a backward jump has its own locals
  local getters, n = {}, 0
  ::again::
  if false then
    error("unreachable")
  end
  local mine = n
  getters[n] = function()
    return mine
  end
  n = n + 1
  if n < 3 then
    goto again
  end
  assert(getters[0]() == 0 and getters[1]() == 1 and getters[2]() == 2)
end
