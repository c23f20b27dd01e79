local test = require("nexus.test")

local function parse(t, reply, goal)
  return t.plan(goal or "", { reply = reply, hosts = { "a" }, codes = { ["0"] = "ok" } })
end

---Tests pairs of a reply and a part of its complaint, or false if it is to be taken.
local function judges(name, cases, wrap, goal)
  test(name, function(t)
    t.load("parsing.lua")
    for _, case in ipairs(cases) do
      local reply = (wrap or "%s"):format(case[1])
      local ok, err = pcall(parse, t, reply, goal)
      local as_wanted = ok and not case[2] or not ok and case[2] and tostring(err):find(case[2], 1, true)
      assert(as_wanted, ("%s: want %s, got %s"):format(reply, case[2] or "a plan", ok and "a plan" or tostring(err)))
    end
  end)
end

local BUILD, SHIP, TWO = '{"steps": ["build"]}', '{"steps": ["build", "ship"]}', "two different plans"

judges("takes one plan from a reply", {
  { BUILD .. " or else " .. SHIP, TWO },
  { SHIP .. "\n" .. BUILD, TWO },
  { "```json\n" .. BUILD .. "\n```\nBetter:\n```json\n" .. SHIP .. "\n```", TWO },
  { "```json\n" .. BUILD .. "\n```\nOr: " .. SHIP, TWO },
  { '["build"] or ["ship"]', TWO },
  { BUILD .. ' or [{"id": "x", "tool": "any"}]', TWO },
  { BUILD .. ' {"done": true, "answer": "No need."}', TWO },
  { '{"risk": "low", "steps": ["build"]} {"risk": "high", "steps": ["build"]}', TWO },
  { BUILD .. ' Again: { "summary": "Builds", "steps": [ "build" ] }', false },
  { "<think>" .. BUILD .. "</think>" .. SHIP, false },
  { SHIP .. ' Here ship needs ["build"], as [1] and ["x"] say.', false },
  { 'Given {"a quotation that is longer than the plan": true}: ' .. BUILD, false },
})

local AFTER_C = '[{"id": "c", "tool": "find"}, {"id": "u", "tool": "any"}, {"id": "x", "tool": "any", %s}]'
local INPUT = AFTER_C:format('"inputs": {"v": %s}')

judges("sends back a template that nothing would fill in", {
  { '"{{c.id}}"', 'write {"$from": "c.id"}' },
  { '"${c.id}"', 'write {"$from": "c.id"}' },
  { '[{"deep": "id {{ c.id | upper }}"}]', 'write {"$text": "… ${c.id} …"}' },
  { '"to ${env}"', 'add "literal": ["${env}"] to the step' },
  { '"{{steps.c.id}}"', 'write {"$from": "c.id"}' },
  { '"to ${inputs.env}"', 'write {"$text": "… ${env} …"}' },
  { '"{c.id}"', 'write {"$from": "c.id"}' },
  { '"$c.id"', 'write {"$from": "c.id"}' },
  { '"$from:c.id"', 'write {"$from": "c.id"}' },
  { [["{\"$from\": \"c.id\"}"]], 'write {"$from": "c.id"}' },
  { '{"$text": "id {$from: c.id}"}', "in a $text, write ${c.id}" },
  { '"{{c.tags[0]}}"', "count from 1" },
  { '"{{build}}"', "nothing fills in {{build}}" },
  { '"{{api.v2.id}}"', "nothing fills in" },
  { '"{{c.tags[1]}}"', '{"$from": "c.tags.1"}' },
  { '{"$text": "id {{c.id}}"}', "in a $text, write ${c.id}" },
  { '{"$from": "c.id", "default": "${env}"}', "nothing fills in ${env}" },
  { '"cd ${HOME} && echo ${env:-dev} $env ${#c} $${c}"', false },
  { '"{{.State}} {{name}} {{cc.id}} {c.id} ${item}"', false },
  { '"for x in *; do echo ${x}; done"', false },
  { '{"$text": "${c.id} $${c.id}"}', false },
}, INPUT)

judges("takes a placeholder that its step says is literal, and no other", {
  { '"literal": ["{{env}}", "${env}"], "inputs": {"v": "Dear {{env}} ${env}"}', false },
  { '"literal": "{{env}}", "inputs": {"v": {"$text": "{{env}} ${c.id}"}}', false },
  { '"literal": ["{{env}}"], "inputs": {"v": "{{env}} {{c.id}}"}', "nothing fills in {{c.id}}" },
  { '"literal": ["{{env}}"]}, {"id": "y", "tool": "any", "inputs": {"v": "{{env}}"}', 'step "y"' },
}, AFTER_C)

test("takes a field that is null as left out", function(t)
  t.load("parsing.lua")
  local plan = parse(t, AFTER_C:format('"depends_on": null, "returns": null, "tools": null'))
  t.equal(plan.steps[3].depends_on, { "u" })
end)

