package std

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// decoder makes a function of a parser that takes so many bytes of memory for each one of text.
func decoder(parse func(string) (any, error), appetite int) Func {
	return func(c *Call) (any, error) {
		text := c.String(1)
		if len(text) > value.MaxSize {
			return nil, c.Fail(value.ErrTooLarge)
		}
		c.Reserve(appetite * len(text))
		v, err := vm.Compute(c.L, appetite*len(text)/10, func() (any, error) { return parse(text) })
		return value.OrNull(v), c.Fail(err)
	}
}

// encoder makes a function of what writes the named format.
func encoder(name string, write func(any) (string, error)) Func {
	const appetite = 1000 // Bytes of memory for each value.
	return func(c *Call) (any, error) {
		c.Options(2, new(struct{}))
		v, err := c.ToGo(c.L, c.L.Get(1))
		if err == nil {
			err = refuseBinary(name, v)
		}
		if err != nil {
			return nil, c.Fail(err)
		}
		size := appetite * countValues(v)
		c.Reserve(size)
		text, err := vm.Compute(c.L, size, func() (string, error) { return write(v) })
		return text, c.Fail(err)
	}
}

func countValues(v any) int {
	count := 1
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			count += countValues(item)
		}
	case map[string]any:
		for _, item := range v {
			count += 1 + countValues(item)
		}
	}
	return count
}

func jsonEncode(c *Call) (any, error) {
	var options struct {
		Indent int `key:"indent" min:"0" max:"16"`
	}
	c.Options(2, &options)
	v, err := c.ToGo(c.L, c.L.Get(1))
	if err != nil {
		return nil, c.Fail(err)
	}
	data, err := encodeJSON(v)
	if err == nil && options.Indent > 0 {
		c.Reserve(2 * options.Indent * indents(data))
		data, err = jsontext.AppendFormat(nil, data, jsontext.WithIndent(strings.Repeat(" ", options.Indent)))
	}
	return string(data), c.Fail(err)
}

// indents returns about how many levels of indentation JSON has in all, once it is broken into lines.
func indents(data []byte) (total int) {
	depth := 0
	for _, b := range data {
		switch b {
		case '[', '{':
			depth = min(depth+1, value.MaxDepth)
		case ']', '}':
			depth = max(depth-1, 0)
		case ',':
			total += depth
		}
	}
	return total
}

func encodeJSON(v any) ([]byte, error) {
	if err := refuseBinary("JSON", v); err != nil {
		return nil, err
	}
	return value.Encode(v)
}

// refuseBinary is for text that other programs read, in a format that cannot hold any bytes.
func refuseBinary(format string, v any) error {
	if value.Any(v, isBinary) {
		return findBinary(format, v)
	}
	return nil
}

func isBinary(leaf any) bool {
	text, ok := leaf.(string)
	return ok && !utf8.ValidString(text)
}

func findBinary(format string, v any) error {
	switch v := v.(type) {
	case []any:
		for i, item := range v {
			if err := findBinary(format, item); err != nil {
				return value.At(i+1, err)
			}
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if err := findBinary(format, v[key]); err != nil {
				return value.At(key, err)
			}
		}
	}
	if isBinary(v) {
		return fmt.Errorf("the string is not UTF-8, which %s must be; use nexus.base64 for bytes", format)
	}
	return nil
}

func base64Encode(c *Call) (any, error) {
	var options struct {
		URL bool `key:"url"`
	}
	c.Options(2, &options)
	text, encoding := c.String(1), base64.StdEncoding
	if options.URL {
		encoding = base64.RawURLEncoding
	}
	c.Reserve(3 * len(text))
	return encoding.EncodeToString([]byte(text)), nil
}

// base64Decode takes either alphabet, with or without padding and line breaks.
func base64Decode(c *Call) (any, error) {
	text := strings.NewReplacer("-", "+", "_", "/").Replace(strings.TrimRight(c.String(1), "= \t\r\n"))
	data, err := base64.RawStdEncoding.DecodeString(text)
	if at, ok := errors.AsType[base64.CorruptInputError](err); ok {
		err = fmt.Errorf("invalid base64 at byte %d", int64(at)+1)
	}
	return string(data), c.Fail(err)
}

func hashSHA256(c *Call) (any, error) {
	text := c.String(1)
	return vm.Compute(c.L, len(text), func() (any, error) {
		sum := sha256.Sum256([]byte(text))
		return hex.EncodeToString(sum[:]), nil
	})
}

func hashHMAC(c *Call) (any, error) {
	key, text := c.String(1), c.String(2)
	return vm.Compute(c.L, len(text), func() (any, error) {
		mac := hmac.New(sha256.New, []byte(key))
		mac.Write([]byte(text))
		return hex.EncodeToString(mac.Sum(nil)), nil
	})
}

func readSecret(c *Call) (any, error) {
	name := c.String(1)
	known := slices.Contains(c.Generation.Secrets.Names(), name)
	secret, err := c.Generation.Secrets.Read(name)
	if err == nil && len(secret) < 4 && !known {
		err = c.Wait(func(ctx context.Context) error {
			c.Generation.Log(ctx, "warn", "the secret "+name+" is under 4 bytes long, which is too short to be kept out of the journal")
			return nil
		})
	}
	return secret, err
}
