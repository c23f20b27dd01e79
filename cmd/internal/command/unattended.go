package command

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

const usualGrace = "30s"

// unattended is what the roles of the server and the worker have in common. Nobody is at the
// terminal to be asked, and a signal lets the running calls finish instead of cancelling their runs.
type unattended struct{ *session }

func (u unattended) signalled(_ os.Signal, stopping bool) reaction {
	if stopping {
		u.out.console.Notice("Stopped at once. Running commands are killed; their calls count as interrupted.")
		return stopAtOnce
	}
	u.out.console.Notice("Stopping once the running calls have finished; signal again to stop at once.")
	return stopGently
}

// keepsEvents marks the roles that add to the file of --events, since a restart must not wipe it.
func (unattended) keepsEvents() {}

func graceFlag() cli.Flag {
	return option("grace", "on being stopped, let running calls finish for `DURATION` ("+usualGrace+")")
}

func logFormatFlag() cli.Flag {
	return option("log-format", "write the log as `FORMAT`: text or json (text)")
}

// limits reads --max-active, --max-queued and --grace, and checks --log-format.
func (u unattended) limits() (limits runtime.ServiceOptions, grace time.Duration, err error) {
	if grace, err = value.Duration(cmp.Or(u.flags.String("grace"), usualGrace)); err != nil {
		err = fmt.Errorf("--grace: %w", err)
	}
	if format := u.flags.String("log-format"); format != "" && format != "text" && format != "json" {
		err = errors.Join(err, fmt.Errorf("--log-format: want text or json; got %q", format))
	}
	count := func(name string) int {
		text := u.flags.String(name)
		n, _ := strconv.Atoi(text)
		if text != "" && n < 1 {
			err = errors.Join(err, fmt.Errorf("--%s: want a whole number, 1 or more; got %q", name, text))
		}
		return n
	}
	limits.MaxActive, limits.MaxQueued = count("max-active"), count("max-queued")
	return limits, grace, err
}
