package mcpserver

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// messagesOf passes on the lines that are JSON-RPC, and answers any other with an error.
// The SDK would end the session at such a line, and with it the runs.
func (s *server) messagesOf(in io.Reader, out io.Writer) io.ReadCloser {
	messages, pass := io.Pipe()
	go func() {
		lines := bufio.NewReader(in)
		for {
			line, err := readLine(lines)
			if code, why := refusal(line); why != nil {
				s.Notice("A line on stdin has been refused: " + why.Error())
				refused, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": nil, "error": jsonrpc.Error{Code: code, Message: why.Error()}})
				_, _ = out.Write(append(refused, '\n')) // If the client has gone, stdin says so.
			} else if len(line) > 0 {
				_, closed := pass.Write(append(line, '\n'))
				err = errors.Join(err, closed)
			}
			if err != nil {
				pass.CloseWithError(err)
				return
			}
		}
	}()
	return messages
}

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

const longestLine = mcp.DefaultMaxLineLength / 2

func refusal(line []byte) (code int64, why error) {
	switch {
	case len(line) == 0:
		return 0, nil
	case len(line) > longestLine:
		return jsonrpc.CodeInvalidRequest, fmt.Errorf("it is over the limit of %d MiB", longestLine>>20)
	case !json.Valid(line):
		return jsonrpc.CodeParseError, errors.New("it is not JSON; each message has to be one line")
	case line[0] == '[': // Whether a batch is allowed depends on the protocol's version.
		return 0, nil
	}
	if _, err := jsonrpc.DecodeMessage(line); err != nil {
		return jsonrpc.CodeInvalidRequest, fmt.Errorf("it is not JSON-RPC: %w", err)
	}
	return 0, nil
}
