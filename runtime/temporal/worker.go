package temporal

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/secret"
)

// mostOrigins is how many runs' sources a worker keeps before it forgets them all.
const mostOrigins = 64

// WorkerOptions says how a worker works.
type WorkerOptions struct {
	MaxActive int           // How many effects it performs at once; 1,000 if zero.
	Grace     time.Duration // How long they may go on once it is stopped.
}

// Worker performs the effects of any run on the task queue, with the generation that the engine's
// [runtime.Options.Restore] makes of that run's sources. That is asked at each, so it should keep them.
type Worker struct {
	cluster               *cluster
	name                  string
	workflows, activities worker.Worker
	signals               worker.Worker
	grace                 time.Duration
	notes                 *process.Notes
	notesChecked          sync.Once
	performing            sync.RWMutex // Each activity has it read-locked.

	mu      sync.Mutex
	origins map[string]driver.Origin // By hash.
	warned  map[string]bool          // By run and text.
}

// Work starts a worker, which must be stopped.
func (e *Engine) Work(options WorkerOptions) (*Worker, error) {
	c := e.cluster
	if err := c.Open(); err != nil {
		return nil, err
	}
	host, _ := os.Hostname() // The name is only for messages.
	w := &Worker{cluster: c, grace: options.Grace, name: fmt.Sprintf("%d@%s", os.Getpid(), host), origins: map[string]driver.Origin{}}
	// They are apart so that queries are still answered while the last activities finish.
	w.workflows = worker.New(c.client, c.TaskQueue, worker.Options{LocalActivityWorkerOnly: true, DeadlockDetectionTimeout: 8 * time.Second, WorkerStopTimeout: requestTimeout})
	w.activities = worker.New(c.client, c.TaskQueue, worker.Options{
		DisableWorkflowWorker: true, MaxConcurrentActivityExecutionSize: options.MaxActive,
		WorkerStopTimeout: forever, // Stop does the timing.
	})
	w.signals = worker.New(c.client, signalQueue(c.TaskQueue), worker.Options{DeadlockDetectionTimeout: 8 * time.Second, WorkerStopTimeout: time.Second})
	registerWorkflows(w.workflows, c.host.Tracer.IfOn())
	registerWorkflows(w.signals, nil)
	w.signals.RegisterActivityWithOptions(c.post, activity.RegisterOptions{Name: postActivity})
	w.signals.RegisterActivityWithOptions(c.deliverRound, activity.RegisterOptions{Name: deliverActivity})
	w.signals.RegisterActivityWithOptions(c.postToLocks, activity.RegisterOptions{Name: postLockActivity})
	w.signals.RegisterActivityWithOptions(c.findDeadlocks, activity.RegisterOptions{Name: searchActivity})
	w.signals.RegisterActivityWithOptions(c.findClosedRuns, activity.RegisterOptions{Name: closedRunsActivity})
	w.activities.RegisterActivityWithOptions(w.perform, activity.RegisterOptions{Name: performActivity})
	w.activities.RegisterActivityWithOptions(c.submitAgain, activity.RegisterOptions{Name: submitActivity})
	if err := w.workflows.Start(); err != nil {
		return nil, c.explain(err)
	}
	if c.host.StateDir != "" {
		_ = os.MkdirAll(c.host.StateDir, 0o700) // A worker can do without notes.
	}
	w.notes = process.KeepNotes(c.host.StateDir)
	err := w.signals.Start()
	if err == nil {
		err = w.activities.Start()
	}
	if err != nil {
		w.signals.Stop()
		w.workflows.Stop()
		w.notes.Close()
		return nil, c.explain(err)
	}
	go w.sweep()
	return w, nil
}

