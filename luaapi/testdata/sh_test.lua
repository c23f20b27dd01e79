local expect = require("expect")

expect.json(
  nexus.sh('cat; echo "$N" >&2; exit 3', { stdin = "in", env = { N = { 1 } }, check = false }),
  '{"code":3,"stderr":"[1]\\n","stdout":"in"}'
)
assert(nexus.sh({ "printf", "%s", "$HOME; \255" }).stdout == "$HOME; \255")
assert(nexus.sh({ "env" }, { inherit = false, env = { A = "b" } }).stdout == "A=b\n")
expect.failure("exit code 2: why", nexus.sh, "echo why >&2; exit 2")
expect.failure("timed out after 10ms", nexus.sh, "sleep 600", { timeout = "10ms" })

local file = nexus.fs.tempdir() .. "/large"
expect.failure("name a file as stdout", nexus.sh, "head -c 17000000 /dev/zero")
assert(nexus.sh("head -c 17000000 /dev/zero", { stdout = file }).stdout == "" and nexus.fs.stat(file).size == 17e6)

local tries = 0
assert(nexus.wait_until(function()
  tries = tries + 1
  return tries == 3 and "up"
end, { every = 0 }) == "up")
expect.failure("nexus.wait_until: timed out after 10ms", nexus.wait_until, function() end, { timeout = "10ms" })
expect.failure("nexus.wait_until: timed out", nexus.wait_until, function()
  nexus.sleep("1h")
end, { timeout = "10ms" })
expect.failure("broken", nexus.wait_until, function()
  error("broken")
end)
assert(nexus.now() > 1.7e9)
