package driver

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Record is what a driver knows of a run without replaying it. Its text has secrets masked.
type Record struct {
	ID, Dir, Goal   string
	Script          string // Its identity.
	Path            string // Its script's, unless that is the identity.
	Trigger, Parent string
	Called          bool // A function of its parent's has started it, and not a child step.
	Started         time.Time
	StartedBy       string
	State
	Live bool // Something is driving it.
}

// ScriptPath returns where the run's script was when it began.
func (r *Record) ScriptPath() string { return cmp.Or(r.Path, r.Script) }

// State is the part of a record that changes.
type State struct {
	Status    plan.Status
	Error     string
	Ended     time.Time
	Resumable bool
	Queued    bool
	Served    bool      // A server has started it, or has taken it up. That is never undone.
	Wake      time.Time // From when a server is to take the run up, if nothing drives it. Zero for never.

	// A run is asleep while a time or a signal can carry it on, and it needs no driver until then.
	Asleep bool
	Alarm  time.Time // From when a server is to wake it. Zero for never.
	YesBy  string    // Who has said --yes to it, which holds when a server wakes it.
	Asking bool      // It rests with a question open.

	Failures    plan.Failures
	Attention   plan.Attention
	Unresumable string // Why a server could not take it up.
}

// SettleAttention adds to the machine's reason for needing a person those that only a driver knows.
func (r *Record) SettleAttention() {
	switch {
	case r.Unresumable != "":
		r.Attention = plan.AttentionUnresumable
	case r.Status == plan.Interrupted:
		r.Attention = plan.AttentionInterrupted
	}
}

// Filter narrows a list of runs. Its zero value takes them all.
type Filter struct {
	Status plan.Status
	Script string // An identity.
	Limit  int
	After  string // Where an earlier list left off.

	Since, Until time.Time // Of the run's start. Until itself is left out.
	Trigger      string
	Parent       string
	Search       string
	Attention    bool

	Name    string    // The engine puts its identity, if it has one, in the place of Script.
	Scripts *[]string // Unless it is nil, a run is of one of them. As a pointer, it leaves filters comparable.
	Parents *[]string // Unless it is nil, a run's parent is one of them.
}

// Takes reports whether a run meets the filter, apart from its search and its place in the list.
func (f *Filter) Takes(r Record) bool {
	is := func(wanted, actual string) bool { return wanted == "" || wanted == actual }
	return is(string(f.Status), string(r.Status)) && is(f.Script, r.Script) && is(f.Trigger, r.Trigger) && is(f.Parent, r.Parent) &&
		(f.Since.IsZero() || r.Started.UnixMicro() >= f.Since.UnixMicro()) && (f.Until.IsZero() || r.Started.UnixMicro() < f.Until.UnixMicro()) &&
		(!f.Attention || r.Attention != "") && (f.Scripts == nil || slices.Contains(*f.Scripts, r.Script)) &&
		(f.Parents == nil || r.Parent != "" && slices.Contains(*f.Parents, r.Parent))
}

// Only returns the one run that has been found in a place under a name, or says why there is none.
func Only(found []Record, name, place string) (Record, error) {
	switch prefix := strings.ToLower(strings.TrimSpace(name)); {
	case len(found) == 0 && prefix == "last":
		return Record{}, fmt.Errorf("%w: there are none in %s", ErrNoRun, place)
	case len(found) == 0 || prefix == "":
		return Record{}, fmt.Errorf("%w: %q is not in %s", ErrNoRun, name, place)
	case len(found) > 1:
		return Record{}, fmt.Errorf("%w: %q is the start of both %s and %s", ErrNoRun, name, found[0].ID, found[1].ID)
	}
	return found[0], nil
}

// Origin is what a generation was made of.
type Origin struct {
	Script   string            `json:"script,omitzero"`   // The absolute path of the script.
	Dir      string            `json:"dir,omitzero"`      // The folder that it is loaded in.
	Files    map[string]string `json:"files,omitzero"`    // The text of every file that was read, by its absolute path.
	Absent   []string          `json:"absent,omitzero"`   // The files that were looked for in vain.
	Settings map[string]any    `json:"settings,omitzero"` // Whatever else decided what was loaded.

	TargetDir  string            `json:"target_dir,omitzero"`  // If the script is a link, the folder of its target.
	TargetDirs map[string]string `json:"target_dirs,omitzero"` // The same for its children's scripts, by their paths.
	Variables  Variables         `json:"variables,omitzero"`

	Commands perform.CommandDefaults `json:"commands,omitzero"` // So that they can be known without loading the files.
	Project  Project                 `json:"project,omitzero"`
}

// Sources is an [Origin] as it is stored.
type Sources struct {
	JSON  []byte
	Hash  [sha256.Size]byte
	Codec *codec.Codec // It wrote them. Their runs share what it has learnt of types.
}

// Pack prepares an origin for storing. Each run has a folder of its own, so that is left out.
func Pack(origin Origin, secrets *secret.Set) (*Sources, error) {
	origin.Dir = ""
	c := codec.New(secrets, nil)
	content, err := c.Marshal(origin)
	return &Sources{content, sha256.Sum256(content), c}, err
}
