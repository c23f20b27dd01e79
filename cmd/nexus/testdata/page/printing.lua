-- Steps whose logs are hard to show.

nexus.step("paint", {
  match = "colours",
  sh = [[
    printf '\033]0;a title\007\033[?25l\033[1;31mbold red\033[0m \033[2mdim\033[22m '
    printf '\033[4munderlined\033[m \033[7minverse\033[m\n'
    printf '\033[38;5;22mindexed\033[39m \033[38;2;1;2;3;48;2;250;240;230mexact\033[0m <b>bold</b>\n'
    printf 'fetching 10%%\rfetching 100%%\r\033[Kfetched\nabcdef\rXY\r\n'
    printf '\033[3'; sleep 0.05; printf '2mgreen, '; sleep 0.05; printf 'and\n'; sleep 0.05
    printf 'still green\033[0m\n'
    for i in $(seq 0 15; seq 16 7 255); do printf '\033[38;5;%dm#\033[2;48;5;%dm#\033[0m' $i $i; done; echo
    echo 'a warning' >&2
  ]],
})

nexus.step("upload", {
  match = "retry",
  each = { "eu", "us" },
  parallel = 1,
  inputs = { region = nexus.from("item") },
  retry = { attempts = 2, delay = "1ms" },
  run = function(args, ctx)
    print(("sending %s, try %d"):format(args.region, ctx.attempt))
    if args.region == "us" then
      nexus.log.warn("no answer")
      error("us is down", 0)
    end
  end,
  compensate = { sh = "echo removed" },
})
nexus.step("private", { match = "private", log = false, sh = "echo hidden" })

-- It prints 200 more lines whenever the file `more` appears.
nexus.step("feed", {
  match = "live",
  sh = "n=0; while seq $((n + 1)) $((n += 200)); do until rm more 2>/dev/null; do sleep 0.02; done; done",
})

-- The first item is past an attempt's limit, and the two are more than the page reads unasked.
nexus.step("flood", {
  match = "flood",
  each = { 90000, 50000 },
  parallel = 1,
  inputs = { N = nexus.from("item") },
  sh = [[seq -f "row %g of $N $(printf %080d 0)" $N >&2]],
})

nexus.tool("clerk", { instructions = "Find a seat.", tools = {} })
nexus.step("trip", { match = "never matched", instructions = "Book the trip.", tools = "clerk" })
nexus.use("planner.dynamic", { priority = -1, approval = "never" })
nexus.answer("llm.request", function(request)
  if request.purpose == "plan" then
    return request.messages[#request.messages].content:find("travel") and '["trip"]' or "[]"
  elseif request.purpose == "synthesis" then
    return "You are going."
  elseif request.agent then
    return "Seat <i>12A</i> is free."
  end
  return request.iteration > 1 and "Booked." or { tool_calls = { { name = "clerk" } } }
end)

nexus.planner("twice", {
  plan = function(intent)
    if intent.goal == "again" then
      return { { id = "smoke", sh = intent.replan and "echo second plan" or "echo first plan; exit 1" } }
    end
  end,
})
