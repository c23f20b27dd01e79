// Floor makes durable commits of one row each, and may run a command after each: the least that
// durable steps can cost.
package main

import (
	"database/sql"
	"flag"
	"log"
	"os/exec"
	"sync"

	_ "modernc.org/sqlite"
)

// Its log starts over as early as that of nexus, which makes a commit quicker.
const source = "state.db?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=wal_autocheckpoint(40)"

func main() {
	commits := flag.Int("commits", 1, "how many commits to make")
	parallel := flag.Int("parallel", 1, "how many goroutines share them")
	command := flag.String("command", "", "a shell command to run after each")
	flag.Parse()

	db, err := sql.Open("sqlite", source)
	check(err)
	db.SetMaxOpenConns(1)
	_, err = db.Exec("CREATE TABLE IF NOT EXISTS steps (output INTEGER)")
	check(err)
	insert, err := db.Prepare("INSERT INTO steps VALUES (?)")
	check(err)
	var working sync.WaitGroup
	for range *parallel {
		working.Go(func() {
			for range *commits / *parallel {
				_, err := insert.Exec(1)
				if check(err); *command != "" {
					check(exec.Command("/bin/sh", "-ec", *command).Run())
				}
			}
		})
	}
	working.Wait()
	check(db.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
