-- Everything here holds in the reference Lua 5.1 too.
local path = os.tmpname()
local missing = path .. ".missing"

local function shown(...)
  local texts = {}
  for i = 1, select("#", ...) do
    texts[i] = tostring((select(i, ...)))
  end
  return table.concat(texts, "|")
end

local function gives(want, ...)
  if shown(...) ~= want then
    error(("got %q, want %q"):format(shown(...), want), 2)
  end
end

local function raises(want, fn, ...)
  local ok, message = pcall(fn, ...)
  if ok or not message:find(want, 1, true) then
    error(("got %s, want %q"):format(tostring(message), want), 2)
  end
end

local function holding(text, mode)
  local file = assert(io.open(path, "wb"))
  gives("true", file:write(text))
  gives("true", file:close())
  return assert(io.open(path, mode))
end

local function contents()
  return assert(io.open(path)):read("*a")
end

do -- formats
  local file = holding("one\n\nthree\r\nrest")
  gives("one||three\r", file:read(), file:read("*l", "*line"))
  gives("|re|st", file:read(0, 2, 9))
  gives("nil", file:read(0, "*a"))
  gives("nil|nil|", file:read(1), file:read(), file:read("*a"))
  raises("invalid format", file.read, file, "*x")
  raises("invalid option", file.read, file, "l")
  gives("a\0b", holding("a\0b"):read(-1))
end

do -- numbers
  gives("12|-3.5|255|100|0.5|7|x", holding(" 12\n-3.5 0xff\t1e2 .5 +7x"):read("*n", "*n", "*n", "*n", "*n", "*n", 1))
  gives("1|nil", holding("1 x 2"):read("*n", "*n", "*n"))
  gives("1.5|.2", holding("1.5.2"):read("*n", "*a"))
  gives("nil", holding(""):read("*n"))
  gives("12345", holding((" "):rep(16382) .. "12345"):read("*n"))
end

do -- values larger than any buffer
  local long = ("x"):rep(100000)
  local first, second, rest = holding(long .. "\n" .. long .. "\nend"):read("*l", 100000, "*a")
  assert(first == long and second == long and rest == "\nend")
end

do -- modes and positions
  local file = holding("abcdef", "r+")
  gives("ab|2", file:read(2), file:seek())
  gives("true|true|e", file:write("X", 1), file:flush(), file:read(1))
  gives("4|6|1|bX1ef", file:seek("cur", -1), file:seek("end"), file:seek("set", 1), file:read("*a"))
  gives("nil|Invalid argument|22", file:seek("set", -1))
  raises("invalid option 'top'", file.seek, file, "top")

  gives("3", holding("abc", "a"):seek())
  file = holding("abc", "a+")
  gives("0|a|true|0|abcd", file:seek("set"), file:read(1), file:write("d"), file:seek("set"), file:read("*a"))
  file = holding("abc", "w+")
  gives("|true|0|new", file:read("*a"), file:write("new"), file:seek("set"), file:read("*a"))
  gives("true", file:setvbuf("full", 10))
  raises("invalid option 'some'", file.setvbuf, file, "some")
  raises("string expected, got table", file.write, file, {})
end

do -- the end of a file is not final
  local file = holding("")
  gives("nil", file:read())
  local writer = assert(io.open(path, "a"))
  gives("true|true|more", writer:write("more"), writer:close(), file:read())
end

do -- failures
  gives("nil|" .. missing .. ": No such file or directory|2", io.open(missing))
  gives("nil|" .. path .. ": Invalid argument|22", io.open(path, "z"))
  gives("nil|" .. path .. ": File exists|17", io.open(path, "wx"))
  gives("nil|Bad file descriptor|9", holding("", "r"):write("x"))
  gives("nil|Bad file descriptor|9", holding("", "w"):read())
  gives("nil|Is a directory|21", io.open("/"):read())
  gives("nil|cannot close standard file", io.stdout:close())
  raises(missing .. ": No such file or directory", io.lines, missing)
  raises(missing .. ": No such file or directory", io.input, missing)
  raises("Is a directory", io.lines("/"))
  raises("FILE* expected, got number", io.stdout.write, 1)
end

do -- closing
  local file = holding("a\nb")
  local line = file:lines()
  gives("a|b", line(), line())
  gives("", line())
  assert(io.type(file) == "file" and tostring(file):find("^file %(0x%x+%)$"))
  gives("true|closed file|file (closed)|nil", io.close(file), io.type(file), file, io.type({}))
  raises("attempt to use a closed file", file.read, file)
  raises("attempt to use a closed file", file.close, file)
  raises("file is already closed", line)

  line = io.lines(path)
  gives("a|b", line(), line(), line())
  raises("file is already closed", line)
end

do -- default files
  assert(io.input() == io.stdin and io.output() == io.stdout and require("io") == io)
  io.output(path)
  gives("true|true|true", io.write(1.5, "\n", "b"), io.flush(), io.close())
  raises("standard output file is closed", io.write, "x")
  assert(io.output(io.stdout) == io.stdout)
  io.input(path)
  gives("1.5|b", io.read(), io.lines()())
end

do
  local file = io.tmpfile()
  gives("true|0|kept|true", file:write("kept"), file:seek("set"), file:read("*a"), file:close())
  gives("\0\0", io.open("/dev/zero"):read(2))
end

do -- os
  holding("moved")
  gives("true|true|moved", os.rename(path, missing), os.rename(missing, path), contents())
  gives("nil|" .. missing .. ": No such file or directory|2", os.rename(missing, path))
  gives("true", os.remove(path))
  gives("nil|" .. path .. ": No such file or directory|2", os.remove(path))
  gives("nil|string", os.getenv("NO SUCH VARIABLE"), type(os.getenv("PATH")))
end
