// Bench times nexus beside DBOS, make, go-task, gopher-lua and bare SQLite commits, and prints the figures as Markdown:
//
//	go run -C cmd/bench .
//
// A missed bound is only reported. Work that was not done is a failure.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var (
	rounds = flag.Int("rounds", 5, "timed runs of each contender; the rows of 50,000 steps get a quarter")
	only   = flag.String("only", "", "run only the rows that match this `regexp`")
	parent = flag.String("dir", "/var/tmp", "make the temporary folder in this `folder`, which must be on a real disk")
	binary = flag.String("nexus", "", "time this `binary` instead of building the checkout")
	other  = flag.String("against", "", "also time this `binary` of nexus, such as a release's")
	keep   = flag.Bool("keep", false, "keep the folder with the binaries, scripts and state")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() (err error) {
	if *rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	rows := slices.DeleteFunc(allRows(), func(r row) bool { return !wanted.MatchString(r.name) })
	if len(rows) == 0 {
		return fmt.Errorf("no row matches %q", *only)
	}
	if *other != "" {
		for i := range rows {
			rows[i].addOtherNexus()
		}
	}

	root, err := filepath.Abs(*parent)
	if err != nil {
		return err
	}
	if root, err = os.MkdirTemp(root, "nexus-bench-"); err != nil {
		return err
	}
	defer func() {
		if *keep {
			log.Print("kept ", root)
		} else {
			err = errors.Join(err, os.RemoveAll(root))
		}
	}()

	log.Print("building")
	programs, err := build(filepath.Join(root, "bin"), programs{"nexus": *binary, "other nexus": *other}, rows)
	if err != nil {
		return err
	}
	for _, r := range rows {
		log.Print("timing ", r.name)
		if err := programs.race(r, root, *rounds); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	fmt.Print(figures(rows), "\n", verdicts(rows), "\n", conditions(*rounds))
	return nil
}