judges("sends back a when that would always hold", {
  { '}, {"id": "x", "tool": "any", "when": {"$from": "m"}', "m is plain text" },
  { ', "returns": {"ok": "boolean"}}, {"id": "x", "tool": "any", "when": {"$from": "m"}', 'as in "m.ok"' },
}, '[{"id": "m", "instructions": "Is it down?"%s}]')

judges("sends back a field that returns lacks", {
  { '{"$from": "c.idd"}', 'c has no field "idd" (did you mean "id"?); its fields are: id, more, tags' },
  { '{"$from": "c.name", "default": "x"}', 'no field "name"' },
  { '{"$text": "${c.name}"}', 'no field "name"' },
  { '{"$from": "build.name"}', 'no field "name"' },
  { '{"$from": "api.v2.name"}', 'no field "name"' },
  { '{"$from": "size.mb"}', "its fields are: gb" },
  { '{"$from": "c.id.x"}', "type string, which has no fields" },
  { '{"$from": "c.tags.first"}', "c.tags is a list" },
  { '[{"$from": "c"}, {"$from": "c.tags.1"}, {"$from": "c.more.any.thing"}, {"$from": "api.v2.id"}]', false },
  { '[{"$from": "u.any"}, {"$from": "ship.any"}, {"$from": "c.1.id"}]', false },
}, INPUT)

judges("sends back position 0", {
  { '{"$from": "c.tags.0"}', 'the first item is "c.tags.1"' },
  { '{"$from": "u.0.id"}', 'the first item is "u.1"' },
  { '{"$text": "${u.list.-1}"}', "no position -1" },
  { '{"$from": "hosts.0"}', "counted from 1" },
  { '{"$from": "hosts.0", "default": "x"}', 'the first item is "hosts.1"' },
  { '[{"$from": "codes.0"}, {"$from": "codes.0", "default": 1}, {"$from": "c.more.0"}, {"$from": "u.10"}]', false },
}, INPUT)

judges("checks when and each too", {
  { '"when": {"$from": "c.ok"}', 'no field "ok"' },
  { '"when": "c.id == 1"', 'write "when": {"$from": "STEP.FIELD"}' },
  { '"when": {"$text": "${c.id}"}', "It cannot compare" },
  { '"when": {"$from": "u.count > 0"}', "It cannot compare" },
  { '"when": {"$from": "c.id", "equals": "x"}', "It cannot compare" },
  { '"when": {"$from": "c.id"}', false },
  { '"when": false', false },
  { '"each": {"$from": "c.ids"}', 'no field "ids"' },
  { '"each": "{{c.tags}}"', 'a binding is {"$from"' },
  { '"each": {"$from": "c.tags"}, "inputs": {"v": "{{item}}"}', '{"$from": "item"}' },
  { '"each": {"$from": "c.tags"}, "inputs": {"v": {"$from": "item.name"}}', "item is of the type string" },
  { '"each": {"$from": "u"}, "inputs": {"v": {"$from": "item.name"}}', false },
}, AFTER_C)

judges("checks a model step, and what is bound of it", {
  { '"returns": {"ok": "boolean"}', false },
  { '"returns": {"type": "object", "properties": {"other": {"type": "string"}}}', false },
  { '"returns": {"fine": "boolean"}', 'm has no field "ok"' },
  { '"returns": {}', 'give that step "returns": {"ok"' },
  { '"returns": {"ok": "boolean"}, "each": [1]', 'as in "m.1.ok"' },
  { '"returns": {"ok": "bool"}', "give each field its type" },
  { '"returns": "boolean"', "give each field its type" },
  { '"returns": {"type": "object", "properties": {}, "$ref": "#"}', "no $ref" },
  { '"tools": ["fnd"]', 'did you mean "find"' },
}, '[{"id": "m", "instructions": "Judge.", %s}, {"id": "x", "tool": "any", "when": {"$from": "m.ok"}}]')

judges("sends back a template in instructions", {
  { "Judge {{build.id}}.", "nothing fills in {{build.id}}" },
  { "Explain ${PATH}.", false },
}, '["build", {"id": "m", "instructions": "%s"}]')

judges("takes done and more only with rounds", {
  { '{"done": true, "answer": "Hi."}', 'unknown field "done"' },
  { '{"steps": ["build"], "more": true}', 'unknown field "more"' },
})

judges("sends back a done or a more that makes no sense", {
  { '{"steps": ["build"], "done": true, "answer": "Built."}', "do not go with steps" },
  { '{"done": true, "answer": "Hi.", "more": true}', 'does not go with "more"' },
  { '{"done": true}', "to reply with no steps" },
  { '{"summary": "Greet the user", "steps": [], "done": true}', "to reply with no steps" },
  { "Hello!", 'or else only {"done": true' },
  { '{"answer": "Hi."}', "to reply with no steps" },
  { '{"steps": [], "more": true}', "needs steps" },
  { '{"steps": ["build"], "done": false, "answer": "", "more": false}', false },
}, nil, "rounds")
