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

-- Stands in for the folder, with a set of facts that the steps' commands change.
local function pretend(t, facts)
  t.tool("look", function()
    local list = { not facts["app-up"] and "app-down" or nil }
    for fact in pairs(facts) do
      list[#list + 1] = fact
    end
    table.sort(list)
    return list
  end)
  t.command("*", function(call)
    if call.command == "touch schema-new" then
      t.equal({ db = facts["db-up"], app = facts["app-up"] }, { db = true }, "what is up during the migration")
    elseif call.command:find("rm -f db-corrupt", 1, true) then
      t.equal(facts["db-corrupt"], true, "only a corrupt database is restored")
    end
    for fact in (call.command:match("rm ([^;]+)") or ""):gmatch("%S+") do
      facts[fact] = nil
    end
    for fact in call.command:gmatch("touch (%S+)") do
      facts[fact] = true
    end
    return ""
  end)
  return facts
end

test.drill("the app is not left stopped, nor a sound database restored", { depth = 1 }, function(t)
  local facts = pretend(t, { ["app-up"] = true, ["cache-warm"] = true })
  if t.run("serve").status == "completed" then
    t.like(facts, { ["db-up"] = true, ["schema-new"] = true })
  end
  t.equal(facts["app-up"], true, "the app is up")
end)
