-- A model's plan at work, with no key and no network. THERE IS NO REAL MODEL HERE: a Lua function
-- gives scripted replies in its place, the same whatever the goal.
--
--   nexus run scripts/offline.lua find the cheapest way to ship the parcel
--   nexus plan scripts/offline.lua find the cheapest way to ship the parcel      only shows the graph
--
-- Six tool calls take two model calls: one writes the graph, and one words the answer. In between,
-- results pass from tool to tool without costing a token. Remove the last statement, and give --model,
-- to have a real model do the same.

local RATES =
  { courier = { base = 9, per_kg = 0.5 }, freight = { base = 20, per_kg = 0.1 }, post = { base = 4, per_kg = 1.5 } }

nexus.tool("weigh_parcel", {
  description = "Weighs the parcel",
  returns = { kg = "number" },
  read_only = true,
  run = function()
    return { kg = 12 }
  end,
})

nexus.tool("list_carriers", {
  description = "Lists the names of the carriers",
  read_only = true,
  run = function()
    return { "courier", "freight", "post" }
  end,
})

nexus.tool("get_quote", {
  description = "Asks a carrier for its price",
  params = { carrier = "string", kg = "number" },
  returns = { carrier = "string", price = "number" },
  read_only = true,
  run = function(args)
    local rate = assert(RATES[args.carrier], "there is no such carrier")
    return { carrier = args.carrier, price = rate.base + rate.per_kg * args.kg }
  end,
})

nexus.tool("pick_cheapest", {
  description = "Returns the quote with the lowest price",
  params = { quotes = "object[]" },
  read_only = true,
  run = function(args)
    table.sort(args.quotes, function(a, b)
      return a.price < b.price
    end)
    return args.quotes[1]
  end,
})

nexus.use("planner.dynamic")

local SCRIPTED_PLAN = [[{
  "summary": "Scripted, not from a model: compare the carriers' prices",
  "risk": "low",
  "steps": [
    {"id": "parcel", "tool": "weigh_parcel", "depends_on": []},
    {"id": "carriers", "tool": "list_carriers", "depends_on": []},
    {"id": "quotes", "tool": "get_quote", "depends_on": ["parcel", "carriers"], "each": {"$from": "carriers"},
     "inputs": {"carrier": {"$from": "item"}, "kg": {"$from": "parcel.kg"}}},
    {"id": "cheapest", "tool": "pick_cheapest", "inputs": {"quotes": {"$from": "quotes"}}}
  ]
}]]

nexus.answer("llm.request", function(request)
  if request.purpose == "plan" then
    return { content = SCRIPTED_PLAN }
  end
  -- Like a model, it knows only its prompt, where the last step's result comes last.
  local best = nexus.json.decode(request.messages[#request.messages].content:match(".*<data>(.-)</data>"))
  return { content = ("(Scripted, no real model.) The cheapest is %s, at %.2f."):format(best.carrier, best.price) }
end)
