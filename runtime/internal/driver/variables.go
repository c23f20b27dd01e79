package driver

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/secret"
)

// Variables is the record of the environment variables that a generation was made with. It holds no value.
type Variables struct {
	Salt   []byte            `json:"salt,omitzero"`
	Hashes map[string][]byte `json:"hashes,omitzero"` // By name.
	Pinned bool              `json:"pinned,omitzero"` // A change refuses a resume.
}

// Environment notes the variables that are read while a generation is made, and compares them with
// a run's record. It is safe for concurrent use.
type Environment struct {
	Lookup  func(name string) (string, bool)
	Secrets *secret.Set

	mu     sync.Mutex
	read   map[string]variable
	sealed bool
	record Variables
}

type variable struct {
	name, value string
	set         bool
}

func (v variable) hash(salt []byte) []byte {
	mac := hmac.New(sha256.New, salt)
	_, _ = fmt.Fprintf(mac, "%q %t %q", v.name, v.set, v.value) // A hash takes all.
	return mac.Sum(nil)
}

// Read returns a variable, and notes it unless the environment has been sealed.
func (e *Environment) Read(name string) (value string, set bool) {
	value, set = e.Lookup(name)
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.read == nil {
		e.read = map[string]variable{}
	}
	if !e.sealed {
		e.read[name] = variable{name, value, set}
	}
	return value, set
}

// Seal returns the record of the variables that have been read, but for secrets and those of tracing.
func (e *Environment) Seal(origin Origin, pinned bool) Variables {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.sealed, e.record = true, Variables{}
	for name, v := range e.read {
		if e.isSecret(v) || ofTracing(name) {
			continue
		}
		if e.record.Hashes == nil {
			e.record = Variables{Salt: e.saltOf(origin), Hashes: map[string][]byte{}, Pinned: pinned}
		}
		e.record.Hashes[name] = v.hash(e.record.Salt)
	}
	return e.record
}

// ofTracing reports whether a variable only says where spans go, which may differ for each process.
func ofTracing(name string) bool {
	return strings.HasPrefix(name, "OTEL_") || name == "TRACEPARENT" || name == "TRACESTATE"
}

// Record returns what Seal has.
func (e *Environment) Record() Variables {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.record
}

// saltOf gives each version of each script a salt of its own. A random one would have every command
// store the same files again. Secrets are masked, so that the salt confirms no guess at one.
func (e *Environment) saltOf(origin Origin) []byte {
	digest := sha256.New()
	_, _ = fmt.Fprintf(digest, "%q", origin.Script) // A hash takes all.
	for _, path := range slices.Sorted(maps.Keys(origin.Files)) {
		_, _ = fmt.Fprintf(digest, "%q %q", path, e.Secrets.Text(origin.Files[path]))
	}
	return digest.Sum(nil)
}

// isSecret also knows the secrets that are masked although the script has not asked for them, such as a model's key.
func (e *Environment) isSecret(v variable) bool {
	return slices.Contains(e.Secrets.Names(), v.name) || e.Secrets.Text(v.value) == secret.Ref{Name: v.name}.Mask()
}

// Check compares a run's record with the values that the generation was made with, however long ago.
// If some differ, it returns a warning that names them. If they are pinned, by the run or by the
// generation, and the change is not accepted, it returns an error instead.
func (e *Environment) Check(run Variables, accept bool) (warning string, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(run.Hashes)) {
		now, read := e.read[name]
		if !read {
			now.name = name
			now.value, now.set = e.Lookup(name)
		}
		switch then := run.Hashes[name]; {
		case hmac.Equal(then, now.hash(run.Salt)) || e.isSecret(now):
		case !now.set:
			changes = append(changes, name+" is no longer set")
		case hmac.Equal(then, variable{name: name}.hash(run.Salt)):
			changes = append(changes, name+" was not set, and now is")
		default:
			changes = append(changes, name+" has another value")
		}
	}
	if changes == nil {
		return "", nil
	}
	warning = "the variables that the script reads as it loads have changed: " + strings.Join(changes, "; ")
	if (run.Pinned || e.record.Pinned) && !accept {
		return "", fmt.Errorf("%s. As pin_env is on, put them back, or give --accept-env (accept_env in the API)", warning)
	}
	return warning, nil
}
