package main

import (
	"strings"
	"testing"
)

func TestServeListsAndReleasesLocks(t *testing.T) {
	s, _ := serveFamily(t, "locked.lua")
	holder := s.until(s.want(202, "POST /v1/runs", "").Run, "waiting").Run
	waiter := s.until(s.want(202, "POST /v1/runs", "").Run, "waiting").Run
	wantIn(t, s.want(200, "GET /v1/locks", "").Body, `"holders":[{"hold":true,"run":"`+holder, `"waiters":[{"hold":true,"run":"`+waiter)
	s.want(400, "POST /v1/locks/release", "")
	s.want(409, "POST /v1/locks/release", `{"lock": "shop/other"}`)
	wantIn(t, s.want(200, "POST /v1/locks/release", `{"lock": "shop", "by": "ann"}`).Body, holder)
	if !eventually(func() bool {
		return strings.Contains(s.want(200, "GET /v1/runs/"+holder, "").Body, `"released_locks":[{"by":"ann"`) &&
			strings.Contains(s.want(200, "GET /v1/runs/"+waiter, "").Body, "Charge it?")
	}) {
		t.Error("the lock has not passed from the one run to the other")
	}
}
