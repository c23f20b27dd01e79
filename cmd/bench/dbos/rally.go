package main

import (
	"time"

	"github.com/dbos-inc/dbos-transact-golang/dbos"
)

const topic = "ball"

// startRally serves to the first of two workflows. Each message names the workflow to answer.
func startRally(ctx dbos.Context, workflow dbos.Workflow[int, int], runs, steps int) ([]dbos.WorkflowHandle[int], error) {
	handles, err := startAll(ctx, workflow, runs, steps)
	if err != nil {
		return nil, err
	}
	return handles, dbos.Send(ctx, handles[0].GetWorkflowID(), handles[1].GetWorkflowID(), topic)
}

func rally(ctx dbos.Context, steps int) (int, error) {
	self, err := dbos.GetWorkflowID(ctx)
	if err != nil {
		return 0, err
	}
	for range steps {
		sender, err := dbos.Recv[string](ctx, topic, time.Minute)
		if err != nil {
			return 0, err
		}
		if err := dbos.Send(ctx, sender, self, topic); err != nil {
			return 0, err
		}
	}
	return steps, nil
}
