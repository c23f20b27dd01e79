package command

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
)

// Cluster makes an engine whose runs are driven by workers.
type Cluster func(runtime.Options, ClusterOptions) (*runtime.Engine, Work)

// ClusterOptions are those of package temporal.
type ClusterOptions struct {
	TaskQueue string
	Bus       *bus.Bus
	Log       *slog.Logger
}

// Work starts a worker.
type Work func(maxActive int, grace time.Duration) (stop func(), err error)

const usualTaskQueue = "nexus"

func taskQueueFlag() cli.Flag {
	return option("task-queue", "use Temporal's task queue `NAME` (also TEMPORAL_TASK_QUEUE; "+usualTaskQueue+")")
}

func taskQueue(in *invocation) string {
	return cmp.Or(in.flags.String("task-queue"), in.Getenv("TEMPORAL_TASK_QUEUE"), usualTaskQueue)
}

// taskQueueFlags returns the flag that another command would need to find this one's runs.
func taskQueueFlags(in *invocation) string {
	if queue := taskQueue(in); queue != usualTaskQueue {
		return " --task-queue " + term.ShellWord(queue)
	}
	return ""
}

// clusterLink is what a command has of a cluster, apart from the engine.
type clusterLink struct {
	events      *bus.Bus // It hears the runs that the workers drive, if the command follows those.
	startWorker Work
}

func joinCluster(s *session, local runtime.Options) (*runtime.Engine, clusterLink) {
	options := ClusterOptions{TaskQueue: taskQueue(s.invocation), Log: s.out.logger(slog.LevelError)}
	s.role.adjustCluster(&options)
	engine, work := s.Cluster(local, options)
	return engine, clusterLink{events: options.Bus, startWorker: work}
}

// allowWorkersSecrets lets a script that starts runs on a cluster load without the secrets that only
// the workers have. It gets placeholders, which is harmless as the workers load the script again to
// make its steps. A script whose own work would be done here still needs the real values.
func allowWorkersSecrets(in *invocation, options *luaapi.Options) {
	if in.Cluster == nil || options.Engine == nil {
		return
	}
	setup, check := options.Setup, options.Check
	options.Setup = func(g *runtime.Generation) error {
		g.Secrets.LookupEnv = func(name string) (string, bool) { return cmp.Or(in.Getenv(name), "("+name+" of the workers)"), true }
		return setup(g)
	}
	options.Check = func(script *luaapi.Script) (err error) {
		if script.Secrets.LookupEnv = nil; script.HasMain() || !script.Plans() {
			for _, name := range slices.Clone(script.Secrets.Names()) {
				_, missing := script.Secrets.Read(name)
				err = errors.Join(err, missing)
			}
		}
		if check != nil {
			err = errors.Join(err, check(script))
		}
		return err
	}
}
