package planexec

import "github.com/nexus/nexus/runtime/model"

// maxRepairs is how often a model is told that its answer cannot be used.
const maxRepairs = 2

// Repairs is the one way in which a model's answer is sent back with its problems: for a step's
// returns, a function's schema, and a planner's check. Its zero value has sent none back.
type Repairs struct{ sent int }

// SendBack adds an answer and a complaint about it to the turns, for the model to be asked again.
// It reports false, and adds nothing, if the model has had its chances.
func (r *Repairs) SendBack(turns *[]model.Message, answer model.Message, complaint string) bool {
	if r.sent == maxRepairs {
		return false
	}
	r.sent++
	*turns = append(*turns, answer, model.Message{Role: model.User, Content: complaint})
	return true
}

// SchemaComplaint words the problem of an answer that does not fit a schema.
func SchemaComplaint(problem string) string {
	return "That answer cannot be used: " + problem + "\nAnswer again, with only the JSON."
}
