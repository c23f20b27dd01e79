package journal

import (
	"context"
	"errors"
	"sync"
)

// emptyImage is the bytes of a new database. Making its tables would take most of a trial's time.
var emptyImage = sync.OnceValues(func() (image []byte, err error) {
	j, err := Open("")
	if err != nil {
		return nil, err
	}
	err = j.withConnection(func(c *connection) (err error) {
		image, err = c.Serialize()
		return err
	})
	return image, errors.Join(err, j.Close())
})

// OpenScratch is a quicker [Open] of a journal in memory, for a test. SQLite lets it grow to 1 GiB.
func OpenScratch() (*Journal, error) {
	image, err := emptyImage()
	if err != nil {
		return nil, err
	}
	j := newJournal("")
	if err := j.withConnection(func(c *connection) error { return c.Deserialize(image) }); err != nil {
		return nil, errors.Join(j.explain(err), j.Close())
	}
	return j, nil
}

func (j *Journal) withConnection(use func(*connection) error) error {
	conn, err := j.writer.Conn(context.Background())
	if err != nil {
		return err
	}
	return errors.Join(conn.Raw(func(c any) error { return use(c.(*connection)) }), conn.Close())
}
