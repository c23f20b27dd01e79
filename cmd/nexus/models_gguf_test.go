package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

// cue makes a model say something whenever a word is anywhere in its prompt.
type cue struct {
	word   string   // It has no spaces. The first cue has none, and holds for any prompt.
	pieces []string // The reply, with one token for each. No piece may come twice in a model.
}

// The kinds of token, as GGUF numbers them.
const (
	normalToken = 1 + iota
	unknownToken
	controlToken
	wholeToken // It is found in a text before that is split.
	_
	byteToken
)

// width is the size of the model's vectors. Each cue and each piece takes one dimension.
const width = 32

// cuedModel returns a GGUF file of a llama with one layer, which gives the reply of the last cue that it finds.
//
// Its queries and keys are zero, so attention takes the mean of the whole prompt, in which a cue's dimension
// is above zero only if the word is there. That picks the first piece. Each piece then calls for the next,
// or for the end, far more strongly than any cue.
func cuedModel(chatTemplate string, cues ...cue) []byte {
	const letters = " abcdefghijklmnopqrstuvwxyz"
	var tokens []string
	var kinds []int32
	var embedding, output []float32
	add := func(text string, kind int32, dimension int) (id int) {
		tokens, kinds = append(tokens, strings.ReplaceAll(text, " ", "▁")), append(kinds, kind)
		embedding, output = append(embedding, make([]float32, width)...), append(output, make([]float32, width)...)
		id = len(tokens) - 1
		embedding[id*width:][dimension] = 1
		return id
	}
	unknown, start, end := add("<unk>", unknownToken, 0), add("<s>", controlToken, 0), add("</s>", controlToken, 0)
	add(" ", normalToken, 0)
	for b := range 256 {
		add(fmt.Sprintf("<0x%02X>", b), byteToken, 0)
	}
	for _, first := range letters { // Pairs make prose shorter, and so the tests quicker.
		for _, second := range letters {
			add(string([]rune{first, second}), normalToken, 0)
		}
	}
	passCues := make([]float32, width*width)
	free := len(cues)
	for i, c := range cues {
		strength := float32(100)
		if i > 0 {
			add(c.word, wholeToken, i)
			passCues[i*width+i] = 1
			strength = float32(math.Pow(100, float64(i+3))) // Once in thousands of tokens still outweighs the cue before.
		}
		after := i
		for _, piece := range c.pieces {
			id := add(piece, normalToken, free)
			output[id*width+after] = strength
			after, strength, free = free, 1e30, free+1
		}
		output[end*width+after] = strength
	}

	var g gguf
	g.set("general.architecture", "llama")
	g.set("llama.context_length", uint32(trainedContext))
	g.set("llama.block_count", uint32(1))
	g.set("llama.embedding_length", uint32(width))
	g.set("llama.feed_forward_length", uint32(width))
	g.set("llama.attention.head_count", uint32(1))
	g.set("llama.attention.layer_norm_rms_epsilon", float32(1e-6))
	g.set("tokenizer.chat_template", chatTemplate)
	g.set("tokenizer.ggml.model", "llama")
	g.set("tokenizer.ggml.tokens", tokens)
	g.set("tokenizer.ggml.token_type", kinds)
	g.set("tokenizer.ggml.unknown_token_id", uint32(unknown))
	g.set("tokenizer.ggml.bos_token_id", uint32(start))
	g.set("tokenizer.ggml.eos_token_id", uint32(end))
	g.set("tokenizer.ggml.add_space_prefix", false)
	g.tensor("token_embd", embedding)
	g.tensor("output", output)
	for _, name := range []string{"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"} {
		g.tensor(name, slices.Repeat([]float32{1}, width))
	}
	for _, name := range []string{"attn_v", "attn_output"} {
		g.tensor("blk.0."+name, passCues)
	}
	for _, name := range []string{"attn_q", "attn_k", "ffn_gate", "ffn_up", "ffn_down"} {
		g.tensor("blk.0."+name, make([]float32, width*width))
	}
	return g.file()
}

// gguf writes version 3 of the format in which llama.cpp and Ollama keep models.
type gguf struct {
	keys, tensors                  uint64
	metadata, descriptors, weights []byte
}

func (g *gguf) set(key string, v any) {
	const (
		typeUint32, typeInt32, typeFloat32, typeBool, typeString, typeArray uint32 = 4, 5, 6, 7, 8, 9
	)
	g.keys++
	switch v := v.(type) {
	case uint32:
		g.metadata = pack(g.metadata, key, typeUint32, v)
	case float32:
		g.metadata = pack(g.metadata, key, typeFloat32, v)
	case bool:
		g.metadata = pack(g.metadata, key, typeBool, v)
	case string:
		g.metadata = pack(g.metadata, key, typeString, v)
	case []int32:
		g.metadata = pack(g.metadata, key, typeArray, typeInt32, uint64(len(v)), v)
	case []string:
		g.metadata = pack(g.metadata, key, typeArray, typeString, uint64(len(v)))
		for _, text := range v {
			g.metadata = pack(g.metadata, text)
		}
	default:
		panic(fmt.Sprintf("%s is a %T", key, v))
	}
}

// tensor adds rows of width numbers. Their size keeps the next tensor aligned.
func (g *gguf) tensor(name string, weights []float32) {
	const typeFloat32 = uint32(0)
	shape := []uint64{width}
	if rows := len(weights) / width; rows > 1 {
		shape = append(shape, uint64(rows))
	}
	g.tensors++
	g.descriptors = pack(g.descriptors, name+".weight", uint32(len(shape)), shape, typeFloat32, uint64(len(g.weights)))
	g.weights = pack(g.weights, weights)
}

func (g *gguf) file() []byte {
	const version, alignment = uint32(3), 32
	head := pack([]byte("GGUF"), version, g.tensors, g.keys, g.metadata, g.descriptors)
	return pack(head, make([]byte, -len(head)&(alignment-1)), g.weights)
}

// pack appends numbers, slices of them, and strings, which follow their lengths.
func pack(data []byte, values ...any) []byte {
	for _, v := range values {
		var err error
		if text, ok := v.(string); ok {
			data = pack(data, uint64(len(text)), []byte(text))
		} else if data, err = binary.Append(data, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return data
}
