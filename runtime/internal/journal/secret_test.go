package journal

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

func TestNoSecretIsStored(t *testing.T) {
	const token, pin, serial = "first \"line\"/é?\nsecond&line>>>", "73914682", "9007199254740993111"
	var secrets secret.Set
	for name, text := range map[string]string{"TOKEN": token, "PIN": pin, "SERIAL": serial} {
		t.Setenv(name, text)
		secrets.Add(name, text)
	}
	forms := []string{
		token, "second&line>>>", strings.Trim(strconv.Quote(token), `"`), url.QueryEscape(token), url.PathEscape(token),
		base64.StdEncoding.EncodeToString([]byte(token)), base64.RawURLEncoding.EncodeToString([]byte(token)), pin, serial,
	}
	data := map[string]any{"pin": 73914682.0, "serial": value.BigInt(serial)}
	for _, form := range forms {
		data[form] = []any{form, "\xff" + form + "\x00"}
	}
	all := strings.Join(forms, " ")
	template, err := plan.NewText("${a} " + all)
	must(t, err)

	dir := t.TempDir()
	j := open(t, dir)
	origin := driver.Origin{Files: map[string]string{"main.lua": all}, Settings: data}
	sources, err := driver.Pack(origin, &secrets)
	must(t, err)
	log, err := j.Create(driver.Record{ID: "r"}, sources)
	must(t, err)
	for _, fact := range []planexec.Fact{
		&planexec.Started{Intent: plan.Intent{Goal: all, Context: data}},
		&planexec.Planned{Plan: &plan.Plan{Steps: []*plan.Step{{Inputs: data, When: template}}}},
		&planexec.Returned{Output: data, Error: all, Trace: forms},
		&planexec.Cancelled{Reason: all},
	} {
		in := planexec.Input{At: epoch, Fact: fact}
		log.Append(in, running)
		line, err := codec.New(&secrets, nil).Encode(in)
		must(t, err)
		out, err := codec.New(nil, new(secret.Set).Reveal).Decode(line)
		equal(t, fmt.Sprintf("%T comes back", fact), err == nil && reflect.DeepEqual(out, in), true)
	}
	must(t, log.Release())

	stored := contents(t, dir)
	equal(t, "the references are stored", strings.Contains(stored, `\u0000s:TOKEN;`), true)
	for _, form := range forms {
		for _, text := range []string{form, strings.Trim(strconv.Quote(form), `"`), hex.EncodeToString([]byte(form))} {
			equal(t, "stored "+text, strings.Contains(stored, text), false)
		}
	}
	restored, err := j.Origin(find(t, j, "r"), new(secret.Set).Reveal)
	must(t, err)
	equal(t, "the script", restored.Files["main.lua"], all)
}

func TestSecretsAreReadAgain(t *testing.T) {
	var secrets secret.Set
	secrets.Add("TOKEN", "old token")
	t.Setenv("UNUSED", "not in any input")
	_, err := secrets.Read("UNUSED")
	must(t, err)
	j := open(t, "")
	sources, err := driver.Pack(driver.Origin{}, &secrets)
	must(t, err)
	log, err := j.Create(driver.Record{ID: "r"}, sources)
	must(t, err)
	log.Append(planexec.Input{At: epoch, Fact: &planexec.Started{Intent: plan.Intent{Goal: "old token, old+token"}}}, running)
	must(t, log.Release())
	goal := func(reveal codec.Reveal) (string, error) {
		var m planexec.Machine
		err := j.Replay(find(t, j, "r"), &m, reveal)
		return m.Intent.Goal, err
	}

	got, err := goal(codec.Masked)
	must(t, err)
	equal(t, "masked", got, "[secret TOKEN], [secret TOKEN]")
	for _, name := range []string{"TOKEN", "UNUSED"} {
		t.Setenv(name, "")
		_, err = goal(new(secret.Set).Reveal)
		refused(t, err, "the secret "+name+" is missing")
		t.Setenv(name, "new "+name)
	}
	got, err = goal(new(secret.Set).Reveal)
	must(t, err)
	equal(t, "rotated", got, "new TOKEN, new+TOKEN")
}
