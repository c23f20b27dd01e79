package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestOpenAPIHasTheRoutes(t *testing.T) {
	var document struct {
		Paths map[string]map[string]struct {
			Security *[]map[string]any
			Role     string `json:"x-role"`
		}
	}
	if err := json.Unmarshal(openAPI, &document); err != nil {
		t.Fatal(err)
	}
	var described, served []string
	for path, operations := range document.Paths {
		for method, operation := range operations {
			described = append(described, fmt.Sprint(strings.ToUpper(method), " ", path, " open=", operation.Security != nil, " ", operation.Role))
		}
	}
	for _, r := range routes {
		role := roleFor[r.need]
		if strings.HasPrefix(r.path, "/hooks/") {
			role = roleFor[mayRun] // They see to it themselves.
		}
		served = append(served, fmt.Sprint(r.method, " ", r.path, " open=", r.need == nothing, " ", role))
	}
	slices.Sort(described)
	if slices.Sort(served); !slices.Equal(described, served) {
		t.Errorf("openapi.json has\n%s\nbut the server has\n%s", strings.Join(described, "\n"), strings.Join(served, "\n"))
	}
}
