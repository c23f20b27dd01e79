package process

import (
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	usualKillAfter = 2 * time.Second
	// killPatience is how long to wait for a process that KILL does not end, such as another user's.
	killPatience = 5 * time.Second
)

// session is the processes that are stopped together. Its id is that of the program which began
// it, and the system gives that id to no other process for as long as the session has a member.
type session int

// member is a process of a session.
type member struct {
	pid, group int
	started    time.Duration // By systemClock.
}

// members leaves out zombies, since in a container nobody may ever collect those.
func (s session) members() (members []member) {
	pids, err := allProcesses()
	if err != nil && syscall.Kill(-int(s), 0) == nil {
		return []member{{int(s), int(s), systemClock()}} // The program's own group is all that can be found.
	}
	for _, pid := range pids {
		if id, err := unix.Getsid(pid); err != nil || session(id) != s {
			continue
		}
		group, err := unix.Getpgid(pid)
		if started, running := inspect(pid); running && err == nil {
			members = append(members, member{pid, group, started})
		}
	}
	return members
}

// signal goes by process groups, which also reaches the children that members have had since.
func signal(members []member, signals ...syscall.Signal) {
	sent := map[int]bool{}
	for _, m := range members {
		if !sent[m.group] {
			sent[m.group] = true
			for _, s := range signals {
				_ = syscall.Kill(-m.group, s) // The next look at the session shows what is left.
			}
		}
	}
}

// stop sends TERM, and KILL to what is left after the delay. It returns those that cannot be killed.
func (s session) stop(delay time.Duration, hurry <-chan struct{}) (left []member) {
	signal(s.members(), syscall.SIGTERM, syscall.SIGCONT) // A suspended process would not see the TERM.
	deadline := time.Now().Add(delay)
	for pause := time.Millisecond; s.members() != nil && time.Now().Before(deadline); pause = longer(pause) {
		select {
		case <-time.After(min(pause, time.Until(deadline))):
		case <-hurry:
			deadline, hurry = time.Now().Add(min(usualKillAfter, time.Until(deadline))), nil
		}
	}
	return s.kill(killPatience)
}

// kill sends KILL until the session is empty. It returns those that are left when patience runs out.
func (s session) kill(patience time.Duration) (left []member) {
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; ; pause = longer(pause) {
		left = s.members()
		if signal(left, syscall.SIGKILL); left == nil || !time.Now().Before(deadline) {
			return left
		}
		time.Sleep(pause)
	}
}

// longer returns the next pause between two looks at a session, each of which lists all processes.
func longer(pause time.Duration) time.Duration { return min(2*pause, 100*time.Millisecond) }
