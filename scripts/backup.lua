-- A nightly backup of some folders into DEST/TIME/. One that fails does not keep the others from being
-- saved, and every run adds a line to DEST/log, however it ends.
--
--   nexus serve scripts/backup.lua                                        every night at 02:30
--   nexus run scripts/backup.lua 'folders:=["docs"]' dest=/tmp/backups    now

nexus.inputs({
  folders = { type = "string[]", default = { nexus.dir }, description = "the folders to save" },
  dest = { type = "string", default = "backups", description = "the folder to keep the archives in" },
})

nexus.trigger("nightly", { cron = "30 2 * * *", goal = "back up" })

nexus.step("folder", {
  description = "Name this backup's folder, which is made only when there is something to put in it",
  sh = [[
    mkdir -p -- "$DEST"
    echo "$(cd -- "$DEST" && pwd)/$(date +%Y-%m-%d_%H%M)-$NEXUS_RUN"]],
  inputs = { DEST = nexus.from("dest") },
  idempotent = true,
})

nexus.step("archive", {
  description = "Pack each folder, under a name that it gets only once it is whole",
  each = nexus.from("folders"),
  parallel = 2,
  keep_going = true,
  shell = "sh", -- Nothing in its pipeline can fail.
  -- The checksum keeps folders of the same name apart, and --exclude keeps backups out of backups.
  sh = [[
    cd -- "$SOURCE"
    archive="$FOLDER/$(basename "$PWD")-$(pwd | cksum | cut -d' ' -f1).tar.gz"
    dest=$(dirname "$FOLDER")
    mkdir -p "$FOLDER"
    tar -czf "$archive.part" --exclude "./${dest#"$PWD"/}" .
    mv "$archive.part" "$archive"
    echo "$archive"]],
  inputs = { SOURCE = nexus.from("item"), FOLDER = nexus.from("folder") },
  idempotent = true,
})

nexus.finally("log", {
  description = "Remove what is half written, and note how it went",
  sh = [[
    if [ -d "$FOLDER" ]; then
      rm -f "$FOLDER"/*.part
      [ -n "$(ls -A "$FOLDER")" ] || rmdir "$FOLDER"
    fi
    mkdir -p -- "$DEST"
    echo "$NEXUS_STATUS $NEXUS_RUN $FOLDER" >> "$DEST/log"]],
  inputs = { DEST = nexus.from("dest"), FOLDER = nexus.from("folder", "") },
})
