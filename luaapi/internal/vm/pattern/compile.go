// Package pattern matches the patterns of Lua 5.1.
//
// A pattern compiles to a flat list of items, which a matcher walks without
// recursion. All work is reported as it is done, so a caller can stop it.
package pattern

import (
	"errors"
	"math"
	"slices"
	"strings"
)

const (
	maxCaptures = 32
	// maxItems bounds the memory of a pattern and of its backtracking. A run of plain text is one item.
	maxItems = 250_000
)

// The wording is Lua's, since scripts may look for it.
var (
	errTrailingEscape  = errors.New("malformed pattern (ends with '%')")
	errOpenSet         = errors.New("malformed pattern (missing ']')")
	errFrontier        = errors.New("missing '[' after '%f' in pattern")
	errBalance         = errors.New("unbalanced pattern")
	errStrayClose      = errors.New("invalid pattern capture")
	errCaptureIndex    = errors.New("invalid capture index")
	errOpenCapture     = errors.New("unfinished capture")
	errTooManyCaptures = errors.New("too many captures")
	errTooComplex      = errors.New("pattern too complex")
)

type kind uint8

const (
	literal       kind = iota // text
	greedy                    // from least to most bytes of set, the longest run first
	lazy                      // any number of bytes of set, the shortest run first
	balanced                  // from text[0] to the text[1] that pairs with it
	frontier                  // between a byte outside set and one in it
	captureStart              // of capture
	captureEnd                // of capture
	backReference             // to capture
	subjectEnd
	malformed // raises the pattern's fault
)

type item struct {
	kind        kind
	capture     uint8
	least, most int
	set         *byteSet
	text        []byte
}

type captureKind uint8

const (
	unfinished captureKind = iota
	substring
	position
)

// A Pattern never changes, so matchers can share it.
type Pattern struct {
	items     []item
	captures  []captureKind
	anchored  bool
	skippable *byteSet // bytes that no match starts with; nil if unknown
	fault     error
}

// Anchored reports whether p matches only where a search begins.
func (p *Pattern) Anchored() bool { return p.anchored }

// Compile never fails: as in Lua, a fault in a pattern is an error only for a match that gets that far.
func Compile(source string, spend Spend) *Pattern {
	p := new(Pattern)
	c := compiler{Pattern: p, meter: meter{spend: spend}}
	c.rest, p.anchored = strings.CutPrefix(source, "^")
	for c.rest != "" && p.fault == nil {
		c.charge(step)
		if p.fault = c.readItem(); len(p.items) > maxItems {
			*p = Pattern{fault: errTooComplex}
		}
	}
	if p.fault != nil {
		c.add(item{kind: malformed})
	}
	p.skippable = cannotStart(p.items)
	return p
}

func cannotStart(items []item) *byteSet {
	for _, it := range items {
		switch {
		case it.kind == literal, it.kind == balanced:
			return only(it.text[0]).complement()
		case it.kind == greedy && it.least > 0:
			return it.set.complement()
		case it.kind != captureStart && it.kind != captureEnd:
			return nil
		}
	}
	return nil
}

type compiler struct {
	*Pattern
	meter
	rest string // the source that is yet to be read
}

func (c *compiler) add(it item) { c.items = append(c.items, it) }

func (c *compiler) take() byte {
	b := c.rest[0]
	c.rest = c.rest[1:]
	return b
}

func (c *compiler) accept(b byte) bool {
	found := c.rest != "" && c.rest[0] == b
	if found {
		c.take()
	}
	return found
}

func (c *compiler) readItem() error {
	switch b := c.take(); {
	case b == '(':
		return c.startCapture()
	case b == ')':
		return c.endCapture()
	case b == '%':
		return c.readEscape()
	case b == '[':
		set, err := c.readSet()
		if err != nil {
			return err
		}
		c.addRun(set)
	case b == '.':
		c.addRun(anyByte)
	case b == '$' && c.rest == "":
		c.add(item{kind: subjectEnd})
	default:
		c.addByte(b)
	}
	return nil
}

func (c *compiler) readEscape() error {
	if c.rest == "" {
		return errTrailingEscape
	}
	switch b := c.take(); {
	case b == 'b':
		if len(c.rest) < 2 {
			return errBalance
		}
		c.add(item{kind: balanced, text: []byte{c.take(), c.take()}})
	case b == 'f':
		if !c.accept('[') {
			return errFrontier
		}
		set, err := c.readSet()
		if err != nil {
			return err
		}
		c.add(item{kind: frontier, set: set})
	case '0' <= b && b <= '9':
		n := int(b) - '1'
		if n < 0 || n >= len(c.captures) || c.captures[n] == unfinished {
			return errCaptureIndex
		}
		c.add(item{kind: backReference, capture: uint8(n)})
	case classes[b] != nil:
		c.addRun(classes[b])
	default:
		c.addByte(b)
	}
	return nil
}

func (c *compiler) readSet() (set *byteSet, err error) {
	if set, c.rest = cutSet(c.rest, &c.meter); set == nil {
		return nil, errOpenSet
	}
	return set, nil
}

func (c *compiler) addByte(b byte) {
	switch last := len(c.items) - 1; {
	case c.rest != "" && strings.IndexByte("*+-?", c.rest[0]) >= 0:
		c.addRun(only(b))
	case last >= 0 && c.items[last].kind == literal:
		c.items[last].text = append(c.items[last].text, b)
	default:
		c.add(item{kind: literal, text: []byte{b}})
	}
}

// addRun adds set with the quantifier that follows it, if one does.
func (c *compiler) addRun(set *byteSet) {
	run := item{kind: greedy, set: set, most: math.MaxInt}
	switch {
	case c.accept('*'):
	case c.accept('+'):
		run.least = 1
	case c.accept('-'):
		run.kind = lazy
	case c.accept('?'):
		run.most = 1
	default:
		run.least, run.most = 1, 1
	}
	c.add(run)
}

func (c *compiler) startCapture() error {
	if len(c.captures) == maxCaptures {
		return errTooManyCaptures
	}
	c.add(item{kind: captureStart, capture: uint8(len(c.captures))})
	kind := unfinished
	if c.accept(')') {
		kind = position
	}
	c.captures = append(c.captures, kind)
	return nil
}

func (c *compiler) endCapture() error {
	for n, kind := range slices.Backward(c.captures) {
		if kind == unfinished {
			c.captures[n] = substring
			c.add(item{kind: captureEnd, capture: uint8(n)})
			return nil
		}
	}
	return errStrayClose
}
