package sender

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"
)

// ErrProbe is the error of Slack's test of the certificate, which need not be signed, and wants an empty 200.
var ErrProbe = errors.New("the request only tests the connection")

func checkSlack(secret string, r Request) error {
	body, err := r.Body()
	if err != nil {
		return err
	} else if isProbe(body) {
		return ErrProbe
	}
	stamp := r.Header.Get("X-Slack-Request-Timestamp")
	signature, ok := hexAfter("v0=", r.Header.Get("X-Slack-Signature"))
	if !ok {
		return malformed("X-Slack-Signature: v0=HEX")
	} else if stamp == "" {
		return malformed("X-Slack-Request-Timestamp: SECONDS")
	}
	return cmp.Or(r.checkHMAC([]byte(secret), "v0:"+stamp+":", signature), r.checkTime(stamp))
}

func isProbe(body []byte) bool {
	fields := strings.SplitN(string(body[:min(len(body), 256)]), "&", 2) // The other field is the app's token.
	return !bytes.HasPrefix(body, []byte("{")) && slices.Contains(fields, "ssl_check=1")
}

func greetSlack(_ http.Header, payload any) (Reply, bool) {
	return Reply{http.StatusOK, map[string]any{"challenge": field(payload, "challenge")}}, field(payload, "type") == "url_verification"
}

// rewordForSlack always says 200, since Slack shows a command's user an error for any other status.
func rewordForSlack(payload any, outcome Outcome) Reply {
	switch {
	case field(payload, "type") == "event_callback":
		return Reply{http.StatusOK, outcome.Body}
	case field(payload, "command") != "" && outcome.Text != "":
		return Reply{http.StatusOK, map[string]any{"response_type": "ephemeral", "text": outcome.Text}}
	}
	return Reply{Status: http.StatusOK} // A body would be taken for a message, or for what to do with a dialog.
}
