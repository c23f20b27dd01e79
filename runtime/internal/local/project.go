package local

import (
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

// place says in a new run's record which script it is of.
func (l *Driver) place(record *driver.Record, p *driver.Program, t *serving) error {
	err := driver.Identify(l, p, t.child == nil)
	if record.Script = p.Identity(); record.Script != p.Script {
		record.Path = p.Script
	}
	return err
}

// followProject has a claimed run work where its project is now.
func (l *Driver) followProject(log *journal.Log) error {
	r := log.Row()
	move, err := l.moveOf(r, r.Dir)
	if move.From == move.To {
		return err
	}
	if here, _ := os.Getwd(); here != r.Dir { // A server's own runs work there, whichever folder holds it.
		log.WorkIn(move.Path(r.Dir))
	}
	return nil
}

// moveOf returns the move that one of a run's paths makes with its project. A server takes it into its
// own folder. A command leaves it while its folder is there, since two checkouts may both be in use.
func (l *Driver) moveOf(r journal.Row, path string) (driver.Move, error) {
	now, err := l.journal.ProjectOf(r)
	if now.Name == "" {
		return driver.Move{}, err
	}
	then, err := l.journal.ProjectAround(now.Name, path)
	if then.Name == "" {
		return driver.Move{}, err
	}
	if root := l.host.Served.Root(now.Name); root != "" {
		now.Root = root
	} else if !then.Gone() {
		return driver.Move{}, nil
	}
	return driver.Move{From: then.Root, To: now.Root}, nil
}
