-- An order that ships once it is paid, or else is cancelled after three days. If it cannot ship, it is refunded.
--
--   nexus run scripts/payment.lua order_id=A-17               waits for the payment,
--   nexus signal paid/A-17 amount:=42.5                       which this sends, before or after
--   nexus run scripts/payment.lua order_id=A-18 patience=5s   cancels the order

nexus.inputs({
  order_id = "string",
  patience = { type = "string", default = "3d", description = "how long the payment may take" },
})

local ORDER = nexus.from("order_id")
local RELEASE = 'echo "released $ORDER"'

nexus.step("reserve", {
  sh = 'echo "reserved $ORDER"',
  inputs = { ORDER = ORDER },
  compensate = { sh = RELEASE },
})

-- Each names the other, so exactly one of the two completes.
nexus.step("paid", {
  signal = nexus.text("paid/${order_id}"),
  unless = "overdue",
  depends_on = "reserve",
  inputs = { ORDER = ORDER },
  compensate = { sh = 'echo "refunded $ORDER"' },
})
nexus.step("overdue", { sleep = nexus.from("patience"), unless = "paid", depends_on = "reserve" })

nexus.step("ship", {
  when = nexus.from("paid"),
  sh = 'echo "shipped $ORDER for $AMOUNT"',
  inputs = { ORDER = ORDER, AMOUNT = nexus.from("paid.amount") },
  compensate = { sh = 'echo "recalled $ORDER"', halt = true }, -- A parcel that has gone is not refunded.
})

-- An overdue order completes, so no rollback gives its stock back.
nexus.step("release", { when = nexus.from("overdue"), sh = RELEASE, inputs = { ORDER = ORDER } })

nexus.step("cancel", {
  when = nexus.from("overdue"),
  sh = 'echo "cancelled $ORDER"',
  inputs = { ORDER = ORDER },
  depends_on = "release",
})
