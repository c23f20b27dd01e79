package mcpserver

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// readLine returns a line without a byte-order mark or spaces around it. Of one that is too long, it keeps enough to tell.
func readLine(from *bufio.Reader) (line []byte, err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		if part, err = from.ReadSlice('\n'); len(line) <= 2*longestLine {
			line = append(line, part...)
		}
	}
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))), err
}

const longestLine = 8 << 20

// messagesOf returns a line's message, or those of its batch, or else why it is refused.
func messagesOf(line []byte) (messages []jsonrpc.Message, refusal *jsonrpc.Error) {
	switch {
	case len(line) == 0:
		return nil, nil
	case len(line) > longestLine:
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: fmt.Sprintf("it is over the limit of %d MiB", longestLine>>20)}
	case !json.Valid(line):
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeParseError, Message: "it is not JSON; each message has to be one line"}
	}
	var batch []json.RawMessage
	if json.Unmarshal(line, &batch) != nil || len(batch) == 0 {
		batch = []json.RawMessage{line}
	}
	for _, text := range batch {
		if text[0] != '{' {
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "it is not JSON-RPC: a message is an object"}
		}
		message, err := jsonrpc.DecodeMessage(text)
		if err != nil {
			return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: "it is not JSON-RPC: " + err.Error()}
		}
		messages = append(messages, message)
	}
	return messages, nil
}
