local never = "if nil then error('unreachable') end"
for _, loop in ipairs({
  "for _ in ipairs({ 1, 2, 3 }) do %s n = n + 1 end",
  "while n < 3 do %s n = n + 1 end",
  "while true do %s n = n + 1; if n == 3 then break end end",
  "while false and n or n < 3 do %s n = n + 1 end",
  "while not (true and n >= 3) do %s n = n + 1 end",
  "while not nil and n < 3 do %s n = n + 1 end",
  "while n < (false or 3) do %s n = n + 1 end",
  "while (nil or math).abs(n) < 3 do %s n = n + 1 end",
  "while not false do %s n = n + 1; if n == 3 then break end end",
  "while n < 3 do n = n + 1; while n > 3 do %s end end",
  "repeat %s n = n + 1 until n == 3",
}) do
  assert(assert(loadstring("local n = 0; " .. loop:format(never) .. " return n"))() == 3, loop)
end

do -- the control value starts as nil, whatever its register held
  local fruit, seen = { apple = 1 }, 0
  do
    local _, _, _, _, _, _ = "apple", "apple", "apple", "apple", "apple", "apple"
  end
  for _ in next, fruit do
    seen = seen + 1
  end
  for _ in next, unpack({ fruit }) do
    seen = seen + 1
  end
  assert(seen == 2)
end

do -- a closure keeps its variable after a break
  local get
  for i = 1, 3 do
    if i == 2 then
      local kept = i * 10
      get = function()
        return kept
      end
      break
    end
  end
  local _, _, _, _, _, _, _, _ = 1, 2, 3, 4, 5, 6, 7, 8
  assert(get() == 20)
end

do -- each round of a while has its own locals
  local getters, n = {}, 0
  while n < 3 do
    n = n + 1
    local kept = n * 10
    getters[n] = function()
      return kept
    end
  end
  local _, _, _, _ = 1, 2, 3, 4
  assert(getters[1]() == 10 and getters[3]() == 30)
end
