package temporal

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// workOf returns a task as it is sent.
func workOf(task planexec.Task) (job work) {
	if ask, ok := task.(*planexec.Ask); ok { // Its event has a function, which cannot be sent.
		return work{Request: ask.Request, Events: []event{{Name: ask.Event.Name, Fields: ask.Event.Fields()}}}
	}
	for _, field := range reflect.ValueOf(&job).Elem().Fields() {
		if field.Type() == reflect.TypeOf(task) {
			field.Set(reflect.ValueOf(task))
			return job
		}
	}
	panic(fmt.Sprintf("temporal: work has no field for %T", task))
}

// task undoes workOf. It returns nil if there are only events.
func (j *work) task() planexec.Task {
	if j.Request != "" {
		return &planexec.Ask{Request: j.Request, Event: *j.Events[0].emit()}
	}
	for _, field := range reflect.ValueOf(j).Elem().Fields() {
		if task, ok := field.Interface().(planexec.Task); ok && !field.IsNil() {
			return task
		}
	}
	return nil
}

func (e event) emit() *planexec.Emit {
	return &planexec.Emit{Name: e.Name, Fields: func() map[string]any { return e.Fields }}
}

// summary returns what Temporal's UI calls a task's activity.
func summary(task planexec.Task) string {
	switch task := task.(type) {
	case *planexec.Ask:
		return cmp.Or(only(task.Event.Name == bus.StepAskRequest, "(question)"), "(approval)")
	case *planexec.Invoke:
		return name(&task.Call)
	case *planexec.Complete:
		return cmp.Or(name(&task.Call), "the answer") + " (model)"
	}
	subject := task.Subject()
	if call := planexec.CallOf(task); call != nil {
		subject.Step = name(call)
	}
	return only(subject.Step != "", subject.Step+" ") + "(" + string(subject.Kind) + ")"
}

func name(c *planexec.Call) string {
	return only(c.Undoing, "undo ") + c.Step + only(c.Item > 0, fmt.Sprintf("[%d]", c.Item)) + only(c.Origin == planexec.FromModel, ": "+c.Action.Tool)
}

func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
