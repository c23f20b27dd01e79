package model_test

import (
	"testing"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

func TestExtractJSON(t *testing.T) {
	for reply, want := range map[string]string{
		` {"a": 1} `:                     `{"a":1}`,
		`So: {"a": 1, "a": "\ud83d"}.`:   `{"a":"�"}`,
		`42`:                             `42`,
		"```json\n{\"a\": \"```\"}\n```": "{\"a\":\"```\"}",
		`See [1] and {this}: {"a": ["}"]}. Or [2].`:         `{"a":["}"]}`,
		`Not {"a": 1} but {"a": 100}`:                       `{"a":100}`,
		`<think>{"a": "a long draft"</think> {"a": 1}`:      `{"a":1}`,
		`{"a": "</think>"}`:                                 `{"a":"</think>"}`,
		`The id: [9007199254740993]`:                        `[9007199254740993]`,
		"For [the docs](url):\n```\n{}\n```":                `{}`,
		"As in [1]:\n```json\n[]\n```":                      `[]`,
		"It fills in {name: value}:\n```json\n[\"a\"]\n```": `["a"]`,
		"```json\n42\n```":                                  `42`,
	} {
		v, err := model.ExtractJSON(reply)
		if got, _ := value.Encode(v); err != nil || string(got) != want {
			t.Errorf("%q gives %s, %v; want %s", reply, got, err, want)
		}
	}
}

// A part that happens to be whole must not pass for the reply: a plan would lose steps.
func TestExtractJSONRefusesWhatIsBroken(t *testing.T) {
	for _, reply := range []string{
		"", "No [idea], {sorry}.",
		`{"steps": [{"id": "a"}, {"id": `,
		`{"steps": ["a"],}`,
		`{'steps': ["a"]}`,
		`{steps: ["a"]}`,
		`Like ["a"], so: [{"id": "a"}, {"id": "b"`,
		"```json\n{\n  // The plan.\n  \"steps\": [\"a\"]\n}\n```",
		"```json\n[\n  // The first.\n  {\"id\": \"a\"}, {\"id\": \"b\"}\n]\n```",
		"{\n  // The plan.\n  \"steps\": [\"a\"]\n}",
	} {
		if v, err := model.ExtractJSON(reply); err == nil {
			t.Errorf("%q gives %v", reply, v)
		}
	}
}

func TestCut(t *testing.T) {
	for text, want := range map[string]string{
		"12345678":   "12345678",
		"1234567890": "123456\n[… 2 bytes are cut here …]\n90",
		"1€€€€":      "1€\n[… 9 bytes are cut here …]\n",
	} {
		if got := model.Cut(text, 8); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
