local function message(...)
  local ok, err = pcall(...)
  assert(not ok)
  return err
end

local function here(offset)
  return "pcall.lua:" .. debug.getinfo(2, "l").currentline + offset .. ": "
end

assert(select("#", pcall(unpack, { 1, nil, 3 }, 1, 4)) == 5)
assert(select(2, pcall(setmetatable({}, { __call = type }))) == "table")
assert(message(nil) == "attempt to call a nil value")
assert(message(error) == nil)
assert(message(error, " 5% ") == " 5% ")
assert(message(error, _G) == _G)

do -- levels
  local function fail(level)
    error("no", level)
  end
  local function caller(level)
    fail(level)
  end
  local function tail_caller(level)
    return fail(level)
  end
  assert(message(caller, 0) == "no")
  assert(message(caller, 1) == here(-9) .. "no")
  assert(message(caller, 2) == here(-7) .. "no")
  assert(message(caller, 3) == "no") -- pcall itself
  assert(message(caller, 4) == "pcall.lua:2: no")
  assert(message(tail_caller, 2) == "no")
end

do -- locals stay shared with their closures, on both sides of a failure
  local state, inner = "before", nil
  local function set(value)
    state = value
  end
  pcall(function()
    local secret = "inside"
    inner = function()
      return secret
    end
    return secret.x.y
  end)
  set("after")
  assert(state == "after" and inner() == "inside")
end

do -- handlers
  local function explode()
    error("bang")
  end
  local _, trace = xpcall(function()
    explode()
  end, debug.traceback)
  assert(trace:find("bang\nstack traceback:", 1, true) and trace:find("in function 'explode'", 1, true))
  assert(select(2, xpcall(explode, error)) == "error in error handling")
  assert(select(2, xpcall(os.time, error)) > 0)
end

do -- depth
  local function descend(n)
    return n == 0 and 0 or 1 + descend(n - 1)
  end
  assert(descend(7500) == 7500)
  assert(message(descend, -1) == here(-3) .. "stack overflow")
  assert(select(
    2,
    xpcall(function()
      descend(-1)
    end, type)
  ) == "string")

  local function nest()
    local _, err = pcall(nest)
    error(err, 0)
  end
  assert(message(nest):find("stack overflow"))
  assert(select("#", unpack({}, 1, 7900)) == 7900)
end
