package listing

import (
	"errors"

	"github.com/nexus/nexus/runtime"
)

// Ancestors returns the run's parent, then that one's, and so on until one has none or has been pruned.
// It replays no run.
func Ancestors(engine *runtime.Engine, parent string) (ancestors []*runtime.Trail, err error) {
	for parent != "" {
		trail, err := engine.Trail(parent)
		if errors.Is(err, runtime.ErrNoRun) {
			break
		} else if err != nil {
			return nil, err
		}
		ancestors, parent = append(ancestors, trail), trail.Parent
	}
	return ancestors, nil
}

// roots finds the run at the top of a family. It looks each parent up once, as one may have thousands of children.
type roots struct {
	engine   *runtime.Engine
	byParent map[string]string
}

func (r roots) of(run, parent string) (string, error) {
	if parent == "" {
		return run, nil
	}
	if r.byParent[parent] == "" {
		ancestors, err := Ancestors(r.engine, parent)
		if err != nil {
			return "", err
		}
		if r.byParent[parent] = parent; len(ancestors) > 0 {
			r.byParent[parent] = ancestors[len(ancestors)-1].Run
		}
	}
	return r.byParent[parent], nil
}
