package command

import (
	"fmt"
	"log/slog"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/bus"
)

var workerCommand = command{
	name: "worker", usage: "perform the steps of the cluster's runs, in this folder and with these secrets",
	examples: "nexus worker\nTEMPORAL_ADDRESS=temporal.internal:7233 nexus worker --task-queue deploys",
	flags: drivingFlags(
		option("max-active", "perform at most `N` calls at once (1000)"), graceFlag(), logFormatFlag()),
	role: func(s *session) role { return worker{unattended{s}} },
}

// worker is the role that performs the calls of a cluster's runs, and logs them.
type worker struct{ unattended }

func (w worker) run() error {
	if len(w.args) > 0 {
		return w.usage("it takes no script, as each run carries its own")
	}
	limits, grace, err := w.limits()
	if err != nil {
		return mistake{err}
	}
	if err := w.scripts.prepare(); err != nil {
		return err
	}
	stop, err := w.cluster.startWorker(limits.MaxActive, grace)
	if err != nil {
		return err
	}
	w.out.console.Dated(fmt.Sprintf("Working on the task queue %q", taskQueue(w.invocation)))
	<-w.ctx.Done()
	stop()
	return nil
}

func (w worker) attach(b *bus.Bus) { w.out.show(b, term.CallEvents, w.out.console.Brief) }

func (w worker) adjustScript(*luaapi.Options) {}

func (w worker) adjustCluster(options *ClusterOptions) { options.Log = w.out.logger(slog.LevelWarn) }
