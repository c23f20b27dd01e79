package journal

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/secret"
)

// Sources is an [Origin] as it is stored.
type Sources struct {
	hash    [sha256.Size]byte
	content []byte
	codec   *codec.Codec // Its runs share what that has learnt of types.
}

// Origin is what a generation is made of.
type Origin struct {
	Script   string            `json:"script,omitzero"`
	Dir      string            `json:"-"` // It is the run's.
	Files    map[string]string `json:"files,omitzero"`
	Absent   []string          `json:"absent,omitzero"`
	Settings map[string]any    `json:"settings,omitzero"`
}

// Pack prepares an origin for storing.
func Pack(origin Origin, secrets *secret.Set) (*Sources, error) {
	c := codec.New(secrets, nil)
	content, err := c.Marshal(origin)
	return &Sources{sha256.Sum256(content), content, c}, err
}

// JSON returns the origin as [codec.Codec.Marshal] has written it.
func (s *Sources) JSON() []byte { return s.content }

// Origin returns what the run's generation is made of.
func (j *Journal) Origin(r Record, reveal codec.Reveal) (origin Origin, err error) {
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
