package value

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Encode writes v as one line of JSON with sorted keys.
// A string that is not UTF-8 becomes {"$bytes": "BASE64"}.
func Encode(v any) ([]byte, error) {
	room := drafts.Get().(*draft)
	defer drafts.Put(room)
	out, err := appendJSON(room[:0], v)
	if cap(out) == len(room) {
		out = bytes.Clone(out)
	}
	return out, err
}

// A draft is room to write in. A slice that grows from nothing leaves several times its size as garbage.
type draft [32 << 10]byte

var drafts = sync.Pool{New: func() any { return new(draft) }}

// appendJSON spares values, which results are full of, the cost of reflection.
func appendJSON(out []byte, v any) (_ []byte, err error) {
	switch v := v.(type) {
	case string:
		if !utf8.ValidString(v) {
			return fmt.Appendf(out, `{"$bytes":%q}`, base64.StdEncoding.EncodeToString([]byte(v))), nil
		}
		return jsontext.AppendQuote(out, v)
	case float64:
		// Past 2^53, the shortest digits, padded with zeros, would be another integer.
		if v == math.Trunc(v) && math.Abs(v) < 1e21 {
			return strconv.AppendFloat(out, v, 'f', 0, 64), nil
		}
	case []any:
		out = append(out, '[')
		for i := 0; i < len(v) && err == nil; i++ {
			out, err = appendJSON(comma(out, i), v[i])
		}
		return append(out, ']'), err
	case map[string]any:
		keys := slices.AppendSeq(make([]string, 0, len(v)), maps.Keys(v))
		slices.Sort(keys)
		out = append(out, '{')
		for i := 0; i < len(keys) && err == nil; i++ {
			if out, err = jsontext.AppendQuote(comma(out, i), keys[i]); err == nil {
				out, err = appendJSON(append(out, ':'), v[keys[i]])
			}
		}
		return append(out, '}'), err
	}
	data, err := json.Marshal(v, json.Deterministic(true))
	return append(out, data...), err
}

func comma(out []byte, index int) []byte {
	if index > 0 {
		return append(out, ',')
	}
	return out
}

// Text returns a string as it is, and any other value as JSON.
func Text(v any) string {
	if text, ok := v.(string); ok {
		return text
	}
	data, err := Encode(v)
	if err != nil {
		return fmt.Sprint(v)
	}
	return string(data)
}

// Decode reads one JSON document. Of a repeated key the last counts, and a lone surrogate becomes U+FFFD.
// An error gives the line and the column.
func Decode(data []byte) (any, error) {
	// The option for surrogates would also let text in another encoding pass, and spoil it.
	in := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(utf8.Valid(data)))
	v, err := read(in)
	if err == nil {
		end := in.InputOffset()
		if _, more := in.ReadToken(); more != io.EOF { //nolint:errorlint // A clean end is never wrapped.
			end += int64(len(data[end:]) - len(bytes.TrimLeft(data[end:], " \t\r\n")))
			err = &jsontext.SyntacticError{ByteOffset: end, Err: errors.New("more follows the value")}
		}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		before := data[:min(syntax.ByteOffset, int64(len(data)))]
		line, column := bytes.Count(before, []byte("\n"))+1, len(before)-bytes.LastIndexByte(before, '\n')
		return nil, fmt.Errorf("invalid JSON at line %d, column %d: %w", line, column, syntax.Err)
	}
	if errors.Is(err, io.EOF) {
		return nil, errors.New("invalid JSON: it is empty")
	}
	return v, err
}

func read(in *jsontext.Decoder) (any, error) {
	token, err := in.ReadToken()
	if err != nil {
		return nil, err
	}
	if in.StackDepth() > MaxDepth {
		return nil, ErrTooDeep
	}
	switch token.Kind() {
	case 't', 'f':
		return token.Bool(), nil
	case '"':
		return token.String(), nil
	case '0':
		if number, ok := Number(token.String()); ok {
			return number, nil
		}
		return nil, &jsontext.SyntacticError{ByteOffset: in.InputOffset() - 1, Err: errors.New("the number is out of range")}
	case '[':
		return readList(in)
	case '{':
		return readObject(in)
	}
	return nil, nil
}

func readList(in *jsontext.Decoder) (any, error) {
	list := []any{}
	for in.PeekKind() != ']' {
		item, err := read(in)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	_, err := in.ReadToken()
	return list, err
}

func readObject(in *jsontext.Decoder) (any, error) {
	object := map[string]any{}
	for {
		token, err := in.ReadToken()
		if err != nil || token.Kind() == '}' {
			return object, err
		}
		key := token.String()
		if object[key], err = read(in); err != nil {
			return nil, err
		}
	}
}
