package registry

import (
	"fmt"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// checkAttachments checks the shape of what is known of them. It reads no file, as an earlier step may make it.
func (r *resolver) checkAttachments(s *plan.Step) {
	s.Model = new(*s.Model)
	s.Model.Attachments = binding.Normalize(s.Model.Attachments)
	known := value.Map(s.Model.Attachments, func(leaf any) any {
		if v, ok := r.known(s, leaf); ok {
			return v
		}
		return "text, which fits wherever a binding may stand"
	})
	if _, err := model.AttachmentsFrom(known); err != nil {
		r.problems.inStep(s, fmt.Errorf("attachments: %w", err))
	}
}
