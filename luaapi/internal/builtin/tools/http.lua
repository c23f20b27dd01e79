-- Lets a model make requests to the allowed hosts. It follows redirects itself, to check each one.

---@type { allow: string[], timeout: number }
local options = nexus.options({ allow = "string[]", timeout = { type = "duration", default = "30s" } }, ...)

local MOST_REDIRECTS = 10
local USUAL_PORT = { http = 80, https = 443 }
local KEEPS_METHOD = { [301] = false, [302] = false, [303] = false, [307] = true, [308] = true }

-- Both leave no room for a user, an escape or a backslash, which parsers read in different ways.
local RULE = [=[^([\w*?-]+(?:\.[\w*?-]+)*|\[[[:xdigit:]:.]+\])\.?(?::(\d+|\*))?$]=]
local URL = [=[^([A-Za-z]+)://([\w-]+(?:\.[\w-]+)*|\[[[:xdigit:]:.]+\])\.?(?::(\d{1,5}))?([/?#].*)?$]=]

---@type { host: string, port: string }[]
local rules = {}
for i, entry in ipairs(options.allow) do
  local host, port = nexus.re.match(RULE, entry:lower())
  assert(host and port, ("allow: want a host, such as *.example.com or localhost:8080; got %q"):format(entry))
  rules[i] = { host = host, port = port }
end

---@param scheme string
---@param host string
---@param port number
---@return boolean
local function allowed(scheme, host, port)
  for _, rule in ipairs(rules) do
    -- Anyone can own a name that starts like an address, so 10.0.0.* stands for addresses alone.
    local lookalike = rule.host:find("^%d[%d.*?]*$") and host:find("[^%d.]")
    local port_fits = rule.port == "*" or port == (tonumber(rule.port) or USUAL_PORT[scheme])
    if port_fits and not lookalike and nexus.glob(rule.host, host) then
      return true
    end
  end
  return false
end

---Returns a URL's origin, rebuilt from the parts that were checked, and the rest of it.
---@param url string
---@return string origin, string rest
local function admit(url)
  local scheme, host, digits, rest = nexus.re.match(URL, url)
  if not (scheme and USUAL_PORT[scheme:lower()]) then
    nexus.fail(("%q is not allowed: want http(s)://HOST[:PORT]/PATH, with no user"):format(url))
  end
  scheme, host = tostring(scheme):lower(), tostring(host):lower()
  local port = tonumber(digits) or USUAL_PORT[scheme]
  local place = port == USUAL_PORT[scheme] and host or host .. ":" .. port
  if not allowed(scheme, host, port) then
    nexus.fail(("%s is not allowed; the hosts are: %s"):format(place, table.concat(options.allow, ", ")))
  end
  return scheme .. "://" .. place, rest or ""
end

---Returns the URL that a Location header means.
---@param location string
---@param origin string
---@param rest string
---@return string
local function resolve(location, origin, rest)
  local path = rest:match("^/[^?#]*") or "/"
  if location:find("^%a[%w+.-]*:") then
    return location
  elseif location:find("^//") then
    return origin:match("^%a+:") .. location
  elseif location:find("^/") then
    return origin .. location
  end
  return origin .. (location:find("^[?#]") and path or path:match("^.*/")) .. location
end

---@type nexus.Run
local function fetch(args)
  local method, headers, body = args.method or "GET", args.headers, args.body
  for name in pairs(headers or {}) do
    if name:lower() == "host" then
      nexus.fail("the Host header is not allowed") -- It would reach another site on the same server.
    end
  end
  local origin, rest = admit(args.url)
  for _ = 0, MOST_REDIRECTS do
    local url = origin .. rest
    local reply = nexus.http({ url = url, method = method, headers = headers, body = body, redirects = false })
    if KEEPS_METHOD[reply.status] == nil or not reply.headers.location then
      return { url = url, status = reply.status, content_type = reply.headers["content-type"], body = reply.body }
    elseif not KEEPS_METHOD[reply.status] then
      method, body = "GET", nil
    end
    local previous = origin
    origin, rest = admit(resolve(reply.headers.location, origin, rest))
    headers = origin == previous and headers or nil -- Any of them may hold a key.
  end
  return nil, ("more than %d redirects"):format(MOST_REDIRECTS)
end

local hosts = " The hosts that it may reach: " .. table.concat(options.allow, ", ")
local returns = { url = "string", status = "integer", content_type = "string?", body = "string" }

nexus.tool("http_get", {
  description = "Fetches a URL." .. hosts,
  params = { url = "string", headers = "object?" },
  returns = returns,
  read_only = true,
  timeout = options.timeout,
  run = fetch,
})

nexus.tool("http_send", {
  description = "Makes a request that may change something." .. hosts,
  params = {
    url = "string",
    method = { type = "string", enum = { "POST", "PUT", "PATCH", "DELETE" }, default = "POST" },
    headers = "object?",
    body = "string?",
  },
  returns = returns,
  read_only = false,
  timeout = options.timeout,
  run = fetch,
})
