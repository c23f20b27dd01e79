nexus.inputs({ region = { type = "string", default = "eu" }, depth = "integer?" })

nexus.trigger("yearly", { cron = "30 2 1 2 *", zone = "Europe/Berlin", goal = "report", context = { region = "us" } })
nexus.trigger("push", { webhook = true, goal = "deploy", overlap = "skip" })
nexus.trigger("inbox", { files = "inbox/*.csv", goal = "report" })

nexus.step("report", { match = "report", run = function() end })
nexus.step("deploy", { match = "deploy", sleep = "1h" })
