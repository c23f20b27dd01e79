package sender

import "net/http"

// checkGitHub has no time to check, since GitHub signs the body alone.
func checkGitHub(secret string, r Request) error {
	signature, ok := hexAfter("sha256=", r.Header.Get("X-Hub-Signature-256"))
	if !ok {
		return malformed("X-Hub-Signature-256: sha256=HEX")
	}
	return r.checkHMAC([]byte(secret), "", signature)
}

func greetGitHub(header http.Header, _ any) (Reply, bool) {
	return Reply{http.StatusOK, map[string]any{"ignored": true, "ping": true}}, header.Get("X-GitHub-Event") == "ping"
}
