package command

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// planFromRun is nexus plan --from.
func planFromRun(s *session, view *planView) error {
	if len(s.args) > 1 || s.flags.IsSet("input") {
		return mistake{errors.New("--from plans a run's own goal and inputs, so it takes no others")}
	}
	run, text := s.flags.String("from"), s.flags.String("request")
	number, err := strconv.Atoi(text)
	if text != "" && (err != nil || number < 1) {
		return mistake{fmt.Errorf("--request: want the number of a plan request, 1 or more; got %q", text)}
	}
	introduced := false
	return previewScript(s, func(ctx context.Context, script *luaapi.Script) error {
		// Each version reads the run anew, so that it comes to know the run's secrets.
		request, total, err := listing.PickRequest(s.engine, run, number, &script.Secrets)
		if err != nil {
			return err
		}
		run, number = request.Run, request.Number // "last" must not come to mean another while it is watched.
		answer := view.ask(ctx, script, request)
		if !introduced { // Only now, since a planner may have read more secrets.
			introduced = true
			s.out.remark(term.StoredRequest(request, total, &script.Secrets))
			noteLostDir(s, request)
		}
		return view.show(answer)
	})
}

func noteLostDir(s *session, r *runtime.PlanRequest) {
	if r.LostDir != "" {
		s.out.console.Notice(fmt.Sprintf("The folder of run %s, %s, is gone, so it is planned in this one.", r.Run, r.LostDir))
	}
}
