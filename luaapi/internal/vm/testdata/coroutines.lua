local create, resume, status = coroutine.create, coroutine.resume, coroutine.status
local wrap, yield = coroutine.wrap, coroutine.yield

do -- values cross in their exact number
  local co = create(function(...)
    local a, b = yield(select("#", ...))
    assert(a == nil and b == nil)
    return yield()
  end)
  assert(select(2, resume(co, nil, nil)) == 2)
  assert(select("#", resume(co)) == 1)
  assert(status(co) == "suspended")
  assert(select("#", resume(co, 1, nil, nil)) == 4)
  assert(status(co) == "dead")
  assert(select(2, resume(co)) == "cannot resume dead coroutine")
end

do -- status and identity
  assert(coroutine.running() == nil)
  local outer
  outer = create(function()
    assert(status(outer) == "running")
    assert(select(2, pcall(coroutine.running)) == outer)
    assert(select(2, resume(outer)) == "cannot resume running coroutine")
    wrap(function()
      assert(status(outer) == "normal")
      assert(select(2, resume(outer)) == "cannot resume normal coroutine")
    end)()
  end)
  assert(resume(outer))
end

do -- a recursive generator
  local function count_down(n)
    if n > 0 then
      yield(n)
      count_down(n - 1)
    end
  end
  local sum = 0
  for n in wrap(count_down), 100 do
    sum = sum + n
  end
  assert(sum == 5050)
end

do -- errors
  local get
  local co = create(function()
    local kept = "kept"
    get = function()
      return kept
    end
    error(_G)
  end)
  assert(select(2, resume(co)) == _G and status(co) == "dead" and get() == "kept")
  assert(debug.traceback(co):find("coroutines.lua:54:", 1, true))

  local function nest()
    wrap(nest)()
  end
  assert(select(2, pcall(nest)):find("stack overflow"))
end

do -- places that cannot yield
  assert(not pcall(yield))
  for _, body in ipairs({
    function()
      assert(pcall(yield))
    end,
    function()
      return setmetatable({}, {
        __index = function()
          yield()
        end,
      }).field
    end,
    function()
      table.sort({ 1, 2 }, function()
        yield()
      end)
    end,
  }) do
    assert(select(2, resume(create(body))):find("attempt to yield across"))
  end
end

-- A coroutine may be given the thread on which a pcall has just resumed another.
assert(pcall(coroutine.wrap(function() end)))
assert(resume(create(function() end)))
