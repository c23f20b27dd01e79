-- A release into ROOT/releases/VERSION, made live by the link ROOT/current. If the live program then
-- fails its health check, the link goes back to where it was and the release is removed.
--
--   nexus run scripts/release.lua version=1.0 root=/tmp/site
--   nexus run scripts/release.lua version=1.1 root=/tmp/site broken=true    1.0 stays live

nexus.inputs({
  version = "string",
  root = { type = "string", description = "the folder to release into" },
  broken = { type = "boolean", default = false, description = "release a program that fails its check" },
})

local ROOT, VERSION = nexus.from("root"), nexus.from("version")

nexus.step("previous", {
  description = "Note what is live now",
  sh = [[readlink "$ROOT/current" || true]],
  inputs = { ROOT = ROOT },
  read_only = true,
})

nexus.step("folder", {
  description = "Make the version's folder, which must be new",
  sh = [[
    case $VERSION in "" | .* | */*) echo "not a version: $VERSION" >&2; exit 1 ;; esac
    mkdir -p "$ROOT/releases"
    mkdir "$ROOT/releases/$VERSION"]],
  inputs = { ROOT = ROOT, VERSION = VERSION },
  -- If the step was cut short, the folder may be an earlier release, so only an empty one goes.
  compensate = { sh = [[rmdir "$ROOT/releases/$VERSION" || "$NEXUS_UNCERTAIN"]] },
})

nexus.step("install", {
  description = "Put the program there",
  sh = [[
    echo "$VERSION" > VERSION
    printf '#!/bin/sh\n! %s && cat "$(dirname "$0")/VERSION"\n' "$BROKEN" > app
    chmod +x app]],
  cwd = nexus.text("${root}/releases/${version}"),
  inputs = { VERSION = VERSION, BROKEN = nexus.from("broken") },
  depends_on = "folder",
  idempotent = true,
  compensate = { sh = "rm -f app VERSION", cwd = nexus.text("${root}/releases/${version}"), idempotent = true },
  compensate_failed = true,
})

---Points ROOT/current at a target by a rename, so that there is no moment without it.
---@param root string
---@param target string
local function point(root, target)
  nexus.sh({ "ln", "-sfn", target, root .. "/next" })
  assert(os.rename(root .. "/next", root .. "/current"))
end

nexus.step("switch", {
  description = "Make it live",
  run = function(args)
    point(args.root, "releases/" .. args.version)
  end,
  inputs = { root = ROOT, version = VERSION, previous = nexus.from("previous") },
  depends_on = "install",
  idempotent = true,
  compensate = function(args)
    if args.previous == "" then
      os.remove(args.root .. "/current")
    else
      point(args.root, args.previous)
    end
  end,
})

nexus.step("health", {
  description = "Check that the live program answers with the new version",
  sh = [[
    [ "$("$ROOT/current/app")" = "$VERSION" ] || { echo "$VERSION does not answer" >&2; exit 1; }
    echo "$VERSION is live"]],
  inputs = { ROOT = ROOT, VERSION = VERSION },
  depends_on = "switch",
  retry = 3,
  timeout = "10s",
  read_only = true,
})
