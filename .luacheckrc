std = "lua51"
max_line_length = 120
read_globals = { "nexus" }

-- The types declare the global, and name parameters that no body uses.
files["luaapi/internal/types"] = { globals = { "nexus" }, new_read_globals = {}, unused_args = false }

-- The interpreter's tests are odd on purpose: dead stores, surplus values, shadowing, dead code.
files["luaapi/internal/vm/testdata"] = { ignore = { "311", "411", "511", "531" } }

-- The kit defines globals, for the scenarios' scripts to use.
files["testdata/cli/kit.lua"] = { allow_defined_top = true, ignore = { "131" } }
