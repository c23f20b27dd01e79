package model

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// PDF is the type of the one kind of attachment that is no image.
const PDF = "application/pdf"

// Attachment is an image or a PDF for a model to look at. Whoever gives one sets Data or Path, and
// [Attachment.Load] does the rest.
type Attachment struct {
	Name string `json:"name"`          // What errors and logs call it.
	Type string `json:"type" mask:"-"` // Its media type, such as image/png.
	Data string `json:"data" mask:"-"` // In base64.

	Path    string `json:"path,omitzero"`            // Of a file that has yet to be read. A tool gives an absolute one.
	SHA256  string `json:"sha256,omitzero" mask:"-"` // Of its bytes. Alone, it stands for one that a request has.
	LeftOut string `json:"left_out,omitzero"`        // Of a tool's: why the model is only told of it.
}

// Size returns how many bytes it has.
func (a Attachment) Size() int {
	return base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(a.Data, "=")))
}

// Label returns how an error refers to it: as its giver did, or else by its place in a list, from index 0.
func (a Attachment) Label(index int) string {
	if name := cmp.Or(a.Path, a.Name); name != "" && len(name) <= longestPath {
		return strconv.Quote(name)
	}
	return strconv.Itoa(index + 1)
}

// summary is the attachment in a message's data. Its hash stands for its bytes, which would flood events.
func (a Attachment) summary() any {
	if a.SHA256 == "" {
		hash := sha256.New()
		_, _ = io.Copy(hash, base64.NewDecoder(base64.StdEncoding, strings.NewReader(a.Data))) // Load says if it is not base64.
		a.SHA256 = hex.EncodeToString(hash.Sum(nil))
	}
	return map[string]any{"name": a.Name, "type": a.Type, "size": float64(a.Size()), "sha256": a.SHA256}
}

// AttachmentsFrom reads attachments as a script writes them: a path, the bytes, a table with one of these, or
// a list of any of that, in which null is none. It reads no file.
func AttachmentsFrom(v any) ([]Attachment, error) {
	list, isList := value.List(v)
	switch {
	case v == nil || v == value.Null:
		return nil, nil
	case !isList:
		a, err := attachmentFrom(v)
		return []Attachment{a}, err
	}
	var all []Attachment
	for i, item := range list {
		some, err := AttachmentsFrom(item)
		if err != nil {
			return nil, fmt.Errorf("item %d: %w", i+1, err)
		}
		all = append(all, some...)
	}
	return all, nil
}

func attachmentFrom(v any) (a Attachment, err error) {
	var bytes, encoded string
	switch v := v.(type) {
	case string:
		if v == "" {
			return a, errors.New("the path is empty")
		} else if strings.ContainsRune(v, 0) || strings.ContainsAny(v, "\r\n") && isAttachable(typeOf(v)) {
			return Attachment{Data: base64.StdEncoding.EncodeToString([]byte(v))}, nil
		}
		return Attachment{Path: v}, nil
	case map[string]any:
		err = fill(v, map[string]any{
			"path": &a.Path, "bytes": &bytes, "base64": &encoded, "name": &a.Name,
			"sha256": &a.SHA256, "type": new(string), "size": new(float64), // As a message's data has them.
		})
		if err == nil {
			err = checkSource(v)
		}
	default:
		err = fmt.Errorf("want a path, { path = … } or { bytes = … }, got %s", value.Describe(v))
	}
	if a.Data = cmp.Or(bareBase64(encoded), base64.StdEncoding.EncodeToString([]byte(bytes))); a.Data != "" || a.Path != "" {
		a.SHA256 = "" // A gate has put other bytes in the place of those that it was shown.
	}
	return a, err
}

func checkSource(table map[string]any) error {
	var given []string
	for _, field := range []string{"path", "bytes", "base64"} {
		if table[field] == "" {
			return fmt.Errorf("%s is empty", field)
		} else if table[field] != nil {
			given = append(given, field)
		}
	}
	if len(given) > 1 {
		return fmt.Errorf("give only one of %s", strings.Join(given, " and "))
	} else if given == nil && table["sha256"] == nil {
		return errors.New("it needs a path, bytes or base64")
	}
	return nil
}

// bareBase64 takes away the start of a data URL, and the white space with which encoders break lines.
func bareBase64(text string) string {
	if _, rest, found := strings.Cut(text, ";base64,"); found {
		text = rest
	}
	return strings.Join(strings.Fields(text), "")
}
