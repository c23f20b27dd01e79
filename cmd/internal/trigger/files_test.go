package trigger

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
)

const csv = `files = "in/*.csv"`

// drop writes files whose times are in the order given.
func (r *rig) drop(names ...string) {
	for i, name := range names {
		r.must(os.Chtimes(r.write(name, "x"), time.Time{}, time.Now().Add(time.Duration(i)*time.Second)))
	}
}

func TestFiles(t *testing.T) {
	withRig(t, "fires each version once, oldest first", func(r *rig) {
		r.drop("in/b.csv", "in/c.csv", "in/a.csv")
		r.load(csv)
		stop := r.start()
		r.after(time.Second, "in/b.csv in/c.csv in/a.csv")
		r.load(csv)
		r.after(5*time.Second, "")
		r.submitted(3)
		stop()
		r.start()
		r.after(5*time.Second, "")
		r.drop("in/c.csv")
		r.after(2*time.Second, "in/c.csv")
	})
	withRig(t, "waits for the folder, and for a file to settle", func(r *rig) {
		r.load(csv + `, settle = "3s"`)
		r.start()
		for _, text := range []string{"a", "ab", "abc"} {
			r.after(2*time.Second, "")
			r.write("in/a.csv", text)
		}
		r.after(3*time.Second, "")
		r.after(time.Second, "in/a.csv")
		r.warned(0, "trigger")
	})
	withRig(t, "takes only regular files that are not hidden", func(r *rig) {
		r.drop("in/.part.csv", "in/.hidden/a.csv", "in/a.txt", "in/folder.csv/deep.csv", "elsewhere")
		for link, target := range map[string]string{"link.csv": "../elsewhere", "broken.csv": "nowhere", "circle": "."} {
			r.must(os.Symlink(target, filepath.Join(r.dir, "in", link)))
		}
		r.load(`files = "in/**/*.csv"`)
		r.start()
		r.after(2*time.Second, "in/folder.csv/deep.csv in/link.csv")
	})
	withRig(t, "takes a plain name", func(r *rig) {
		r.drop("ready")
		r.load(`files = "./ready"`)
		r.start()
		r.after(2*time.Second, "ready")
	})
	withRig(t, "warns of a folder that cannot be read", func(r *rig) {
		r.drop("in")
		r.load(csv)
		r.start()
		r.after(5*time.Second, "")
		r.warned(1, "not a directory")
	})
	withRig(t, "a skipped file fires later", func(r *rig) {
		r.inTheWay = "r1"
		r.drop("in/a.csv", "in/b.csv")
		r.load(csv + `, overlap = "skip"`)
		r.start()
		r.after(5*time.Second, "")
		r.warned(1, `a.csv" for now, since run r1`)
		r.set(func() { r.inTheWay = "" })
		r.after(time.Second, "in/a.csv in/b.csv")
	})
	withRig(t, "a journal in trouble loses none, and is not warned of again", func(r *rig) {
		r.refusal = runtime.ErrUnavailable
		r.drop("in/a.csv")
		r.load(csv)
		r.start()
		r.after(5*time.Minute, "")
		r.set(func() { r.refusal = nil })
		r.after(time.Second, "in/a.csv")
		r.warned(0, "trigger")
	})
	withRig(t, "a full queue loses none", func(r *rig) {
		r.refusal = runtime.ErrBusy
		r.drop("in/b.csv", "in/a.csv")
		r.load(csv)
		r.start()
		r.after(5*time.Second, "")
		r.warned(1, "busy")
		r.set(func() { r.refusal = nil })
		r.after(time.Second, "in/b.csv in/a.csv")
	})
}
