local expect, http = require("expect"), nexus.http
local server, other = os.getenv("SERVER"), os.getenv("OTHER")

local reply = http({
  url = server .. "/echo?a=1",
  query = { b = { "x&y", 2 } },
  headers = { ["x-key"] = "k" },
  json = { list = nexus.array() },
})
assert(reply.status == 200 and reply.headers["content-type"] == "application/json" and reply.headers["Content-Type"])
expect.json(reply.json, [[{"body":"{\"list\":[]}","key":"k","method":"POST","query":"a=1&b=x%26y&b=2"}]])
assert(http(server .. "/echo?q=a b", { method = "put", body = "raw" }).json.method == "PUT")
assert(http(server .. "/go?to=/echo", { redirects = false }).headers.location == "/echo")
assert(not select(2, pcall(http, "http://u:pass/word@host/")):find('":pass"'))

-- Headers follow a redirect only within their host.
assert(http({ url = server .. "/go", query = { to = "/echo" }, headers = { ["X-Key"] = "k" } }).json.key == "k")
assert(http({ url = server .. "/go", query = { to = other .. "/echo" }, headers = { ["X-Key"] = "k" } }).json.key == "")

local function redirected(times)
  return http(server .. ("/go?to="):rep(times) .. "/echo")
end
assert(redirected(10).json.method == "GET")
expect.failure("more than 10 redirects", redirected, 11)

expect.failure(
  "GET " .. server .. "/none: 404 Not Found: 404 page not found",
  http,
  { url = server .. "/none?token=t" }
)
assert(http({ url = server .. "/none", check = false }).json == nil)
local broken = http(server .. "/broken")
assert(broken.body == "{")
expect.failure("the reply's body is invalid JSON", function()
  return broken.json
end)
expect.failure("limit of 16 MiB", http, server .. "/endless")
expect.failure("timed out after 10ms", http, { url = server .. "/silent", timeout = "10ms" })
expect.failure("invalid header field value", http, { url = server, headers = { a = "x\r\nb: y" } })
expect.failure('unknown field "header"', http, { url = server, header = {} })
expect.failure("starts with http://", http, "example/path")
