package journal

import (
	"errors"
	"testing"
)

func TestClaimsShareACommitAndFailAlone(t *testing.T) {
	dir := t.TempDir()
	j, other := open(t, dir), open(t, dir)
	last := begin(t, j, "mine", waiting)
	must(t, last.Release())
	must(t, begin(t, other, "free", waiting).Release())
	begin(t, other, "owned", waiting)
	must(t, j.Recover(func(err error) { t.Error(err) })) // A server counts its commits.

	mine, owned, missing, free := &Claim{ID: "mine", Last: last}, &Claim{ID: "owned"}, &Claim{ID: "missing"}, &Claim{ID: "free"}
	j.ClaimAll(mine, owned, missing, free)
	must(t, errors.Join(mine.Err, free.Err))
	equal(t, "which are unchanged", [2]bool{mine.Unchanged, free.Unchanged}, [2]bool{true, false})
	equal(t, "the owned one is refused", errors.Is(owned.Err, ErrOwned) && owned.Log == nil, true)
	refused(t, missing.Err, "missing")
	equal(t, "both are live", find(t, other, "mine").Live && find(t, other, "free").Live, true)
	equal(t, "the commits are one", count(t, j, "commits WHERE count = 1"), 1)
}
