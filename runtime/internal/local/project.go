package local

import (
	"errors"
	"io/fs"
	"os"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
)

// Identity implements [driver.Names].
func (l *Driver) Identity(name string) (string, error) {
	if journal.Absent(l.host.StateDir) {
		return "", nil
	}
	j, err := l.Journal()
	if err != nil {
		return "", err
	}
	return j.Identity(name)
}

// Bind implements [driver.Names].
func (l *Driver) Bind(o *driver.Origin, current bool) (string, error) {
	j, err := l.Journal()
	if err != nil {
		return "", err
	}
	return j.Bind(o, current)
}

// place says in a new run's record which script it is of. A child of a run that has followed its project is in the same folder.
func (l *Driver) place(record *driver.Record, p *driver.Program, t *serving) error {
	path := p.Script
	if c := t.child; c != nil {
		path = c.row.Home.From(c.row.ScriptPath()).Path(path)
	}
	err := driver.Identify(l, p, t.child == nil)
	if record.Script = p.Identity(); path != record.Script && p.Origin.Name() != "" {
		record.Path = path
	}
	return err
}

// followProject takes a claimed run to where its project is now. A server takes it into its own folder.
// A command leaves it where it began while that is there, since two checkouts may both be in use.
func (l *Driver) followProject(log *journal.Log) error {
	r := log.Row()
	home, err := l.journal.Home(r.Script)
	if home.Name == "" {
		return err
	}
	if root := l.host.Served.Root(home.Name); root != "" {
		home.Root = root
	} else if _, err := os.Stat(home.From(r.ScriptPath()).From); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	log.Follow(home)
	return nil
}
