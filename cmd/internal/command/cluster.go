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

func (s *session) taskQueue() string {
	return cmp.Or(s.flags.String("task-queue"), s.Getenv("TEMPORAL_TASK_QUEUE"), usualTaskQueue)
}

// joinCluster gives the session the cluster's engine.
func (s *session) joinCluster(local runtime.Options) {
	options, level := ClusterOptions{TaskQueue: s.taskQueue()}, slog.LevelError
	if s.role == attending {
		s.remote = new(bus.Bus)
		options.Bus = s.remote
	}
	if s.role == working {
		level = slog.LevelWarn
	}
	options.Log = slog.New(slog.NewTextHandler(s.console.Writer(s.Stderr), &slog.HandlerOptions{Level: level}))
	s.engine, s.work = s.Cluster(local, options)
}

func (s *session) clusterFlags() string {
	if queue := s.taskQueue(); queue != usualTaskQueue {
		return " --task-queue " + term.ShellWord(queue)
	}
	return ""
}

// lendSecrets lets a script load without the secrets that only the workers have, unless its own
// work would be done here. The workers make the steps from a load of their own.
func (s *session) lendSecrets(options *luaapi.Options) {
	setup, check := options.Setup, options.Check
	options.Setup = func(g *runtime.Generation) error {
		g.Secrets.LookupEnv = func(name string) (string, bool) { return cmp.Or(s.Getenv(name), "("+name+" of the workers)"), true }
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
