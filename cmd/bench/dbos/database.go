package main

import (
	"database/sql"
	"fmt"

	_ "github.com/dbos-inc/dbos-transact-golang/dbos/driver/sqlite"
)

// source has the settings of the pool that DBOS opens for itself, but for synchronous, which is NORMAL there.
// The driver applies them to every connection, and DBOS leaves alone a pool that it is given.
const source = "state.db?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=foreign_keys(ON)" +
	"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"

func openDurable(connections int) (*sql.DB, error) {
	db, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)

	const full = 2
	var mode string
	var synchronous int
	if err := db.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&mode, &synchronous); err != nil {
		return nil, err
	}
	if mode != "wal" || synchronous != full {
		return nil, fmt.Errorf("not durable: journal_mode is %s, and synchronous is %d", mode, synchronous)
	}
	return db, nil
}
