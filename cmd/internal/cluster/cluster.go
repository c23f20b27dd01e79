// Package cluster puts the commands on Temporal, which package command must not link.
package cluster

import (
	"time"

	"github.com/nexus/nexus/cmd/internal/command"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/temporal"
)

// On returns a process whose runs are workflows.
func On(p command.Process) command.Process {
	p.Cluster = func(local runtime.Options, options command.ClusterOptions) (*runtime.Engine, command.Work) {
		engine := temporal.NewEngine(local, temporal.Options(options))
		return engine.Engine, func(maxActive int, grace time.Duration) (func(), error) {
			worker, err := engine.Work(temporal.WorkerOptions{MaxActive: maxActive, Grace: grace})
			return worker.Stop, err
		}
	}
	return p
}
