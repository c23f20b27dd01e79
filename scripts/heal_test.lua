local test = require("nexus.test")

-- Runs a goal on a system in which these facts hold, and returns the steps that were called, in the order of their ids.
local function heal(t, goal, facts)
  local system = nexus.fs.tempdir()
  for _, fact in ipairs(facts) do
    nexus.fs.write(system .. "/" .. fact, "")
  end
  t.load(nil, { env = { SYSTEM = system } })
  t.allow("*") -- They touch only that folder.
  t.like(t.run(goal).answer, "The target holds")
  local ids = {}
  for i, call in ipairs(t.calls("sh")) do
    ids[i] = call.step
  end
  table.sort(ids)
  return table.concat(ids, " ")
end

test("sets up everything from nothing", function(t)
  t.equal(heal(t, "serve", {}), "folder migrate start-app start-db warm-cache")
end)

test("leaves a healthy system alone", function(t)
  t.equal(heal(t, "serve", { "db-up", "schema-new", "cache-warm", "app-up" }), "")
end)

test("stops the app to migrate", function(t)
  t.equal(heal(t, "serve", { "db-up", "cache-warm", "app-up" }), "folder migrate start-app stop-app")
end)

test("restores a database that does not start, and mends what that undoes", function(t)
  local called = heal(t, "serve", { "db-corrupt", "schema-new", "cache-warm", "app-up" })
  t.equal(called, "folder migrate restore-db start-app start-db stop-app")
end)

test("pauses with the same steps", function(t)
  t.equal(heal(t, "pause", { "db-up", "app-up" }), "folder stop-app")
end)
