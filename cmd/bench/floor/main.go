// Floor makes durable commits of one row each: the least that steps in a chain can cost.
package main

import (
	"database/sql"
	"flag"
	"log"

	_ "modernc.org/sqlite"
)

func main() {
	commits := flag.Int("commits", 1, "how many commits to make")
	flag.Parse()
	if err := commit(*commits); err != nil {
		log.Fatal(err)
	}
}

func commit(times int) error {
	db, err := sql.Open("sqlite", "state.db?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	if _, err := db.Exec("CREATE TABLE IF NOT EXISTS steps (output INTEGER)"); err != nil {
		return err
	}
	insert, err := db.Prepare("INSERT INTO steps VALUES (?)")
	if err != nil {
		return err
	}
	for range times {
		if _, err := insert.Exec(1); err != nil {
			return err
		}
	}
	return db.Close()
}
