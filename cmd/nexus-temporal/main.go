// Command nexus-temporal is nexus on a Temporal cluster. It is apart so that nexus stays small and quick.
package main

import (
	"os"

	"github.com/nexus/nexus/cmd/internal/cluster"
	"github.com/nexus/nexus/cmd/internal/command"
)

func main() { os.Exit(command.Main(cluster.On(command.OS()))) }
