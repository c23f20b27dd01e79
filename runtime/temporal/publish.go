package temporal

import (
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// publish has a worker show the script's observers as many of the events as fit in one activity.
// If that worker dies, they may have missed some: they hear no event twice.
func (w *run) publish() {
	w.events = slices.DeleteFunc(w.events, func(e *planexec.Emit) bool { return !w.heard(e) })
	if w.publishing || len(w.events) == 0 || w.joining() {
		return
	}
	var job work
	room := maxPayload - len(w.request(job).Work)
	for _, e := range w.events {
		next := event{Name: e.Name, Fields: e.Fields()}
		data, _ := w.codec.Marshal(next, lean) // The request would fail as well.
		if len(data) >= room && job.Events != nil {
			break
		} else if len(data) >= room {
			next = event{Name: bus.Log, Fields: map[string]any{"level": "warn", "message": tooLarge("the event "+e.Name, len(data))}}
		}
		job.Events, room = append(job.Events, next), room-len(data)-1
	}
	r := w.request(job)
	if !w.hasRoom(len(r.Work)) {
		return
	}
	w.events, w.publishing = w.events[len(job.Events):], true
	w.execute(w.ctx, "(events)", r, nil, func(a answer, _ error) {
		w.publishing, w.said = false, lastOf(append(w.said, a.Said...))
		for _, told := range w.facts(a) {
			w.apply(0, told)
		}
	})
}
