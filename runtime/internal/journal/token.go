package journal

import (
	"database/sql"
	"encoding/json"
	"strings"
	"time"
)

// Token is what is kept of a named token.
type Token struct {
	Hash    string
	Name    string
	Roles   []string // Its groups too.
	Scripts []string // Globs of their names. With none, it is for all.
	Added   time.Time
}

// Tokens is the named tokens of a journal.
type Tokens struct{ j *Journal }

// Tokens returns the journal's.
func (j *Journal) Tokens() Tokens { return Tokens{j} }

// fold makes equal the names that differ only in letter case.
func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// Add stores a token, unless there is one of its name.
func (ts Tokens) Add(t Token) (added bool, err error) {
	roles, _ := json.Marshal(t.Roles) // Strings always encode.
	scripts, _ := json.Marshal(t.Scripts)
	return ts.change(`INSERT INTO tokens VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`, t.Hash, fold(t.Name), t.Name, roles, scripts, t.Added.UnixMicro())
}

// Remove deletes the token of a name, if there is one.
func (ts Tokens) Remove(name string) (removed bool, err error) {
	return ts.change(`DELETE FROM tokens WHERE folded = ?`, fold(name))
}

func (ts Tokens) change(query string, args ...any) (changed bool, err error) {
	err = ts.j.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(query, args...)
		if err == nil {
			rows, _ := result.RowsAffected() // SQLite always knows.
			changed = rows > 0
		}
		return err
	})
	return changed, err
}

// All returns the tokens in the order of their names.
func (ts Tokens) All() ([]Token, error) { return ts.read(`ORDER BY folded`) }

// Find returns the token with a hash, or nil.
func (ts Tokens) Find(hash string) (*Token, error) {
	found, err := ts.read(`WHERE hash = ?`, hash)
	if err != nil || found == nil {
		return nil, err
	}
	return &found[0], nil
}

func (ts Tokens) read(clauses string, args ...any) (tokens []Token, err error) {
	err = ts.j.each(func(rows *sql.Rows) (bool, error) {
		var t Token
		var roles, scripts []byte
		var added int64
		if err := rows.Scan(&t.Hash, &t.Name, &roles, &scripts, &added); err != nil {
			return false, err
		}
		if json.Unmarshal(roles, &t.Roles) != nil || json.Unmarshal(scripts, &t.Scripts) != nil {
			return false, ts.j.damaged("the token of %q cannot be read", t.Name)
		}
		t.Added = time.UnixMicro(added)
		tokens = append(tokens, t)
		return true, nil
	}, `SELECT hash, name, roles, scripts, added FROM tokens `+clauses, args...)
	return tokens, err
}
