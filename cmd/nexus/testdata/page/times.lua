-- Dates and times, for the tests of the form. A run writes down what it has got.

nexus.inputs({
  day = { type = "date", description = "The day to report on" },
  at = "time",
  deadline = { type = "time", default = "2030-01-31T09:00:30.5Z" },
  holidays = "date[]?",
})

nexus.step("ask", { ask = { question = "When shall it be sent?", returns = { send = "time", skip = "time[]?" } } })
nexus.step("record", {
  depends_on = "ask",
  run = function(_, ctx)
    nexus.fs.write("got.json", nexus.json.encode(ctx.context))
  end,
})
