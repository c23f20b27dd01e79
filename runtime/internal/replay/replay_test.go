package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// story is a run whose step "find" reads the secrets and gives an output, and which ends at a question.
type story struct {
	secrets map[string]string
	output  any
	plans   [][]*plan.Step // Each but the last ends in a step "fail".
}

func do(id string, inputs map[string]any) *plan.Step {
	return &plan.Step{ID: id, Action: plan.Action{Tool: "do"}, Inputs: inputs}
}

func binds(path string) *plan.Step { return do("use", map[string]any{"v": &plan.From{Path: path}}) }

func steps(middle ...*plan.Step) []*plan.Step {
	last := do("last", nil)
	last.Approve = &plan.Question{Text: "Go?"}
	return slices.Concat([]*plan.Step{do("find", nil)}, middle, []*plan.Step{last})
}

// store runs the story, and returns its lines. Unless named, they are as the first rules stored them.
func (s story) store(t *testing.T, named bool) (lines [][]byte, m *planexec.Machine) {
	var secrets secret.Set
	m, encoder, plans := new(planexec.Machine), codec.New(&secrets, nil), s.plans
	for name, text := range s.secrets {
		t.Setenv(name, text)
	}
	if named {
		encoder.Annotate(new(codec.Words))
	}
	type answer struct {
		effect int
		fact   planexec.Fact
	}
	for queue := []answer{{0, &planexec.Started{Run: "r", Settings: planexec.Settings{MaxReplans: 1}}}}; len(queue) > 0; queue = queue[1:] {
		in := m.NewInput(time.Unix(1, 0), queue[0].effect, queue[0].fact)
		if !named {
			in.About = planexec.Subject{}
		}
		line, err := encoder.Encode(in)
		effects, taken := m.Apply(in)
		if lines = append(lines, line); err != nil || !taken {
			t.Fatalf("%s is not taken: %v", line, err)
		}
		for _, e := range effects {
			switch op := e.Op.(type) {
			case *planexec.Plan:
				queue, plans = append(queue, answer{e.ID, &planexec.Planned{Plan: &plan.Plan{Steps: plans[0]}}}), plans[1:]
			case *planexec.Screen:
				queue = append(queue, answer{e.ID, &planexec.Screened{}})
			case *planexec.Invoke:
				queue = append(queue, answer{e.ID, s.call(op.Step, &secrets)})
			case planexec.Task:
				queue = append(queue, answer{e.ID, op.Failed("")})
			}
		}
	}
	if m.Status() != plan.Waiting {
		t.Fatalf("the run is %s: %s", m.Status(), m.Result().Error)
	}
	return lines, m
}

func (s story) call(step string, secrets *secret.Set) *planexec.Returned {
	switch step {
	case "fail":
		return &planexec.Returned{Failure: planexec.Permanent, Error: "no"}
	case "find":
		for name, text := range s.secrets {
			secrets.Add(name, text)
		}
		return &planexec.Returned{Output: s.output}
	}
	return &planexec.Returned{}
}

func stories(t *testing.T) map[string]story {
	template, err := plan.NewText("port ${find.postgres.port}")
	if err != nil {
		t.Fatal(err)
	}
	password, port := map[string]string{"PASSWORD": "postgres"}, map[string]any{"port": 5432.0}
	databases := map[string]any{"postgres": port, "password": "postgres"}
	unless, each := do("use", nil), do("use", nil)
	unless.When, each.Each = &plan.From{Path: "find"}, &plan.From{Path: "find.postgres"}
	replanned := func(inputs map[string]any) [][]*plan.Step {
		return [][]*plan.Step{steps(do("use", inputs), do("fail", nil)), steps(do("use", inputs))}
	}
	return map[string]story{
		"a key":             {password, databases, [][]*plan.Step{steps(binds("find.postgres.port"))}},
		"a part of a key":   {password, map[string]any{"my-postgres-1": port}, [][]*plan.Step{steps(binds("find.my-postgres-1.port"))}},
		"a key in a text":   {password, databases, [][]*plan.Step{steps(do("use", map[string]any{"v": template}))}},
		"the key of a list": {password, map[string]any{"postgres": []any{1.0, 2.0}}, [][]*plan.Step{steps(each)}},
		"a step's id":       {password, nil, [][]*plan.Step{steps(do("postgres", nil), do("fail", nil)), steps(do("postgres", nil))}},
		"a kept argument":   {password, nil, replanned(map[string]any{"url": "db://postgres@db.example.com"})},
		"a kept address":    {map[string]string{"HOST": "db.example.com"}, nil, replanned(map[string]any{"host": "db.example.com"})},
		"a kept number":     {map[string]string{"PORT": "5432"}, nil, replanned(port)},
		"a condition":       {map[string]string{"FLAG": "false"}, "false", [][]*plan.Step{steps(unless)}},
		"two keys": {
			map[string]string{"PASSWORD": "postgres", "USER": "admin"}, map[string]any{"postgres": port, "admin": map[string]any{"id": 1.0}},
			[][]*plan.Step{steps(binds("find.postgres.port"), do("more", map[string]any{"v": &plan.From{Path: "find.admin.id"}}))},
		},
		"two keys of one step": {
			map[string]string{"PASSWORD": "postgres", "USER": "admin"}, map[string]any{"postgres": port, "admin": map[string]any{"id": 1.0}},
			[][]*plan.Step{steps(do("use", map[string]any{"v": &plan.From{Path: "find.postgres.port"}, "w": &plan.From{Path: "find.admin.id"}}))},
		},
	}
}

func statuses(m *planexec.Machine) (list string) {
	for _, s := range m.Result().Steps {
		list += fmt.Sprint(s.Status, s.Attempts, len(s.Items), " ")
	}
	return list
}

