package planexec

import (
	"strings"
	"testing"
)

func TestEnterRefusesAnEdgeThatTheDiagramLacks(t *testing.T) {
	m := Machine{phase: compensating}
	defer func() {
		if refusal, _ := recover().(string); !strings.Contains(refusal, "from compensating to executing") || m.phase != compensating {
			t.Errorf("the run is %s, and the refusal is %q", m.phase, refusal)
		}
	}()
	m.enter(executing)
}
