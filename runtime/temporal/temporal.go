// Package temporal drives runs on a Temporal cluster: the same state machine, in one workflow, with
// its effects as activities. docs/temporal.md says what differs from one machine.
package temporal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
)

// requestTimeout bounds a request that needs only the server, and no worker.
const requestTimeout = 10 * time.Second

// Options says where the runs go. The cluster is found as Temporal's own tools find it: by
// TEMPORAL_ADDRESS and the like, or their configuration file. Every field may be left out.
type Options struct {
	TaskQueue string // "nexus" if empty.
	// Bus hears the events of the runs that the engine starts or resumes, and is asked what the
	// handlers on the workers have passed on. A generation's own handlers hear them on the workers alone.
	Bus *bus.Bus
	Log *slog.Logger // For Temporal's SDK.
}

// Engine is a [runtime.Engine] whose runs are workflows.
type Engine struct {
	*runtime.Engine
	cluster *cluster
}

// NewEngine returns an engine, which must be closed. It connects when it first needs to.
// Its state folder holds only a worker's temporary folders, and when a service's schedules last fired.
func NewEngine(local runtime.Options, options Options) *Engine {
	options.TaskQueue, options.Bus = cmp.Or(options.TaskQueue, "nexus"), cmp.Or(options.Bus, new(bus.Bus))
	c := &cluster{Options: options, logger: log.NewStructuredLogger(cmp.Or(options.Log, slog.New(slog.DiscardHandler)))}
	c.attending, c.leave = context.WithCancel(context.Background())
	local.Driver = func(host driver.Host) driver.Driver {
		c.host = host
		return c
	}
	return &Engine{runtime.NewEngine(local), c}
}

// cluster implements [driver.Driver].
type cluster struct {
	Options
	host      driver.Host
	logger    log.Logger
	attending context.Context // Its end leaves the runs to go on by themselves, and stops a worker's calls.
	leave     context.CancelFunc

	dialing sync.Mutex
	client  client.Client // Nil until it is needed.
	place   string        // For messages.
}

func (c *cluster) Open() error {
	c.dialing.Lock()
	defer c.dialing.Unlock()
	if c.client != nil {
		return nil
	}
	options, err := envconfig.LoadDefaultClientOptions()
	if err != nil {
		return fmt.Errorf("the settings for Temporal: %w", err)
	}
	options.DataConverter, options.Logger = dataConverter, c.logger
	options.PayloadLimits.PayloadSizeWarning = 2 << 20 // Past that, the run itself says so.
	c.place = fmt.Sprintf("namespace %q at %s", cmp.Or(options.Namespace, client.DefaultNamespace), cmp.Or(options.HostPort, client.DefaultHostPort))
	if c.client, err = client.Dial(options); err != nil {
		return fmt.Errorf("cannot reach Temporal at %s, which TEMPORAL_ADDRESS sets: %w", cmp.Or(options.HostPort, client.DefaultHostPort), err)
	}
	return nil
}

// request makes a request of the server.
func (c *cluster) request(do func(context.Context) error) error {
	if err := c.Open(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), requestTimeout)
	defer cancel()
	return c.explain(do(ctx))
}

func (c *cluster) explain(err error) error {
	if err != nil {
		return fmt.Errorf("Temporal's %s: %w", c.place, err) //nolint:staticcheck // It is a name.
	}
	return nil
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

var (
	notFound       = is[*serviceerror.NotFound]
	alreadyStarted = is[*serviceerror.WorkflowExecutionAlreadyStarted]
)

func (c *cluster) Prune(context.Context, driver.PruneOptions) (removed, spared int, err error) {
	return 0, 0, errors.New("old runs are removed by Temporal itself, after the retention period of the namespace")
}

func (c *cluster) Backup(context.Context, string) (runs int, err error) {
	return 0, errors.New("the runs, their logs and the stores are kept by Temporal, so back up the cluster's own database instead")
}

func (c *cluster) Close() error {
	c.leave()
	c.dialing.Lock()
	defer c.dialing.Unlock()
	if c.client != nil {
		c.client.Close()
	}
	return nil
}

func (c *cluster) query(ctx context.Context, patience time.Duration, run string, into any, query string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	reply, err := c.client.QueryWorkflow(ctx, run, "", query, args...)
	if err != nil {
		return c.explain(err)
	}
	return reply.Get(into)
}

// queryUntilAnswered is query, again and again for as long as it takes the cluster to get over a dead worker.
func (c *cluster) queryUntilAnswered(ctx context.Context, run string, into any, query string, args ...any) error {
	for end := time.Now().Add(time.Minute); ; time.Sleep(200 * time.Millisecond) {
		if err := c.query(ctx, requestTimeout, run, into, query, args...); err == nil || ctx.Err() != nil || time.Now().After(end) {
			return err
		}
	}
}

func (c *cluster) warn(run, message string) { driver.Warn(c.Bus, run, message) }

func (c *cluster) warnOfNoWorker(run string) {
	c.warn(run, fmt.Sprintf("no worker has answered yet on the task queue %q of Temporal's %s; waiting", c.TaskQueue, c.place))
}
