// Command nexus runs automations that are written in Lua.
package main

import (
	"os"

	"github.com/nexus/nexus/cmd/internal/command"
)

func main() { os.Exit(command.Main(command.OS())) }
