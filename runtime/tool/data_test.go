package tool

import (
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func TestDataSurvivesJSON(t *testing.T) {
	const fields = `{"dry":{"default":false,"type":"boolean"},` +
		`"gb":{"description":"the size","max":9007199254740993,"min":0,"type":"integer"},` +
		`"note":{"default":"","type":"string"},` +
		`"tags":{"enum":["a","b"],"pattern":"^[a-z]$","type":"string[]?"}}`
	params, err := ParamsFromData(object(t, fields))
	if err != nil {
		t.Fatal(err)
	}
	if got := value.Text(params.Data()); got != fields {
		t.Errorf("got %s\nwant %s", got, fields)
	}
}
