package memory

import (
	"runtime"
	"testing"
)

func TestAReadingCountsWhileItsDataIsInUse(t *testing.T) {
	reading, made := NewReading(), new([64]byte)
	reading.Add(100)
	Outlive(reading, made)
	for range 3 {
		runtime.GC()
	}
	if Read() != 100 {
		t.Errorf("%d bytes count, want 100", Read())
	}
	runtime.KeepAlive(made)
	for collections := 0; Read() != 0; collections++ {
		if runtime.GC(); collections > 1000 {
			t.Fatalf("%d bytes still count", Read())
		}
	}
}
