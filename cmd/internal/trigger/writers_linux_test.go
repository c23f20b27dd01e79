package trigger

import (
	"os"
	"testing"
	"time"
)

func TestAFileThatIsOpenForWritingHasNotSettled(t *testing.T) {
	withRig(t, "and holds up no other", func(r *rig) {
		r.drop("in/written.csv", "in/read.csv")
		writer, err := os.OpenFile(r.dir+"/in/written.csv", os.O_WRONLY, 0)
		r.must(err)
		reader, err := os.Open(r.dir + "/in/read.csv")
		r.must(err)
		r.load(csv)
		r.start()
		r.after(10*time.Second, "in/read.csv")

		open := listOpenForWriting() // It is what a process that may take no lease goes by.
		written, _ := inodeOf(writer.Name())
		read, _ := inodeOf(reader.Name())
		if !open[written] || open[read] {
			r.t.Errorf("/proc has the writer's file: %v, and the reader's: %v", open[written], open[read])
		}

		r.must(writer.Close())
		r.after(3*time.Second, "in/written.csv")
		r.must(reader.Close())
	})
}
