package trigger

import (
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
)

const (
	everyTen = `zone = "UTC", cron = "@every 10s"`
	hourly   = `zone = "UTC", cron = "@hourly"`
)

func TestCron(t *testing.T) {
	withRig(t, "fires on the second, once a script has loaded", func(r *rig) {
		r.start()
		r.after(15*time.Second, "")
		r.load(everyTen)
		r.after(5*time.Second-1, "")
		r.after(1, "00:00:20Z")
		r.after(20*time.Second, "00:00:30Z 00:00:40Z")
	})
	withRig(t, "a second server and a restart fire nothing twice", func(r *rig) {
		r.load(everyTen)
		stop := r.start()
		r.start()
		r.after(20*time.Second, "00:00:10Z 00:00:20Z")
		stop()
		r.start()
		r.after(10*time.Second, "00:00:30Z")
	})
	withRig(t, "warns of a skipped time", func(r *rig) {
		r.inTheWay = "r1"
		r.load(everyTen)
		r.start()
		r.after(15*time.Second, "")
		r.warned(1, `trigger "t": skipped 2000-01-01T00:00:10Z, since run r1 has not ended`)
	})
	withRig(t, "holds a firing while the queue is full", func(r *rig) {
		r.refusal = runtime.ErrBusy
		r.load(hourly + `, missed = "skip"`)
		r.start()
		r.after(time.Hour+150*time.Second, "")
		r.warned(3, "busy")
		r.set(func() { r.refusal = nil })
		r.after(time.Second, "01:00:00Z")
	})
	withRig(t, "drops a firing that is invalid", func(r *rig) {
		r.refusal = runtime.ErrInput
		r.load(everyTen)
		r.start()
		r.after(19*time.Second, "")
		r.submitted(1)
		r.warned(1, "dropped")
	})
}

func TestMissed(t *testing.T) {
	for _, c := range []struct {
		fields string
		away   time.Duration
		want   string
	}{
		{hourly, 210 * time.Minute, "03:00:00Z"},
		{hourly + `, missed = "skip"`, 181*time.Minute + time.Second, ""},
		{hourly + `, missed = "skip"`, 181 * time.Minute, "03:00:00Z"},
		{hourly + `, missed = "all"`, 210 * time.Minute, "01:00:00Z 02:00:00Z 03:00:00Z"},
		{everyTen, 95 * time.Second, "00:01:30Z"},
		{`zone = "UTC", cron = "* * * * * *"`, 366 * 24 * time.Hour, "2001-01-01T00:00:00Z"},
		{`zone = "UTC", cron = "* * * * 1 *"`, 300 * 24 * time.Hour, "2000-01-31T23:59:59Z"},
	} {
		withRig(t, "stopped", func(r *rig) {
			r.load(c.fields)
			r.start()()
			time.Sleep(c.away)
			r.start()
			r.after(0, c.want)
		})
		withRig(t, "asleep", func(r *rig) {
			r.load(c.fields)
			r.start()
			r.skew.Store(int64(c.away - time.Second))
			r.after(time.Second, c.want)
		})
	}
	withRig(t, "a short stop is made up for once", func(r *rig) {
		r.load(everyTen)
		r.start()()
		time.Sleep(35 * time.Second)
		r.start()
		r.after(0, "00:00:30Z")
	})
	withRig(t, "a short stall loses nothing", func(r *rig) {
		r.load(everyTen)
		r.start()
		r.skew.Store(int64(30 * time.Second))
		r.after(time.Second, "00:00:10Z 00:00:20Z 00:00:30Z")
	})
	withRig(t, "all of them queue, up to a bound", func(r *rig) {
		r.inTheWay = "r1"
		r.load(everyTen + `, missed = "all", overlap = "skip"`)
		r.start()()
		time.Sleep(10*time.Hour + time.Second)
		r.start()
		var want []string
		for i := 1 - mostMissed; i <= 0; i++ {
			want = append(want, time.Date(2000, 1, 1, 10, 0, 10*i, 0, time.UTC).Format("15:04:05Z"))
		}
		r.after(0, strings.Join(want, " "))
		r.warned(1, "only those from 2000-01-01T07:13:30Z")
	})
}

func TestClockSetBack(t *testing.T) {
	withRig(t, "a little", func(r *rig) {
		r.load(everyTen)
		r.start()
		r.after(25*time.Second, "00:00:10Z 00:00:20Z")
		r.skew.Store(int64(-20 * time.Second))
		r.after(25*time.Second, "00:00:30Z")
	})
	withRig(t, "from far ahead", func(r *rig) {
		r.skew.Store(int64(20 * time.Hour))
		r.load(everyTen)
		stop := r.start()
		r.after(10*time.Second, "20:00:10Z")
		r.skew.Store(0)
		r.after(10*time.Second, "00:00:20Z")
		stop()
		r.start()
		r.after(10*time.Second, "00:00:30Z")
	})
}

func TestReload(t *testing.T) {
	withRig(t, "switches at once, and fires no past", func(r *rig) {
		r.load(everyTen + `, goal = "a@"`)
		r.start()
		r.after(19500*time.Millisecond, "a@00:00:10Z")
		r.load(`zone = "UTC", cron = "@every 4s", goal = "b@"`)
		r.after(15*time.Second, "b@00:00:20Z b@00:00:24Z b@00:00:28Z b@00:00:32Z")
		r.load(everyTen + `, goal = "c@", missed = "all"`)
		r.after(10*time.Second, "c@00:00:40Z")
		r.load(`webhook = true`)
		r.after(time.Minute, "")
	})
	withRig(t, "a backlog goes on in the new version", func(r *rig) {
		edited := r.load(hourly + `, missed = "all", goal = "new@"`)
		r.load(hourly + `, missed = "all", goal = "old@"`)
		r.onRun = func() { r.script.Store(edited) }
		r.start()()
		time.Sleep(150 * time.Minute)
		r.start()
		r.after(time.Second, "old@01:00:00Z new@02:00:00Z")
	})
}
