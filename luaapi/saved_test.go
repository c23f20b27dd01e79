package luaapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func utf16(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf(text))
		return encoded
	}
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// editors are the ways in which a file may be saved.
var editors = map[string]func(string) string{
	"clean":     func(text string) string { return text },
	"CRLF":      crlf,
	"UTF-8 BOM": func(text string) string { return "\uFEFF" + text },
	"UTF-16LE":  utf16(unicode.LittleEndian),
	"UTF-16BE":  utf16(unicode.BigEndian),
}

func TestSourcesAsSaved(t *testing.T) {
	files := map[string]string{
		"main.lua":   "#!/usr/bin/env nexus\nnexus.step('a', { sh = require('module') })\n",
		"module.lua": "#!/bin/false\nreturn [[é\nb]]\n",
		"nexus.toml": "[planner.static]\nsteps = ['a', { sh = '''\nç\nd''' }]\n",
	}
	for name, save := range editors {
		dir := filepath.Join(t.TempDir(), "mes déploiements")
		if err := os.Mkdir(dir, 0o700); err != nil {
			t.Fatal(err)
		}
		for file, text := range files {
			if err := os.WriteFile(filepath.Join(dir, file), []byte(save(text)), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		p, err := load(t, filepath.Join(dir, "main.lua")).Plan(t.Context(), plan.Intent{}, nil)
		if err != nil {
			t.Fatal(name, err)
		}
		if a, b := p.Steps[0], p.Steps[1]; a.Sh.Script != "é\nb" || a.Source != "main.lua:2" || b.Sh.Script != "ç\nd" {
			t.Errorf("%s: got %s", name, value.Text(p.Data()))
		}
	}
}

func TestInputsAsSaved(t *testing.T) {
	for file, text := range map[string]string{
		"in.json": "{\n\"text\": \"é\\nb\", \"n\": 1\n}\n",
		"in.TOML": "text = '''é\nb'''\nn = 1\n",
		"in.yml":  "text: |-\n  é\n  b\nn: 1\n",
	} {
		for name, save := range editors {
			context, err := luaapi.ReadContext(file, strings.NewReader(save(text)))
			if got := value.Text(context); err != nil || got != `{"n":1,"text":"é\nb"}` {
				t.Errorf("%s as %s: got %s, %v", file, name, got, err)
			}
		}
	}
}
