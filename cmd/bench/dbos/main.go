// Dbos runs workflows of no-op steps on DBOS, and prints how many steps gave their result.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"time"

	"github.com/dbos-inc/dbos-transact-golang/dbos"
)

func main() {
	runs := flag.Int("runs", 1, "how many workflows to run at once")
	steps := flag.Int("steps", 1, "how many steps each has")
	atOnce := flag.Bool("fan-out", false, "run a workflow's steps at once")
	backAndForth := flag.Bool("rally", false, "have each of two workflows wait for the other's message, and answer it")
	connections := flag.Int("connections", 8, "the size of the pool")
	flag.Parse()

	workflow, start := chain, startAll
	if *atOnce {
		workflow = fanOut
	} else if *backAndForth {
		workflow, start = rally, startRally
	}
	if err := run(workflow, start, *runs, *steps, *connections); err != nil {
		log.Fatal(err)
	}
}

type starter func(ctx dbos.Context, workflow dbos.Workflow[int, int], runs, steps int) ([]dbos.WorkflowHandle[int], error)

func run(workflow dbos.Workflow[int, int], start starter, runs, steps, connections int) error {
	db, err := openDurable(connections)
	if err != nil {
		return err
	}
	ctx, err := dbos.NewContext(context.Background(), dbos.Config{
		AppName:            "bench",
		ApplicationVersion: "1", // or else DBOS hashes its executable at every start
		SQLiteSystemDB:     db,
		Logger:             slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	if err != nil {
		return err
	}
	dbos.RegisterWorkflow(ctx, workflow)
	if err := dbos.Launch(ctx); err != nil {
		return err
	}

	handles, err := start(ctx, workflow, runs, steps)
	if err != nil {
		return err
	}
	total := 0
	for _, handle := range handles {
		done, err := handle.GetResult()
		if err != nil {
			return err
		}
		total += done
	}
	fmt.Println(total)
	return dbos.Shutdown(ctx, 5*time.Second)
}

func startAll(ctx dbos.Context, workflow dbos.Workflow[int, int], runs, steps int) (_ []dbos.WorkflowHandle[int], err error) {
	handles := make([]dbos.WorkflowHandle[int], runs)
	for i := range handles {
		if handles[i], err = dbos.RunWorkflow(ctx, workflow, steps); err != nil {
			return nil, err
		}
	}
	return handles, nil
}

func noOp(context.Context) (int, error) { return 1, nil }

func chain(ctx dbos.Context, steps int) (int, error) {
	done := 0
	for range steps {
		one, err := dbos.RunAsStep(ctx, noOp)
		if err != nil {
			return 0, err
		}
		done += one
	}
	return done, nil
}

func fanOut(ctx dbos.Context, steps int) (done int, err error) {
	outcomes := make([]<-chan dbos.StepOutcome[int], steps)
	for i := range outcomes {
		if outcomes[i], err = dbos.Go(ctx, noOp); err != nil {
			return 0, err
		}
	}
	for _, pending := range outcomes {
		outcome := <-pending
		if outcome.Err != nil {
			return 0, outcome.Err
		}
		done += outcome.Result
	}
	return done, nil
}
