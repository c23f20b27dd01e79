local expect, fs = require("expect"), nexus.fs
local dir = fs.tempdir() .. "/é f"

fs.mkdir(dir .. "/sub/deep")
fs.write(dir .. "/a.txt", "\255one")
fs.append(dir .. "/a.txt", "\r\n")
assert(fs.read(dir .. "/a.txt") == "\255one\r\n")
assert(fs.stat(dir .. "/a.txt").size == 6 and fs.stat(dir).is_dir)

-- Writing keeps the file's mode, and a link to it.
nexus.sh("chmod 750 a.txt; ln -s a.txt link", { cwd = dir })
fs.write(dir .. "/link", "two")
assert(fs.read(dir .. "/a.txt") == "two" and fs.stat(dir .. "/a.txt").mode == "0750")

fs.rename(dir .. "/a.txt", dir .. "/sub/deep/b.txt")
assert(not fs.exists(dir .. "/a.txt") and not fs.exists(dir .. "/sub/deep/b.txt/x"))
expect.json(fs.glob(dir .. "/**/*.txt"), nexus.json.encode({ dir .. "/sub/deep/b.txt" }))
nexus.sh("ln -s sub/deep current; touch .hidden", { cwd = dir })
expect.json(fs.glob(dir .. "/c*/b.txt"), nexus.json.encode({ dir .. "/current/b.txt" }))
assert(#fs.glob(dir .. "/*") == 3 and #fs.glob(dir .. "/*/") == 2)
fs.write(dir .. "/link", "again") -- It leads nowhere by now.
fs.remove(dir .. "/a.txt")
expect.json(fs.glob(dir .. "/none/*"), "[]")
assert(#fs.glob(dir .. "/**/**/b.txt") == 1)
fs.mkdir(dir .. "/a\\b/c")
expect.json(fs.glob(dir .. "/a\\\\b/*"), nexus.json.encode({ dir .. "/a\\b/c" }))

expect.failure("nexus.fs.read: " .. dir .. "/a.txt: no such file", fs.read, dir .. "/a.txt")
expect.failure("it is a folder", fs.write, dir, "")
expect.failure("not a regular file", fs.read, "/dev/zero")
expect.failure("not empty", fs.remove, dir)
for _, slip in ipairs({ "", "/", ".", dir .. "/..", dir .. "/" }) do
  expect.failure("argument 1: want a path", fs.remove, slip)
end
fs.remove(dir, { recursive = true })
assert(not fs.exists(dir))
