package tool

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/value"
)

func dated(t *testing.T) *Params {
	params, err := NewParams(map[string]Param{
		"at":   {Type: "time?", Enum: []any{"2026-03-29 09:00z"}},
		"day":  {Type: "date", Default: " 2026-3-9"},
		"laps": {Type: "time[]?", Max: 2},
	})
	if err != nil {
		t.Fatal(err)
	}
	return params
}

func TestDatesAndTimesAreCheckedAlikeInEveryForm(t *testing.T) {
	stored, err := ParamsFromData(dated(t).Data())
	if err != nil {
		t.Fatal(err)
	}
	answer, err := FromSchema(dated(t).AnswerSchema())
	if err != nil {
		t.Fatal(err)
	}
	for _, params := range []*Params{dated(t), stored, answer} {
		checkAll(t, params, map[string]string{
			`{"at": "2026-03-29T09:00+00"}`:       `{"at":"2026-03-29T09:00:00Z","day":"2026-03-09"}`,
			`{"laps": ["2026-03-29 9:00 +0530"]}`: `{"day":"2026-03-09","laps":["2026-03-29T09:00:00+05:30"]}`,
			`{"day": "2026-02-30"}`:               `argument "day": want a date such as "2026-03-29", got the string "2026-02-30"; day out of range`,
			`{"laps": ["2026-03-29"]}`: `argument "laps": item 1: want a time such as "2026-03-29T14:30:00+02:00", got the string "2026-03-29"; ` +
				`add a time of day and its offset from UTC`,
		})
	}
}

func TestAFormatIsOnlyToldAndNotChecked(t *testing.T) {
	const want = `{"at":{"enum":["2026-03-29T09:00:00Z"],"format":"date-time","type":"string"},` +
		`"day":{"default":"2026-03-09","format":"date","type":"string"},` +
		`"laps":{"items":{"format":"date-time","type":"string"},"maxItems":2,"type":"array"}}`
	for _, schema := range []map[string]any{dated(t).Schema(), schemas.Unmarked(dated(t).AnswerSchema())} {
		if got := value.Text(schema["properties"]); got != want {
			t.Errorf("the schema has %s", got)
		}
		byHand, err := FromSchema(schema)
		if err != nil {
			t.Fatal(err)
		}
		checkAll(t, byHand, map[string]string{`{"day": "Monday", "laps": ["2026-03-29 9:00"]}`: `{"day":"Monday","laps":["2026-03-29 9:00"]}`})
	}
}

func TestWrongDeclarationsOfDatesAndTimes(t *testing.T) {
	for want, param := range map[string]Param{
		`the default of "p": want a time`:  {Type: "time", Default: "2026-03-29 09:00"},
		"an option of `enum`: want a date": {Type: "date[]", Enum: []any{"today"}},
		"`min` is for numbers, strings":    {Type: "date", Min: "2026-01-01"},
		"`pattern` is for strings":         {Type: "time", Pattern: "Z$"},
		"boolean, date, time, object, any": {Type: "timestamp"},
	} {
		if _, err := NewParams(map[string]Param{"p": param}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