func TestReplayDoesNotDependOnSecrets(t *testing.T) {
	if testing.Short() {
		t.Skip("it replays many runs")
	}
	for name, s := range stories(t) {
		for _, today := range []string{"same", "rotated", "unset"} {
			for _, named := range []bool{true, false} {
				t.Run(fmt.Sprint(name, "/", today, "/", named), func(t *testing.T) {
					lines, live := s.store(t, named)
					for name, text := range s.secrets {
						t.Setenv(name, map[string]string{"same": text, "rotated": "new." + name}[today])
					}
					var masks secret.Set
					players := []*Player{Masking(new(planexec.Machine), &masks), New(new(planexec.Machine), codec.Masked)}
					if today != "unset" {
						players = append(players, New(new(planexec.Machine), new(secret.Set).Reveal))
					}
					for _, p := range players {
						visits := 0
						err := p.Play(lines, plan.Waiting, func(planexec.Input, []planexec.Effect) { visits++ })
						if err != nil || visits != len(lines) || statuses(p.Machine()) != statuses(live) {
							t.Fatalf("after %d of %d inputs the steps are %s, want %s: %v", visits, len(lines), statuses(p.Machine()), statuses(live), err)
						}
					}
					shown := value.Text(secret.Mask(&masks, players[0].Machine().Result()).Outputs)
					for _, text := range s.secrets {
						if strings.Contains(shown, text) {
							t.Errorf("the outputs are shown as %s", shown)
						}
					}
				})
			}
		}
	}
}

func TestARotatedSecretIsNewButForTheKeyThatWasBound(t *testing.T) {
	lines, _ := stories(t)["a key"].store(t, true)
	t.Setenv("PASSWORD", "hunter22")
	p := New(new(planexec.Machine), new(secret.Set).Reveal)
	err := p.Play(lines, plan.Waiting, nil)
	if got, _ := p.Machine().Get("find"); err != nil || value.Text(got) != `{"password":"hunter22","postgres":{"port":5432}}` {
		t.Errorf("the output is %s: %v", value.Text(got), err)
	}
}

func TestEachInputIsVisitedOnceThoughAGuessComesLater(t *testing.T) {
	lines, _ := stories(t)["a key"].store(t, false)
	t.Setenv("PASSWORD", "")
	p, visits := New(new(planexec.Machine), codec.Masked), 0
	for _, part := range [][][]byte{lines[:3], lines[3:6], lines[6:]} {
		if err := p.Play(part, "", func(planexec.Input, []planexec.Effect) { visits++ }); err != nil {
			t.Fatal(err)
		}
	}
	if visits != len(lines) {
		t.Errorf("%d inputs had %d visits", len(lines), visits)
	}
}

func TestWhatDoesNotFitIsRefusedAndNotShown(t *testing.T) {
	for name, c := range map[string]struct{ old, new, want string }{
		"another step":  {`"step":"use"`, `"step":"last"`, `its input 5 answers the gates of step "last", where this nexus expects an answer to the gates of step "use"`},
		"another fact":  {`"screened":{}`, `"woke":{}`, "its input 3 is not one that this nexus expects there"},
		"later rules":   {`"run":"r"`, `"run":"r","rules":99,"novel":true`, "upgrade nexus"},
		"a later field": {`"returned":{}`, `"returned":{"novel":true}`, "novel"},
	} {
		lines, _ := stories(t)["a key"].store(t, true)
		for i := range lines {
			lines[i] = []byte(strings.Replace(string(lines[i]), c.old, c.new, 1))
		}
		t.Setenv("PASSWORD", "postgres")
		err := New(new(planexec.Machine), new(secret.Set).Reveal).Play(lines, "", func(planexec.Input, []planexec.Effect) { t.Errorf("%s: an input is shown", name) })
		if _, newer := errors.AsType[*planexec.TooNew](err); err == nil || !strings.Contains(err.Error(), c.want) || newer != (name == "later rules") {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

// With other values, either key could be taken for either secret, or the binding for one that misses.
func TestARotatedSecretNeverLeadsToAnotherValue(t *testing.T) {
	for name, from := range map[string]*plan.From{"plain": {Path: "find.alpha"}, "with a default": {Path: "find.alpha", HasDefault: true, Default: "staging"}} {
		last := steps(binds("find.bravo"))
		last[2].Approve.Text = from
		s := story{map[string]string{"A": "alpha", "B": "bravo"}, map[string]any{"alpha": "scratch", "bravo": "staging"}, [][]*plan.Step{last}}
		for _, named := range []bool{true, false} {
			lines, _ := s.store(t, named)
			t.Setenv("A", "new-one")
			t.Setenv("B", "new-two")
			for _, p := range []*Player{New(new(planexec.Machine), new(secret.Set).Reveal), Masking(new(planexec.Machine), new(secret.Set))} {
				err := p.Play(lines, plan.Waiting, nil)
				if named && (err != nil || p.Machine().Result().Waiting[0].Question != "scratch") {
					t.Errorf("%s: it asks %v: %v", name, p.Machine().Result().Waiting, err)
				} else if !named && p.masks == nil && (err == nil || !strings.Contains(err.Error(), "set A and B as it was")) {
					t.Errorf("%s: with no notes, the error is %v", name, err)
				}
			}
		}
	}
}

func TestASecretIsNotPutTogetherFromWords(t *testing.T) {
	r := codec.Respeller{Value: func(secret.Ref) (string, error) { return "db.prod", nil }}
	r.Know("db", "prod")
	if line := `{"returned":{"output":{"\u0000s:HOST;":1}}}`; string(r.Line([]byte(line))) != line {
		t.Error("a secret that no line has held is respelled")
	}
}
