package temporal

import "github.com/go-json-experiment/json/jsontext"

// All that is in this file is stored in histories, as what is in wire.go is.

const (
	reopenWorkflow  = "nexus.reopen"
	deliverActivity = "nexus.deliver"
	lettersSignal   = "letters"
)

// parcel is the input of the signal that brings a run letters.
type parcel struct {
	Letters []jsontext.Value `json:"letters,omitzero"` // Each is a [planexec.Letter], as package codec writes it.
	Dismiss bool             `json:"dismiss,omitzero"` // The parent's workflow is about to close.
	Lock    string           `json:"lock,omitzero"`    // The id of the lock that sends them, if one does.
}

// round is the input of the activity that delivers.
type round struct {
	Deliveries []delivery `json:"deliveries,omitzero"` // Each is for another run.
	Check      []string   `json:"check,omitzero"`      // Children that may have been terminated.
}

// unreached is its output. It gives the reasons, by run.
type unreached struct {
	Undelivered map[string]string `json:"undelivered,omitempty"`
	Lost        map[string]string `json:"lost,omitempty"`
}

type delivery struct {
	To      string `json:"to"`
	Parcel  parcel `json:"parcel"`
	Reopens bool   `json:"reopens,omitzero"` // It has to reach even a run whose workflow has closed.
}
