package command

import "github.com/nexus/nexus/luaapi"

// withScript does the work with the script and, under --watch, with each new generation of it.
func (s *session) withScript(work func(*luaapi.Script) error) error {
	if !s.flags.Bool("watch") {
		script, err := s.load()
		if err != nil {
			return err
		}
		return work(script)
	}
	err := s.watch()
	if s.watcher == nil {
		return err
	}
	for {
		if err == nil {
			script, release := s.watcher.Acquire()
			err = work(script)
			s.engine.Wait()
			release()
		}
		if err := s.endRound(err); err != nil {
			return err
		}
		change, watching := <-s.watcher.Changes()
		if !watching {
			return exit(exitCancelled)
		}
		s.announce(change.Files)
		err = change.Err
	}
}

// watch is load for a script that is to be reloaded. If only the load fails, there is a watcher.
func (s *session) watch() error {
	options, err := s.loadOptions()
	if err != nil {
		return err
	}
	if s.watcher, err = luaapi.Watch(s.ctx, s.args[0], options); err != nil {
		return mistake{err}
	}
	return nil
}

// scriptForTurn returns the script that a chat's next turn runs on, having said what became of any
// saves. To do so sooner would upset the line that is being typed.
func (s *session) scriptForTurn() (_ *luaapi.Script, release func()) {
	select {
	case change, watching := <-s.watcher.Changes():
		if watching {
			s.announce(change.Files)
		}
		if change.Err != nil {
			s.console.Error(change.Err)
			s.remark("The last version that loaded stays in use.")
		}
	default:
	}
	return s.watcher.Acquire()
}
