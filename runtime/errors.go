package runtime

import (
	"github.com/nexus/nexus/runtime/internal/driver"
)

// The marks of errors, for [errors.Is].
var (
	ErrInput   = driver.ErrInput   // An intent or a filter is not one that can be taken.
	ErrNoRun   = driver.ErrNoRun   // A name stands for no run, or for several.
	ErrRefused = driver.ErrRefused // Directions do not fit how a run stands.
	ErrBusy    = driver.ErrBusy    // There is no room for the work now. Nothing has been recorded.

	// ErrUnavailable says that a service's journal cannot be written for now. Nothing has been recorded.
	ErrUnavailable = driver.ErrUnavailable

	// ErrForbidden says that directions decide a question which is for other people. It comes with ErrRefused.
	ErrForbidden = driver.ErrForbidden
)
