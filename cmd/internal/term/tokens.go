package term

import (
	"cmp"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
)

// Tokens draws a list of named tokens.
func (pr *Printer) Tokens(tokens []runtime.Token, now time.Time) {
	pr.print(func(p *page) {
		if len(tokens) == 0 {
			p.add("There are no named tokens.")
			return
		}
		rows := [][]string{{"NAME", "ROLES", "SCRIPTS", "ADDED"}}
		for _, t := range tokens {
			rows = append(rows, []string{visible(t.Name), visible(strings.Join(t.Roles, ",")), visible(cmp.Or(strings.Join(t.Scripts, ","), "*")), ago(t.Added, now)})
		}
		p.grid(rows)
	})
}
