local swap = "local l, r = ...; l, r = r, l; return l .. r"
assert(loadstring(swap)("a", "b") == "ba")

local pieces = { swap:sub(1, 9), swap:sub(10) }
assert(load(function()
  return table.remove(pieces, 1)
end)("a", "b") == "ba")
assert(select(
  2,
  load(function()
    return {}
  end)
):find("must return a string"))

local function failure(...)
  return select(2, pcall(loadstring(...)))
end
assert(failure("error('x')") == [[[string "error('x')"]:1: x]])
assert(failure("\nerror('x')") == [[[string "..."]:2: x]])
assert(failure("error('x')", "=rule") == "rule:1: x")
assert(failure("error('x')", "@rule.lua") == "rule.lua:1: x")

assert(loadfile("testdata/absent.lua") == nil)
assert(not pcall(dofile, "testdata/absent.lua"))
