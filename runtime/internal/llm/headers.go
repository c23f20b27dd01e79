package llm

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/model"
)

// expand replaces each ${VAR} in a header's value.
func expand(template string, secret func(variable string) string) string {
	before, rest, _ := strings.Cut(template, "${")
	variable, after, closed := strings.Cut(rest, "}")
	if !closed {
		return template
	}
	return before + secret(variable) + expand(after, secret)
}

func readVariable(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// HeaderSecrets returns the values of the variables that the headers of c name. One that is not set is "".
func HeaderSecrets(c model.Config) map[string]string {
	secrets := map[string]string{}
	for _, template := range c.Headers {
		expand(template, func(variable string) string {
			secrets[variable] = readVariable(variable)
			return ""
		})
	}
	return secrets
}

func checkHeaders(c model.Config) error {
	secrets := HeaderSecrets(c)
	for _, variable := range slices.Sorted(maps.Keys(secrets)) {
		if secrets[variable] == "" {
			return fmt.Errorf("headers: the secret %s is missing: set that environment variable", variable)
		}
		if strings.ContainsFunc(secrets[variable], unicode.IsControl) {
			return fmt.Errorf("headers: the secret %s holds a control character, which a header cannot", variable)
		}
	}
	return nil
}

// addHeaders lays the role's headers over a request's own.
func (c *call) addHeaders(request *http.Request) {
	for name, template := range c.config.Headers {
		request.Header.Set(name, expand(template, readVariable))
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host // net/http takes it from nowhere else.
	}
}