func registerWorkflows(registry interface {
	RegisterWorkflowWithOptions(any, workflow.RegisterOptions)
}, tracer *tracing.Tracer) {
	registry.RegisterWorkflowWithOptions(runRun(tracer), workflow.RegisterOptions{Name: runWorkflow})
	registry.RegisterWorkflowWithOptions(runReopen, workflow.RegisterOptions{Name: reopenWorkflow})
	registry.RegisterWorkflowWithOptions(runFiring, workflow.RegisterOptions{Name: firingWorkflow})
	registry.RegisterWorkflowWithOptions(runLane, workflow.RegisterOptions{Name: laneWorkflow})
	registry.RegisterWorkflowWithOptions(runPause, workflow.RegisterOptions{Name: pauseWorkflow})
	registry.RegisterWorkflowWithOptions(runMailbox, workflow.RegisterOptions{Name: mailboxWorkflow})
	registry.RegisterWorkflowWithOptions(runKey, workflow.RegisterOptions{Name: keyWorkflow})
	registry.RegisterWorkflowWithOptions(runStore, workflow.RegisterOptions{Name: storeWorkflow})
	registry.RegisterWorkflowWithOptions(runName, workflow.RegisterOptions{Name: nameWorkflow})
	registry.RegisterWorkflowWithOptions(runLock, workflow.RegisterOptions{Name: lockWorkflow})
}

// Stop takes no more work, and returns when what has begun has ended. A call that outlasts the
// grace is stopped, and counts as interrupted. The engine attends to no run after that.
func (w *Worker) Stop() {
	// The SDK's own timeout would stop the calls too, but would then not deliver their answers.
	delivered := make(chan struct{})
	go func() {
		defer close(delivered)
		w.activities.Stop()
	}()
	awaitDelivery := func(patience time.Duration) {
		select {
		case <-delivered:
		case <-time.After(patience):
		}
	}
	awaitDelivery(w.grace)
	w.cluster.leave()
	w.performing.Lock() // A stopped command has its kill_after, however long that is.
	w.notes.Close()
	w.performing.Unlock()
	awaitDelivery(heartbeatTimeout)
	time.Sleep(300 * time.Millisecond) // The last answers lead to workflow tasks, and one that is dropped holds its run up.
	w.signals.Stop()
	w.workflows.Stop()
}

// program returns the generation that a run's sources make.
func (w *Worker) program(ctx context.Context, run, hash string) (*driver.Program, func(), error) {
	w.mu.Lock()
	origin, known := w.origins[hash]
	w.mu.Unlock()
	if !known {
		var sources jsontext.Value
		err := w.cluster.queryUntilAnswered(ctx, run, &sources, sourcesQuery, hash)
		if err == nil {
			err = codec.New(nil, new(secret.Set).Reveal).Unmarshal(sources, &origin)
		}
		if err != nil {
			return nil, nil, err
		}
		w.keep(hashOf(sources), origin)
	}
	// Other activities may share the load, so the end of this one must not end it.
	return w.cluster.host.Restore(context.WithoutCancel(ctx), origin, false)
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (w *Worker) keep(hash string, origin driver.Origin) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.origins) >= mostOrigins {
		clear(w.origins)
	}
	w.origins[hash] = origin
}

// tempDir returns the folder that a run has on this worker. With no id, it is the one that has them all.
func (w *Worker) tempDir(run string) string {
	place := hashOf([]byte(w.cluster.place))[:12] // Another cluster's runs are not known to this one.
	return filepath.Join(cmp.Or(w.cluster.host.StateDir, os.TempDir()), "worker-"+place, filepath.Base("/"+run))
}

// sweep removes the folders of the runs that have ended, whichever worker saw them end.
func (w *Worker) sweep() {
	for tick := time.Tick(time.Minute); ; {
		folders, _ := os.ReadDir(w.tempDir("")) // There may be none.
		for _, folder := range folders {
			if record, err := w.cluster.describe(folder.Name()); notFound(err) || err == nil && !record.Resumable {
				_ = os.RemoveAll(w.tempDir(folder.Name())) // The next sweep tries again.
			}
		}
		select {
		case <-tick:
		case <-w.cluster.attending.Done():
			return
		}
	}
}
