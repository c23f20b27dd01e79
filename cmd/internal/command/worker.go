package command

import (
	"fmt"

	"github.com/nexus/nexus/luaapi"
)

var workerCommand = command{
	name: "worker", usage: "perform the steps of the cluster's runs, in this folder and with these secrets",
	examples: "nexus worker\nTEMPORAL_ADDRESS=temporal.internal:7233 nexus worker --task-queue deploys",
	flags: drivingFlags(
		option("max-active", "perform at most `N` calls at once (1000)"), graceFlag()),
	action: (*session).worker, traits: traits{role: working},
}

func (s *session) worker() error {
	if len(s.args) > 0 {
		return s.usage("it takes no script, as each run carries its own")
	}
	limits, grace, err := s.serveFlags()
	if err != nil {
		return mistake{err}
	}
	if err := s.prepare(); err != nil {
		return err
	}
	s.shelf = luaapi.NewShelf(s.scriptOptions(s.engine))
	stop, err := s.work(limits.MaxActive, grace)
	if err != nil {
		return err
	}
	s.console.Dated(fmt.Sprintf("Working on the task queue %q", s.taskQueue()))
	<-s.ctx.Done()
	stop()
	return nil
}
