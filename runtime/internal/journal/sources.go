package journal

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
)

// MadeOf reports whether the run has a program's sources.
func (r Row) MadeOf(p *driver.Program) bool {
	sources, err := p.Sources()
	return err == nil && bytes.Equal(sources.Hash[:], r.sources)
}

// Origin returns what the run's generation is made of.
func (j *Journal) Origin(r Row, reveal codec.Reveal) (origin driver.Origin, err error) {
	var content []byte
	err = j.db.QueryRow(`SELECT content FROM sources WHERE hash = ?`, r.sources).Scan(&content)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return origin, j.explain(err)
	}
	if hash := sha256.Sum256(content); !bytes.Equal(hash[:], r.sources) {
		return origin, j.damaged("the sources of run %s are not as they were stored", r.ID)
	}
	origin.Dir = r.Dir
	return origin, j.unreadable(r, codec.New(nil, reveal).Unmarshal(content, &origin))
}
