package journal

import (
	"context"
	sqldriver "database/sql/driver"
	"errors"
	"sync"

	"modernc.org/sqlite"
)

// connector opens connections only to the files that the journal began with. One to another
// database would share the write-ahead log with the old ones, and damage both.
type connector struct {
	j      *Journal
	source string
}

var sqliteDriver = sync.OnceValue(func() *sqlite.Driver {
	d := new(sqlite.Driver)
	d.MustRegisterFunction("contains", contains)
	return d
})

func (c connector) Driver() sqldriver.Driver { return sqliteDriver() }

func (c connector) Connect(context.Context) (sqldriver.Conn, error) {
	if err := c.j.files().checkNames(); err != nil {
		return nil, err
	}
	conn, err := c.Driver().Open(c.source)
	if err != nil {
		return nil, err
	}
	return &connection{conn.(sqliteConn), map[string]statement{}}, nil
}

type sqliteConn interface {
	sqldriver.Conn
	sqldriver.ConnBeginTx
	sqldriver.SessionResetter
	sqldriver.Validator
	Serialize() ([]byte, error)
	Deserialize([]byte) error
}

type statement interface {
	sqldriver.Stmt
	sqldriver.StmtExecContext
	sqldriver.StmtQueryContext
}

// connection keeps every statement that it has run, since most take longer to parse than to run.
// So no query may have a value in its text.
type connection struct {
	sqliteConn
	idle map[string]statement // By query. One whose rows are being read is not among them.
}

func (c *connection) take(query string) (statement, error) {
	if s := c.idle[query]; s != nil {
		delete(c.idle, query)
		return s, nil
	}
	prepared, err := c.Prepare(query)
	s, _ := prepared.(statement)
	return s, err
}

func (c *connection) keep(query string, s statement) {
	if other := c.idle[query]; other != nil {
		_ = other.Close() // Its last use has had any error.
	}
	c.idle[query] = s
}

func (c *connection) ExecContext(ctx context.Context, query string, args []sqldriver.NamedValue) (sqldriver.Result, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	defer c.keep(query, s)
	return s.ExecContext(ctx, args)
}

func (c *connection) QueryContext(ctx context.Context, query string, args []sqldriver.NamedValue) (sqldriver.Rows, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		c.keep(query, s)
		return nil, err
	}
	return &openRows{rows, func() { c.keep(query, s) }}, nil
}

func (c *connection) Close() (err error) {
	for _, s := range c.idle {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}

type openRows struct {
	sqldriver.Rows
	closed func()
}

func (r *openRows) Close() error {
	defer r.closed()
	return r.Rows.Close()
}
